"""Part 2: The box"""

from lab_values import box_delay, box_step
from pytest import mark
from roles import box

from objectdraw import ActiveObject
from objectdraw.testing import Source, expect


@mark.points(1)
def test_box_is_active(idle):
    """Box is an active object, and runs without an error."""
    expect(idle).to_run_cleanly("Box", "run-called-directly")
    expect(idle).to_define("Box", ActiveObject)


@mark.points(1)
def test_box_is_square(game):
    """The box is a square."""
    expect(game[box]).to_be_square()


@mark.points(2)
def test_box_on_floor(idle, walls):
    """The box stays on the floor of the court."""
    expect(idle[box]).to_be_at(bottom=walls.bottom)


@mark.points(3)
def test_box_speed(idle):
    """The box moves {{box_step}} pixels every {{box_delay}} ms."""
    expect(idle[box]).to_move(speed=1000 * box_step / box_delay)


@mark.points(3)
def test_box_edge_to_edge(idle, walls):
    """The box goes from edge to edge, for ever."""
    expect(idle[box]).to_turn_at(walls, "left", "right")
    expect(idle[box]).to_go_on_for_ever()


@mark.points(1)
@mark.parametrize("getter", ["get_y", "get_left", "get_right"])
def test_box_getter(game, getter):
    """The box can say where it is."""
    expect(game[box]).to_report(getter)


@mark.points(1)
def test_box_constants(submission):
    """The box's step and delay are named constants."""
    Source(submission / "box.py").require_named_motion("Box.run")
