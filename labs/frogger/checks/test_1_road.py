"""Part 1: The road"""

from lab_values import lane_height
from pytest import mark
from roles import HOME, ROAD, WINDOW

from objectdraw.testing import expect


@mark.points(2)
def test_runs(game, traffic):
    """The game can be played without an error."""
    expect(traffic).to_run_cleanly()
    with game.play(patience=20) as run:
        for y in 1, 1, ROAD.bottom + 5, 1, WINDOW.bottom - 25:
            for x in HOME.center_x, 1, HOME.center_x + 20, WINDOW.right:
                run.click((x, y))
            run.wait(2000)
    expect(run).to_run_cleanly()


@mark.points(2)
def test_window(game):
    """The window is {{width}} by {{road_top + 6 * lane_height}}."""
    expect(game, "Call self.resize.").to_have_window(WINDOW.width, WINDOW.height)


@mark.points(4)
def test_road(game):
    """A road crosses the window, with lines between its lanes."""
    with game.play() as run:
        run.click((HOME.center_x, ROAD.top))  # Past any greeting.
        expect(run).to_show_edge(ROAD.top)
        for lane in 1, 2, 3:
            expect(run).to_show_line(ROAD.top + lane * lane_height)
        expect(run).to_show_edge(ROAD.bottom)
