def demo(app):
    def click(x, y, times=1):
        for _ in range(times):
            app.click(x, y)
            app.advance(500)

    app.advance(500)
    click(290, 230)  # Nobody to let out.
    click(110, 230, 2)
    click(200, 130)  # Not on a gate.
    click(110, 230, 2)  # Full.
    click(110, 230)  # No room.
    click(290, 230, 2)
    click(80, 215)
    click(320, 245, 3)  # Empty again.
    click(290, 230)  # Nobody to let out.
