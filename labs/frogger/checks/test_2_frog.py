"""Part 2: The frog"""

from hopping import DOWN, LEFT, RIGHT, UP, walk, way_of
from lab_values import lane_height, width
from pytest import mark
from roles import HOME, ROAD, WINDOW, frog

from objectdraw.testing import Bounds, expect


@mark.points(3)
def test_start(game):
    """The frog starts below the road, in the middle."""
    expect(game[frog]).to_be_at(HOME)
    expect(walk(game, UP)[0].settled[frog], "Draw it after the road.").to_be_visible()


@mark.points(4)
def test_hops(game):
    """A click makes the frog hop {{lane_height}} pixels towards it."""
    expect(game).to_run_cleanly("misspelled-handler")
    for click in walk(game, UP, UP, LEFT, RIGHT, DOWN):
        expect(click).to_move(frog, way_of(click), lane_height)


@mark.points(2)
def test_slanting_clicks(game):
    """After a slanting click, it hops across or up and down, whichever is further."""
    far, near = 70, 70 - 2 * game[frog].actor.slack
    for x, y in (far, near), (near, far):
        for click in walk(game, UP, UP, (x, -y), (-x, y), (-x, -y), (x, y)):
            expect(click, "Measure from its centre, and use abs.").to_move(frog, way_of(click))


@mark.points(2)
def test_click_below(game):
    """A frog that has not been hit hops when the click is below the road, too."""
    expect(walk(game, LEFT, LEFT)).to_move(frog)


@mark.points(3)
def test_edges(game, upwards):
    """The frog hops as far as the edges of the window, and no further."""
    length = game[frog].distance_to(walk(game, upwards)[0].settled[frog])
    # A window of the wrong size is one mistake, so the frog may go by either size.
    windows = WINDOW, game.window
    for dx, dy in LEFT, RIGHT, DOWN, UP:
        for click in walk(game, *[(dx * width, dy * width)] * (width // lane_height // 2 + 3)):
            expect(click.settled[frog]).to_be_within(Bounds.around(windows))
            target = click.before[frog].towards(way_of(click), length)
            is_below_road = target.top >= click.before[frog].top > ROAD.bottom
            if is_below_road and all(each.holds(target) for each in windows):
                expect(click).to_move(frog)
