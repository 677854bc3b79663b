"""The runs that the checks share. Times are in milliseconds."""

from pytest import fixture
from roles import ball, brick, paddle

from objectdraw.testing import Game

shared = fixture(scope="session")


@shared
def game(submission):
    return Game(submission / "breakout.py", brick, paddle, ball)


@shared
def serves(game):
    """Clicks all over the window, each in a game of its own."""
    return [game.clicks((50 * n, 65 * n), seed=n, then=1500)[0].run[ball] for n in range(1, 8)]


@shared
def match(game):
    """A whole game, played as well as it can be."""
    with game.play() as run:
        left = None
        for _ in range(15):
            before, left = left, len(run.now.all(brick))
            if not left:
                break
            if not run.now.all(ball):
                run.wait(2000)
                run.click(paddle)
            elif left == before:  # Catch it late, to get it out of its rut.
                run.dodge(ball, paddle)
            run.catch(ball, paddle, times=10)
        run.wait(2000)
    return run
