def demo(app):
    app.advance(1000)
    app.click(150, 200)
    app.advance(1500)
    app.click(80, 120)  # During the countdown: nothing.
    app.advance(2000)
    app.click(220, 300)  # During the flight: nothing.
    app.advance(3000)
    app.click(60, 260)  # And again.
    app.advance(6000)
