"""Three tunes, two of which end in a mistake, and clicks that do not count."""

from objectdraw.testing import App

GREEN, RED, YELLOW, BLUE = (95, 95), (265, 95), (95, 265), (265, 265)
NO_PAD = (5, 5)


def demo(app: App) -> None:
    def listen(notes: int) -> None:
        app.advance(1000 + 600 * notes)

    def click(*points: tuple[int, int]) -> None:
        for point in points:
            app.click(*point)
            app.advance(400)

    # These are the tunes of seed 0.
    app.advance(700)
    click(RED, RED)  # One before the tune and one during it: neither counts.
    app.advance(500)
    click(NO_PAD, BLUE)
    listen(2)
    click(BLUE, BLUE)
    listen(3)
    click(BLUE, BLUE, GREEN)
    listen(4)
    click(BLUE, BLUE, RED)  # A mistake, part of the way through.

    listen(1)
    click(BLUE)
    listen(2)
    click(BLUE, BLUE)
    listen(3)
    click(BLUE, BLUE, YELLOW)
    listen(4)
    click(GREEN)  # A mistake on the first note.

    listen(1)
    click(YELLOW)
    listen(2)
    click(YELLOW, RED)
    listen(3)
