"""Part 2: A random colour"""

from pytest import mark
from roles import swatch

from objectdraw.testing import expect


@mark.points(3)
def test_random_color(game):
    """The swatch's red, green and blue are each random from 0 to 255."""
    expect([start[swatch] for start in game.starts(20)]).to_have_random_colors()
