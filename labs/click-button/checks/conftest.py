import pytest
from roles import box

from objectdraw.testing import Game


@pytest.fixture(scope="session")
def script(submission):
    return submission / "click_button.py"


@pytest.fixture(scope="session")
def game(script):
    """It may take its time, for effect. Many programs end with input(), to keep a console open."""
    return Game(script, box, patience=8000, anywhere=True, input=[""] * 20, cpu_seconds=0.5)


@pytest.fixture(scope="session")
def areas(game):
    """The middle of each of the handout's eight areas, unless the box leaves it no room."""
    return game[box].surroundings(game.window)


@pytest.fixture(scope="session")
def miss(areas):
    return areas[-1]
