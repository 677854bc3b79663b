"""Part 1: The wall"""

from lab_values import ball_size, columns, height, rows, width
from pytest import mark

from objectdraw.testing import Bounds, expect


@mark.points(1)
def test_canvas(game, bricks):
    """The canvas is {{width}} by {{height}}, and has a wall on it."""
    expect(game).to_have_window(width, height)


@mark.points(2)
def test_rows(bricks):
    """The wall has {{rows}} rows of {{columns}} bricks."""
    expect(bricks).to_form_grid(rows, columns)


@mark.points(2)
def test_wall_place(bricks):
    """The wall goes right across the top half, with room above it."""
    wall = Bounds.around(bricks)
    check = expect(bricks[0], f"It runs {wall}.").that
    check(wall.width > width - 25, "The wall should go right across the canvas.")
    check(wall.top >= ball_size, "The wall should have room above it for the ball.")
    check(wall.bottom <= height / 2, "The wall should be in the top half.")
