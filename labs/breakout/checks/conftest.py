"""The runs that the checks share. Times are in milliseconds."""

from pytest import fixture
from roles import ball, brick, paddle

from objectdraw.testing import Game, expect

shared = fixture(scope="session")


@shared
def game(submission):
    return Game(submission / "breakout.py", brick, paddle, ball)


@shared
def bricks(game):
    expect(game[brick]).to_be_visible()
    return game.start.all(brick)


@shared
def serves(game):
    """Clicks all over the window, each in a game of its own."""
    return [game.clicks((50 * n, 65 * n), seed=n, then=1500)[0].run[ball] for n in range(1, 8)]


@shared
def match(game):
    return game.knock_down(brick, ball, paddle)
