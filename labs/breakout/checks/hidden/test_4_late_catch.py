"""Part 4: Bouncing"""

from pytest import mark
from roles import ball, paddle

from objectdraw.testing import expect


@mark.points(1)
@mark.after("test_off_paddle")
def test_late_catch(game):
    """A ball that is caught late does not stick to the paddle."""
    with game.play() as run:
        run.click(paddle)
        run.dodge(ball, paddle)
        catch = run.move(ball)
    turns = run[ball].path.between(catch.time, run.time).turns
    expect(catch).that(len(turns) < 3, "The ball shakes up and down in the paddle.")
