"""Drags that do nothing, three mistakes, and then swatches sorted until each basket has had one."""

from objectdraw.testing import App

SWATCH = (185, 65)  # Off its centre, so that a jump would show.
WHITES, DARKS, COLORS = (75, 215), (200, 215), (325, 215)
FLOOR = (60, 120)


def demo(app: App) -> None:
    def drag(start: tuple[int, int], *points: tuple[int, int]) -> None:
        app.press(*start)
        for point in points:
            app.drag(*point)
            app.advance(150)
        app.release(*points[-1])
        app.advance(200)

    app.advance(500)
    drag(FLOOR, SWATCH, COLORS)  # It begins elsewhere, so it does nothing.
    drag(SWATCH, (120, 90), FLOOR)  # No basket.
    drag(SWATCH, (190, 140), DARKS)  # The wrong basket.
    drag(SWATCH, (260, 120), (325, 180))  # The swatch is over the right one, but not the pointer.

    # With seed 0, the first dark is the 24th swatch, and the first white the 27th.
    for basket in [COLORS] * 23 + [DARKS, COLORS, COLORS, WHITES]:
        drag(SWATCH, (200, 140), basket)
    drag(FLOOR, SWATCH, COLORS)  # The last swatch was let go, so this too does nothing.
