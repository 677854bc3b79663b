"""The runs that the checks start from."""

from playing import coil, food, snake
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


@fixture(scope="session")
def meals(game):
    """The steps in which it eats twice."""
    with game.play() as run:
        return [run.lead(snake, food), run.lead(snake, food)]


@fixture(scope="session")
def bite(game):
    """The step that would take it into its own side."""
    with game.play() as run:
        step = run.step(snake, coil(run, 5))
        run.wait(1000)
    return step
