"""Part 2: The box"""

import pytest
from game import require_working
from pytest import approx
from values import BOX_DELAY, BOX_STEP

from objectdraw import ActiveObject

LONG_AFTER = 200_000  # This outlasts a loop of 10,000 steps.


@pytest.fixture
def path(game):
    path, hints = game.box_path, [hint for hint in game.hints if hint.file == "box.py"]
    advice = "\n".join(hints) or "Its run should move it and pause, over and over."
    assert path.moved, f"The box does not move. {advice}"
    return path


@pytest.mark.points(1)
def test_box_is_active(game):
    """Box is an active object, and runs without an error."""
    require_working(game.errors, "Box")
    with game.launch() as app:
        assert issubclass(app.find("Box"), ActiveObject), "Box should extend ActiveObject."
        for hint in app.hints:
            assert (hint.kind, hint.file) != ("run-called-directly", "box.py"), str(hint)
        app.advance(10_000 if len(game.box.path.places) < 400 else 0)  # A blur takes too long.
        require_working(app.errors, "Box")


@pytest.mark.points(1)
def test_box_is_square(game):
    """The box is a square."""
    box = game.box.bounds
    assert box.width == approx(box.height, abs=3), (
        f"The box should be square. Yours is {box.width:g} wide and {box.height:g} tall."
    )


@pytest.mark.points(2)
def test_box_on_floor(game):
    """The box stays on the floor of the court."""
    floor = game.court.bottom
    with game.launch() as app:
        places = game.box.path.places + app.track(game.box, 1500, anywhere=True).places
    box = max(places, key=lambda place: abs(place.bottom - floor))
    assert box.bottom == approx(floor, abs=3), (
        f"The court's floor is at y = {floor:g}, but the bottom of the box is at "
        f"y = {box.bottom:g}. A shape's position is its top left corner."
    )


@pytest.mark.points(3)
def test_box_speed(path):
    """The box moves 2 pixels every 20 ms."""
    assert max(len(leg.places) for leg in path.legs) > 2, (
        "The box shakes on the spot. It should turn round only at an edge."
    )
    proper = 1000 * BOX_STEP / BOX_DELAY
    assert path.speed == approx(proper, rel=0.03), (
        f"In a second the box should move {proper:g} pixels. Yours moves {path.speed:.0f}."
    )


@pytest.mark.points(3)
def test_box_edge_to_edge(game, path):
    """The box goes from edge to edge, for ever."""
    for side, furthest in (("left", min), ("right", max)):
        box = furthest(path.places, key=lambda place: place.left)
        wall = getattr(game.court, side)
        assert getattr(box, side) == approx(wall, abs=min(path.step, 10) + 2), (
            f"The box's {side} edge should turn round at the court's, x = {wall:g}. "
            f"The furthest {side} that it goes is x = {getattr(box, side):g}."
        )
    with game.launch() as app:
        app.advance(LONG_AFTER)
        later = game.box_in(app.watch(2000, anywhere=True)).path
    box = later.end
    assert later.extent.width > box.width + 20 and game.court.holds(box, slack=box.width), (
        "Three minutes later the box should still be going to and fro, but it is not."
    )


@pytest.mark.points(1)
@pytest.mark.parametrize("getter", ["get_y", "get_left", "get_right"])
def test_box_getter(game, getter):
    """The box can say where it is."""
    edge = {"get_y": "top", "get_left": "left", "get_right": "right"}[getter]
    require_working(game.errors, "Box")
    with game.launch() as app:
        boxes = app.instances("Box")
        assert boxes, "The game should have made a Box in begin, but there is none."
        for wait in (200, 700, 700):
            app.advance(wait - 40)
            box = game.box_in(app.watch(40, anywhere=True)).path.end
            answer = app.call(boxes[0], getter)
            assert type(answer) in (int, float) and answer == approx(getattr(box, edge), abs=3), (
                f"The box's {edge} edge is at {getattr(box, edge):g}, but {getter}() returned "
                f"{answer!r}. It should return where that edge is now."
            )


@pytest.mark.points(1)
def test_box_constants(expect_named_motion):
    """The box's step and delay are named constants."""
    expect_named_motion("Box")
