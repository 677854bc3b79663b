def demo(app):
    app.advance(600)
    app.move(150, 200)  # Moving draws nothing.
    app.advance(400)
    app.click(100, 300)
    app.advance(500)
    app.click(200, 100)
    app.advance(500)
    app.click(215, 115)  # Too close.
    app.advance(500)
    app.click(300, 300)
    app.advance(500)
    app.click(260, 300)
    app.advance(800)
    app.move(450, 300)  # Out of the window.
    app.advance(800)
    app.move(320, 150)
    app.click(320, 150)
    app.advance(500)
    app.click(80, 170)
    app.advance(800)
