def demo(app):
    app.advance(2000)
