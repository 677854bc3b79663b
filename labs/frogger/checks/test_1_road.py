"""Part 1: The road"""

from math import dist

import pytest
from game import HOME, ROAD, WINDOW
from lab_values import lane_height

from objectdraw.testing import Bounds


@pytest.mark.points(2)
def test_runs(game, traffic):
    """The game can be played without an error."""
    assert not game.slips and game.unmended, str(game.opening.errors[0])
    with game.launch() as app:
        for y in (1, 1, ROAD.bottom + 5, 1, WINDOW.bottom - 25):
            for x in (HOME.center_x, 1, HOME.center_x + 20, game.window.right - 2):
                app.click(x, y)
            app.advance(2000 / traffic.crowd**2)
        assert not app.errors, str(app.errors[0])


@pytest.mark.points(2)
def test_window(game):
    """The window is {{width}} by {{road_top + 6 * lane_height}}."""
    window, expected = game.window, WINDOW
    assert window == expected, f"Yours is {window.width} by {window.height}. Call self.resize."


@pytest.mark.points(4)
def test_road(game):
    """A road crosses the window, with lines between its lanes."""
    third = min(ROAD.right, game.window.right) / 3
    with game.launch() as app:
        run = app.watch(160, lambda: app.click(HOME.center_x, ROAD.top))  # Past any greeting.
        for y in range(ROAD.top, ROAD.bottom + 1, lane_height):
            for x in (0, 2 * third):
                expected, is_edge = Bounds(x, y - 8, x + third, y + 8), y in (ROAD.top, ROAD.bottom)
                above, *rows, below = app.stripes(expected)
                has_line = any(min(dist(row, above), dist(row, below)) > 4 for row in rows)
                assert (dist(above, below) > 4 if is_edge else has_line) and run, (
                    f"No {'edge of the road' if is_edge else 'line'} can be seen across the window "
                    f"at y = {y}. Look at its place and colour, and what is drawn over it."
                )
