"""Part 2: The box"""

from lab_values import box_delay, box_step
from pytest import mark
from roles import box, court

from objectdraw import ActiveObject
from objectdraw.testing import Source, expect

EDGES = {"get_y": "top", "get_left": "left", "get_right": "right"}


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
def test_box_on_floor(game, idle):
    """The box stays on the floor of the court."""
    expect(idle[box]).to_be_at(bottom=game[court].bottom)


@mark.points(3)
def test_box_speed(idle):
    """The box moves {{box_step}} pixels every {{box_delay}} ms."""
    expect(idle[box]).to_move(speed=1000 * box_step / box_delay)


@mark.points(3)
def test_box_edge_to_edge(game, idle):
    """The box goes from edge to edge, for ever."""
    expect(idle[box]).to_turn_at(game[court], "left", "right")
    # This outlasts a loop of 10,000 steps.
    with game.play(after=10_000 * min(idle[box].delay, box_delay)) as later:
        later.wait(2000)
    expect(later[box]).to_keep_moving()
    expect(later[box].end).to_be_within(game[court], slack=20)


@mark.points(1)
@mark.parametrize("getter", EDGES)
def test_box_getter(game, getter):
    """The box can say where it is."""
    expect(game).to_run_cleanly("Box")
    with game.play() as run:
        for _ in range(3):
            expect(run.wait(500)[box]).to_report(EDGES[getter], getter)


@mark.points(1)
def test_box_constants(submission):
    """The box's step and delay are named constants."""
    Source(submission / "box.py").require_named_motion("Box.run")
