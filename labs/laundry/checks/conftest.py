"""The runs that the checks share."""

from pytest import fixture
from roles import baskets, floor, right_basket, swatch

from objectdraw.testing import Game


@fixture(scope="session")
def game(submission):
    return Game(submission / "laundry.py", swatch, *baskets)


@fixture
def right_drop(game):
    return game.after("drag", swatch, right_basket(game.start))


@fixture
def wrong_drops(game):
    """In the other baskets, and in none."""
    right = right_basket(game.start)
    return [game.after("drag", swatch, each) for each in [*baskets, floor] if each != right]
