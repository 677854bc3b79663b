"""Part 1: Setting up"""

import pytest
from game import require_working
from pytest import approx
from values import COURT_SIZE

from objectdraw import WindowController
from objectdraw.testing import Source

SHAPES = ("FilledRect", "FramedRect", "FilledRoundedRect", "FramedRoundedRect", "Line")


@pytest.fixture
def court(game):
    if not game.drawn_court:
        require_working(game.errors, "Events")
    assert game.drawn_court, "No court can be seen. Draw a rectangle in begin."
    return game.drawn_court


@pytest.mark.points(1)
def test_opens(game):
    """Events is a controller, and opens a window without an error."""
    require_working(game.errors, "Events")
    with game.launch() as app:
        for hint in app.hints:
            assert hint.kind != "no-window", str(hint)
        controller = app.controller
        assert isinstance(controller, WindowController) and type(controller).__name__ == "Events", (
            "events.py should have a class called Events that extends FrameWindowController."
        )


@pytest.mark.points(3)
def test_court_size(court):
    """The court is 400 by 400."""
    assert (court.width, court.height) == approx((COURT_SIZE, COURT_SIZE), abs=2), (
        f"The court should be {COURT_SIZE} by {COURT_SIZE}. "
        f"Yours is {court.width:g} by {court.height:g}."
    )


@pytest.mark.points(1)
def test_court_fits(game, court):
    """The whole court fits in the window."""
    assert game.window.holds(court), (
        f"The court runs from ({court.left:g}, {court.top:g}) to ({court.right:g}, "
        f"{court.bottom:g}), but the window is {game.window.width:g} by {game.window.height:g}. "
        "Call self.resize in begin."
    )


@pytest.mark.points(2)
def test_line(game):
    """A line crosses the court a quarter of the way down."""
    line = game.line
    assert line, "There should be a level line right across the court."
    assert line.top == approx(game.proper_line, abs=2), (
        f"The court's top is at y = {game.court.top:g}, so the line belongs at "
        f"y = {game.proper_line:g}. Yours is at y = {line.top:g}."
    )


@pytest.mark.points(2)
def test_greeting(game):
    """A greeting is shown at the start."""
    assert game.glance.texts(0), "There should be a Text with a greeting when the window opens."
    # If the window is too small even for the court, that mistake has been counted already.
    assert game.opening.texts() or not game.window.holds(game.court), (
        "Nobody can read the greeting. It is outside the window, covered, or on its own colour."
    )


@pytest.mark.points(1)
def test_layout_constants(submission):
    """The court's size is a named constant."""
    shapes = Source(submission / "events.py").calls(*SHAPES)
    assert shapes, "events.py does not draw the court yet."
    all_bare = all(max(call.numbers, default=0) >= 0.75 * COURT_SIZE for call in shapes)
    for call in shapes:
        assert not all_bare and call.numbers.count(COURT_SIZE) < 2, (
            f"events.py, line {call.line}: {call.code} is drawn with bare numbers. Give "
            "the court's size a name at the top of the file, and use that name here."
        )
