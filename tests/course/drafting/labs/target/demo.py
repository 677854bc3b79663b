def demo(app):
    app.click(5, 390)
    for _ in range(4):
        spot = app.controller.target
        app.click(spot.get_x() + 20, spot.get_y() + 20)
        app.advance(200)
