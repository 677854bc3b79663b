"""Part 2: Moving and steering"""

from playing import snake
from pytest import mark

from objectdraw.testing import expect


@mark.points(2)
def test_quick_keys(run):
    """Of several keys between two steps, the last one that is not ignored wins."""
    expect(run.step(snake, "Up", "Left")).to_move(snake, "up")
    expect(run.step(snake, "Left", "Right")).to_move(snake, "right")
    expect(run.step(snake, "Down", "Right")).to_move(snake, "right")
