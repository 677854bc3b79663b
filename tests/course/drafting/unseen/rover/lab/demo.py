def demo(app):
    def tap(key, times=1):
        for _ in range(times):
            app.key(key)
            app.advance(300)

    app.advance(500)
    tap("Right", 2)
    tap("space")
    tap("x")  # Does nothing.
    tap("Right", 3)  # The last of these is refused.
    tap("Down", 4)  # So is the last of these.
    tap("h")
    tap("Left")
    tap("space")
    tap("Up", 4)  # The top edge.
    tap("Down")
    tap("Left", 4)  # The left edge.
    tap("Right")
    app.advance(500)
