import pytest
from roles import box, offers_to_close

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


@pytest.fixture(scope="session")
def ends_loop(game, miss):
    """Does a first click at a point bring the end sooner than a miss does?"""

    def ending(point):
        click, *later = game.clicks(point, miss, miss)
        return [offers_to_close(click), *(each.settled.is_over for each in later)]

    after_a_miss = ending(miss)
    return lambda point: ending(point) > after_a_miss
