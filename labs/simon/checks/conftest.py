"""The runs that the checks start from."""

from playing import hear, repeat
from pytest import fixture

from objectdraw.testing import Game


@fixture(scope="session")
def game(submission):
    return Game(submission / "simon.py")


@fixture
def run(game):
    with game.play() as run:
        yield run


@fixture
def first(run):
    """The first tune has just played."""
    return hear(run)


@fixture
def second(run, first):
    """It has been repeated, and the second has played."""
    repeat(run, first)
    return hear(run)
