"""The frog is run over, is revived, tries the window's edges, and sets out again."""

from objectdraw.testing import App

LANE_HEIGHT = 60  # VALUE: lane_height


def demo(app: App) -> None:
    width, height = int(app.canvas.get_width()), int(app.canvas.get_height())
    up, down = (width / 2, 1), (width / 2, height - 1)
    left = (1, height - 1.5 * LANE_HEIGHT)

    def click(*points: tuple[float, float]) -> None:
        for point in points:
            app.click(*point)
            app.advance(250)

    app.advance(2500)
    click(up)
    app.advance(3000)
    click(up, down, down, down, up)
    click(*[left] * (width // LANE_HEIGHT // 2 + 1))
    app.advance(1000)
