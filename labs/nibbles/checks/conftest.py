"""The runs that the checks start from."""

from playing import snake
from pytest import fixture

from objectdraw.testing import Game


@fixture(scope="session")
def game(submission):
    return Game(submission / "nibbles.py", snake)


@fixture
def run(game):
    """The snake has taken one step to the right."""
    with game.play() as run:
        run.step(snake, "Right")
        yield run
