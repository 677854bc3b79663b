def demo(app):
    app.move(200, 120)
    app.press(200, 120)
    app.drag(150, 280)
    app.release(150, 280)
    app.move(90, 200)
