"""Part 1: Setting up"""

from lab_values import court_size
from pytest import mark
from roles import height_line

from objectdraw import WindowController
from objectdraw.testing import Source, expect


@mark.points(1)
def test_opens(game):
    """Events is a controller, and opens a window without an error."""
    expect(game).to_run_cleanly("events.py", "no-window", besides=["Box", "Ball"])
    expect(game).to_define("Events", WindowController)


@mark.points(3)
def test_court_size(walls):
    """The court is {{court_size}} by {{court_size}}."""
    expect(walls).to_have_size(court_size, court_size)


@mark.points(1)
def test_court_fits(game, walls):
    """The whole court fits in the window."""
    expect(walls, "Use self.resize.").to_be_within(game.window)


@mark.points(2)
def test_line(game, walls):
    """A line crosses the court a quarter of the way down."""
    expect(game[height_line]).to_be_at(y=walls.top + walls.height / 4)


@mark.points(2)
def test_greeting(game, walls):
    """A greeting is shown at the start."""
    # If the window is too small even for the court, that mistake has been counted already.
    expect(game.start).to_say(anywhere=not game.window.holds(walls))


@mark.points(1)
def test_layout_constants(submission):
    """The court's size is a named constant."""
    Source(submission / "events.py").require_named_size(court_size)
