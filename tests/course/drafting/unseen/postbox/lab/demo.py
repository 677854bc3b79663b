def demo(app):
    def carry(start, *stops):
        app.press(*start)
        for stop in stops:
            app.advance(300)
            app.drag(*stop)
        app.advance(300)
        app.release()
        app.advance(700)

    app.advance(600)
    carry((220, 300), (260, 260))  # On nothing.
    carry((385, 175), (300, 60))  # The postbox stays put.
    carry((60, 160), (120, 200), (200, 260))  # Nowhere near.
    carry((80, 170), (250, 170), (440, 175))  # Sticking out.
    carry((95, 180), (240, 150), (400, 185))  # Posted.
    carry((385, 175), (200, 100))  # It has gone.
    carry((80, 170), (200, 100))
