def demo(app):
    for x in (100, 300):
        app.click(x, 100)
        app.advance(500)
