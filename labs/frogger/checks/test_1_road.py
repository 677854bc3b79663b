"""Part 1: The road"""

from lab_values import lane_height
from pytest import mark
from roles import HOME, ROAD, WINDOW

from objectdraw.testing import expect


@mark.points(2)
def test_runs(game, traffic):
    """The game can be played without an error."""
    # These take the frog on to the road, where it waits to be hit, and then revive it.
    clicks = game.clicks(ROAD, ROAD, HOME, (0, 0), (999, 999), patience=3000)
    expect([traffic, clicks[0].run]).to_run_cleanly()


@mark.points(2)
def test_window(game):
    """The window is {{width}} by {{road_top + 6 * lane_height}}."""
    expect(game, "Call self.resize.").to_have_window(WINDOW.width, WINDOW.height)


@mark.points(4)
def test_road(game):
    """A road crosses the window, with lines between its lanes."""
    with game.play() as run:
        run.click(ROAD)  # Past any greeting.
        expect(run).to_show_line(*range(ROAD.top + lane_height, ROAD.bottom, lane_height))
        expect(run).to_show_edge(ROAD.top, ROAD.bottom)
