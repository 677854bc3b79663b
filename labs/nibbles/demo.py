"""Keys that do nothing, four meals, a chase of its own tail, and then the snake bites itself."""

from objectdraw.testing import App

DELAY = 150  # VALUE: delay


def demo(app: App) -> None:
    def go(key: str, steps: int) -> None:
        app.key(key)
        app.advance(steps * DELAY)

    app.advance(500)
    go("Left", 2)  # Neither of these sets it off.
    go("a", 2)
    app.key("Right")
    app.advance(DELAY / 2)  # From here on, each key comes midway between two steps.
    go("Left", 4)  # It cannot turn straight back.
    go("a", 3)

    # This route finds the food of seed 0.
    go("Up", 2)
    for key in ["Right", "Down", "Left", "Up", "Right"]:  # The tail's cell is safe.
        go(key, 1)
    go("Down", 4)
    go("Left", 13)
    go("Up", 6)
    go("Right", 8)

    app.key("Up")
    go("Left", 1)  # Its last step was to the right, so it goes up.
    go("Left", 1)
    go("Down", 3)  # Into its own side.
    go("Up", 4)  # It is dead, so this does nothing.
