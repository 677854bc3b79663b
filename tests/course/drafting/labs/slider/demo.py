def demo(app):
    app.press(48, 200)
    app.drag(100, 230)
    app.drag(300, 200)
    app.release(300, 200)
    app.press(200, 200)
    app.drag(10, 200)
    app.release(10, 200)
