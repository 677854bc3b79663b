"""Part 2: The frog"""

from hopping import DOWN, LEFT, RIGHT, UP, walk
from lab_values import lane_height, ouch
from pytest import mark
from roles import HOME, ROAD, WINDOW, frog

from objectdraw.testing import expect


@mark.points(3)
def test_start(game):
    """The frog starts below the road, in the middle."""
    at_first = expect(game[frog])
    at_first.to_have_size(40, 40, slack=15)
    at_first.to_be_at(HOME)
    expect(walk(game, UP)[0].settled[frog], "Draw it after the road.").to_be_visible()


@mark.points(4)
def test_hops(game):
    """A click makes the frog hop {{lane_height}} pixels towards it."""
    expect(game).to_run_cleanly("misspelled-handler")
    expect(walk(game, UP, UP, LEFT, RIGHT, DOWN)).to_attract(frog, lane_height)


@mark.points(2)
def test_slanting_clicks(game):
    """After a slanting click, it hops across or up and down, whichever is further."""
    near = 70 - 2 * game[frog].slack
    for x, y in (70, near), (near, 70):
        clicks = walk(game, UP, UP, (x, -y), (-x, y), (-x, -y), (x, y))
        expect(clicks, "Measure from its centre, and use abs.").to_attract(frog)


@mark.points(2)
def test_click_below(game):
    """A frog that has not been hit hops when the click is below the road, too."""
    expect(walk(game, LEFT, LEFT)).to_move(frog)


@mark.points(3)
def test_edges(game, upwards):
    """The frog hops as far as the edges of the window, and no further."""
    length = game[frog].distance_to(walk(game, upwards)[0].settled[frog])
    for way in LEFT, RIGHT, DOWN, UP:
        clicks = walk(game, *[way] * 9)
        # A window of the wrong size is one mistake, so the frog may go by either size.
        expect(clicks[0].run[frog]).to_be_within(WINDOW | game.window)
        for click in clicks:  # What happens at the far side is free.
            if way != UP and click.before[frog].top > ROAD.bottom and not click.before.says(ouch):
                expect(click).to_step_if_room(frog, length, WINDOW, game.window)
