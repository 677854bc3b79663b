"""Part 1: Setting up"""

import pytest
from lab_values import court_size

from objectdraw import WindowController
from objectdraw.testing import Bounds, Source


@pytest.mark.points(1)
def test_opens(game):
    """Events is a controller, and opens a window without an error."""
    game.require_class("Events", WindowController)
    for hint in game.glance.hints:
        assert hint.kind != "no-window", f"Hint: {hint}"


@pytest.mark.points(3)
def test_court_size(game):
    """The court is {{court_size}} by {{court_size}}."""
    court = game.court
    assert court is not game.window, f"No court can be seen.{game.glance.advice()}"
    expected = Bounds(court.left, court.top, court.left + court_size, court.top + court_size)
    assert court.holds(expected, 2) and expected.holds(court, 2), (
        f"The court is {court.width} by {court.height}, and not {court_size} by {court_size}."
    )


@pytest.mark.points(1)
def test_court_fits(game):
    """The whole court fits in the window."""
    court, window = game.court, game.window
    assert court is not window, f"No court can be seen.{game.glance.advice()}"
    assert window.holds(court), f"The court runs {court}, but the window {window}. Use self.resize."


@pytest.mark.points(2)
def test_line(game):
    """A line crosses the court a quarter of the way down."""
    line, expected = game.line, Bounds(game.court.left, game.line_y, game.court.right, game.line_y)
    assert line, f"There should be a level line right across the court.{game.glance.advice()}"
    assert abs(line.top - expected.top) <= 2, f"The line should run {expected}, and not {line}."


@pytest.mark.points(2)
def test_greeting(game):
    """A greeting is shown at the start."""
    assert game.glance.words(0), f"No greeting is shown at the start.{game.glance.advice()}"
    # If the window is too small even for the court, that mistake has been counted already.
    assert game.opening.words() or not game.window.holds(game.court), (
        "Nobody can read the greeting. It is outside the window, covered, or on its own colour."
    )


@pytest.mark.points(1)
def test_layout_constants(submission):
    """The court's size is a named constant."""
    calls = Source(submission / "events.py").calls()
    shapes = [call for call in calls if call.name.endswith(("Rect", "Line"))]
    assert shapes, "events.py does not draw the court yet."
    all_bare = all(max(call.numbers, default=0) >= 0.75 * court_size for call in shapes)
    for call in shapes:
        assert not all_bare and call.numbers.count(court_size) < 2, (
            f"events.py, line {call.line}: {call.code} is drawn with bare numbers. Give "
            "the court's size a name at the top of the file, and use that name here."
        )
