def demo(app):
    app.click(20, 20)
    for _ in range(3):
        app.click(200, 200)
    app.click(380, 20)
