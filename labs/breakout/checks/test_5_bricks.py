"""Part 5: Breaking bricks"""

from lab_values import win
from pytest import mark
from roles import ball, brick

from objectdraw.testing import CannotTell, expect


@mark.points(2)
def test_brick_vanishes(match):
    """A brick vanishes when the ball hits it, and only then."""
    expect(match[ball]).to_knock_out(brick)


@mark.points(2)
def test_off_bricks(match):
    """The ball bounces off a brick that it hits."""
    expect(match[ball]).to_bounce_off(brick)


@mark.points(2)
def test_win(match):
    """When the last brick goes, the window shows "{{win}}"."""
    last = match.whenever(brick.vanishes())[-1]
    left = len(match.now.all(brick))
    until = match.time if left else last.time - 600
    expect(match.start, "Not every brick had gone.").not_to_say(win, until)
    if 0 < left < 5 and match.now.all(ball):
        raise CannotTell(f"The ball never came to the last {left} bricks.")
    expect(match).that(not left, f"This could not be checked, as {left} of the bricks stayed.")
    expect(last).to_say(win, within=2000)
