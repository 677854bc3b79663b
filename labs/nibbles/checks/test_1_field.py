"""Part 1: The field and the snake"""

from lab_values import start_length, strip_height
from playing import FIELD, START, size, snake
from pytest import mark

from objectdraw.testing import expect


@mark.points(2)
def test_window(game):
    """The canvas has the right size, and the strip shows the length."""
    expect(game).to_have_window(FIELD.bounds.width, FIELD.bounds.height + strip_height)
    expect(game.start).to_show(size, start_length)
    expect(game[size]).to_be_clear_of(FIELD.bounds.shifted(0, -5))


@mark.points(3)
def test_snake(game):
    """The snake starts in row {{start_row}}, with one piece in each of its cells."""
    expect(game.start).to_cover(snake, START)
    expect(game.start.all(snake)).to_fit_cell()
