"""Part 2: The box"""

import pytest
from game import require_working
from lab_values import box_delay, box_step

from objectdraw import ActiveObject
from objectdraw.testing import Source

SPEED = 1000 * box_step / box_delay


def require_going(game, run):
    box = run.find(game.box).path
    assert any(len(leg.places) > 3 for leg in box.legs), (
        f"After {run.end / 1000:g} seconds the box {'shakes' if box.moved else 'stands'} in place."
        + run.advice("Its run should move it and pause for ever, and turn it only at an edge.")
    )
    return box


@pytest.mark.points(1)
def test_box_is_active(game):
    """Box is an active object, and runs without an error."""
    game.require_class("Box", ActiveObject)
    for hint in game.glance.hints:
        assert (hint.kind, hint.file) != ("run-called-directly", "box.py"), f"Hint: {hint}"
    require_working(game.watch_box(1), "Box")


@pytest.mark.points(1)
def test_box_is_square(game):
    """The box is a square."""
    box = game.box.bounds
    assert abs(box.width - box.height) <= 3, f"The box is {box.width:g} by {box.height:g}."


@pytest.mark.points(2)
def test_box_on_floor(game):
    """The box stays on the floor of the court."""
    box = max(game.box.path.places, key=lambda place: abs(place.bottom - game.court.bottom))
    expected = box.shifted(0, game.court.bottom - box.bottom)
    assert expected.holds(box, 3), f"The box runs {box}, but the floor is at y = {expected.bottom}."


@pytest.mark.points(3)
def test_box_speed(game):
    """The box moves {{box_step}} pixels every {{box_delay}} ms."""
    legs = require_going(game, game.watch_box(1)).legs
    leg = max(legs[1:-1] or legs[:1], key=lambda leg: abs(leg.speed - SPEED))
    speed, box = abs(leg.velocity[0]), leg.between(leg.start.time, leg.start.time + 1000)
    expected = box.start.shifted((box.end.left - box.start.left) * SPEED / (speed or 1), 0)
    message = f"In a second the box should slide {SPEED:.0f} pixels, not {speed:.0f}."
    assert abs(speed - SPEED) <= 0.03 * speed and box and expected, message  # Named to be outlined.


@pytest.mark.points(3)
def test_box_edge_to_edge(game):
    """The box goes from edge to edge, for ever."""
    slowness = SPEED / max(require_going(game, game.watch_box(1)).speed, SPEED / 20)
    path = require_going(game, game.watch_box(round(slowness / 2) or 1))
    for side, furthest in (("left", min), ("right", max)):
        box = furthest(path.places, key=lambda place: place.left)
        expected = box.shifted(getattr(game.court, side) - getattr(box, side), 0)
        assert expected.holds(box, min(path.step, 10) + 2), (
            f"The box's {side} edge should turn at the court's, x = {getattr(expected, side)}. "
            f"The furthest {side} that it went is x = {getattr(box, side)}."
        )
    with game.launch() as app:
        app.advance(10_000 * box_delay * min(slowness, 1))  # It outlasts a loop of 10,000 steps.
        box = require_going(game, app.watch(2000, anywhere=True)).end
    assert game.court.holds(box, slack=box.width), "In the end the box leaves the court."


@pytest.mark.points(1)
@pytest.mark.parametrize("getter", ["get_y", "get_left", "get_right"])
def test_box_getter(game, getter):
    """The box can say where it is."""
    edge = {"get_y": "top", "get_left": "left", "get_right": "right"}[getter]
    require_working(game.glance, "Box")
    with game.launch() as app:
        boxes = app.instances("Box")
        assert boxes, "The game should make a Box in begin, and keep it in an attribute."
        for wait in (200, 700, 700):
            box = app.watch(wait, anywhere=True).find(game.box).path.end
            answer = app.call(boxes[0], getter)
            assert type(answer) in (int, float) and abs(answer - getattr(box, edge)) <= 3, (
                f"The box's {edge} is now at {getattr(box, edge)}, but {getter}() gave {answer!r}."
            )


@pytest.mark.points(1)
def test_box_constants(submission):
    """The box's step and delay are named constants."""
    Source(submission / "box.py").require_named_motion("Box.run")
