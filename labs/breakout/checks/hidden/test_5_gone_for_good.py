"""Part 5: Breaking bricks"""

from pytest import mark
from roles import ball, brick, paddle

from objectdraw.testing import expect


@mark.points(1)
def test_no_ghosts(match):
    """The ball does not bounce off the place where a brick was."""
    expect(match[ball]).to_pass_through_gone(brick)


@mark.points(1)
def test_stays_gone(game):
    """A brick does not come back with the next serve."""
    with game.play() as run:
        run.click(paddle)
        run.catch(ball, paddle, times=2)
        run.dodge(ball, paddle)
        left = len(run.now.all(brick))
        run.wait(2500)
        run.click(paddle)
    run.whenever(brick.vanishes())
    expect(run.now).to_count(brick, left)
