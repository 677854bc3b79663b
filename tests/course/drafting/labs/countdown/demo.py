def demo(app):
    app.advance(1500)
    app.click("Start")
    app.advance(1500)
    app.click("Start")  # It is running already.
    app.advance(5500)
    app.click("Reset")
    app.advance(2000)
