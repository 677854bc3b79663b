"""Part 1: The road"""

import pytest
from game import HOME, ROAD, WINDOW
from lab_values import lane_height

from objectdraw.testing import Bounds, CannotTell


@pytest.mark.points(2)
def test_runs(game, traffic):
    """The game can be played without an error."""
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
    run = game.opening
    shapes = [part for thing in run.scenery for part in thing.parts if run.shows(part)]
    for y in range(ROAD.top, ROAD.bottom + 1, lane_height):
        expected, is_edge = Bounds(0, y - 6, ROAD.right, y + 6), y in (ROAD.top, ROAD.bottom)
        along = [s for s in shapes if min(abs(s.bounds.top - y), abs(s.bounds.bottom - y)) <= 6]
        along = [shape for shape in along if shape.bounds.width >= shape.bounds.height / 2]
        # Lanes that meet show no line, unless they have frames.
        marks = [
            s.bounds for s in along if is_edge or not s.filled or s.bounds.height % lane_height
        ]
        is_seen = marks and Bounds.around(marks).width > 0.7 * ROAD.width
        if not is_seen and any(s.picture and s.bounds.overlaps(expected) for s in shapes):
            raise CannotTell("The road may be part of a picture, so a person must look at it.")
        assert is_seen and run, (
            f"No {'edge of the road' if is_edge else 'line'} can be seen across the window at "
            f"y = {y}. It must be drawn after what lies under it, and in another colour."
        )
