"""The stack of shapes: its order, its errors, and its wholeness under threads."""

import copy
import random
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from objectdraw import Color, DrawingCanvas, FilledRect, Line, Location, Text
from objectdraw.scene import canvas as canvas_module
from objectdraw.scene.canvas import LOCK
from objectdraw.scene.font import spec_of, text_size

RESTACKINGS = ["send_to_front", "send_to_back", "send_forward", "send_backward"]
CHANGES = [*RESTACKINGS, "remove_from_canvas", "add_to_canvas", "hide", "show", "clear"]


def squares(canvas, count):
    return [FilledRect(number, 0, 9, 9, canvas) for number in range(count)]


def test_a_new_shape_is_black_visible_and_in_front(canvas):
    *_, last = shapes = squares(canvas, 3)
    assert list(canvas) == shapes
    assert (last.get_color(), last.is_hidden(), last.get_canvas()) == (Color.BLACK, False, canvas)


def test_size_and_background():
    canvas = DrawingCanvas(300.4, 200)
    assert (canvas.get_width(), canvas.get_height()) == (300, 200)
    assert canvas.get_background() == Color.WHITE
    canvas.set_background("navy")
    assert canvas.get_background() == Color(0, 0, 128)


@given(st.lists(st.tuples(st.sampled_from(CHANGES), st.integers(0, 4)), max_size=40))
def test_the_order_is_that_of_a_plain_list(steps):
    canvas = DrawingCanvas()
    shapes = squares(canvas, 5)
    model = list(shapes)
    for change, number in steps:
        shape = shapes[number]
        if change == "clear":
            canvas.clear()
            model.clear()
        elif change in ("hide", "show"):
            getattr(shape, change)()
        elif change == "add_to_canvas" and shape not in model:
            shape.add_to_canvas(canvas)
            model.append(shape)
        elif change != "add_to_canvas" and shape in model:
            getattr(shape, change)()
            index = model.index(shape)
            model.remove(shape)
            places = [len(model), 0, index + 1, max(index - 1, 0)]
            if change in RESTACKINGS:
                model.insert(places[RESTACKINGS.index(change)], shape)
        assert list(canvas) == model
        assert all((each.get_canvas() is canvas) == (each in model) for each in shapes)


@pytest.mark.parametrize("call", [*RESTACKINGS, "remove_from_canvas"])
def test_a_removed_shape_cannot_be_restacked_or_removed(call, canvas):
    (shape,) = squares(canvas, 1)
    canvas.clear()
    with pytest.raises(RuntimeError) as raised:
        getattr(shape, call)()
    assert str(raised.value) == (
        f"{call}() needs a shape that is on a canvas, but this FilledRect has already been "
        "removed, by remove_from_canvas() or by canvas.clear()."
    )


def test_a_shape_is_on_one_canvas_at_most(canvas):
    (shape,) = squares(canvas, 1)
    for target in (canvas, DrawingCanvas()):
        with pytest.raises(RuntimeError, match=r"already on a canvas\. Call remove_from_canvas"):
            shape.add_to_canvas(target)
    assert shape.get_canvas() is canvas


def test_a_removed_shape_keeps_its_state_and_can_be_changed(canvas):
    (shape,) = squares(canvas, 1)
    shape.hide()
    shape.remove_from_canvas()
    shape.move(5, 6)
    shape.set_color(Color.RED)
    other = DrawingCanvas()
    behind = squares(other, 1)
    shape.add_to_canvas(other)
    assert list(other) == [*behind, shape]
    assert shape.is_hidden() and shape.get_color() == Color.RED
    assert shape.get_location() == Location(5, 6)


def test_a_copy_is_a_shape_of_its_own_in_front(canvas):
    first, second = squares(canvas, 2)
    twin = copy.copy(first)
    twin.move(5, 0)
    assert (list(canvas), first.get_x(), twin.get_x()) == ([first, second, twin], 0, 5)


def test_shapes_can_be_removed_while_looping_over_the_canvas(canvas):
    squares(canvas, 4)
    for shape in canvas:
        shape.remove_from_canvas()
    assert list(canvas) == []


def test_a_full_canvas_refuses_more_but_still_works(canvas, monkeypatch):
    monkeypatch.setattr(canvas_module, "MOST_SHAPES", 3)
    first, second, third = squares(canvas, 3)
    with pytest.raises(RuntimeError, match="already holds 3 shapes, which is the limit"):
        squares(canvas, 1)
    first.send_to_front()
    assert list(canvas) == [second, third, first]


def race(*jobs):
    """Run jobs at once, on threads that Python switches between as often as it can."""
    starting_line = threading.Barrier(len(jobs))

    def each_line(frame, event, argument):
        return each_line  # Python changes threads only at a call or a loop, and this is a call.

    def run(job):
        sys.settrace(each_line)
        starting_line.wait()
        job()

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(len(jobs)) as pool:
            list(pool.map(run, jobs))
    finally:
        sys.setswitchinterval(interval)


def test_threads_lose_no_move_and_never_see_half_of_one(canvas):
    (square,) = squares(canvas, 1)
    line = Line(0, 0, 5, 5, canvas)

    def mover():
        for _ in range(500):
            square.move(1, 1)
            line.move(1, 1)

    def watcher():
        for _ in range(200):
            for point in (square.get_location(), line.get_end()):
                assert point.get_x() == point.get_y()

    race(mover, mover, mover, watcher)
    assert (square.get_location(), line.get_end()) == (Location(1500, 1500), Location(1505, 1505))


def test_threads_leave_each_shape_on_the_canvas_that_it_names():
    canvases = [DrawingCanvas(), DrawingCanvas()]
    shapes = squares(canvases[0], 8)

    def shuffler(seed):
        chance = random.Random(seed)
        for _ in range(500):
            change, shape, canvas = map(chance.choice, (CHANGES, shapes, canvases))
            try:
                if change == "add_to_canvas":
                    shape.add_to_canvas(canvas)
                else:
                    getattr(canvas if change == "clear" else shape, change)()
            except RuntimeError as refusal:
                assert "already" in str(refusal)

    def watcher():
        for _ in range(300):
            with LOCK:
                for canvas in canvases:
                    assert set(canvas) == {each for each in shapes if each.get_canvas() is canvas}

    race(lambda: shuffler(1), lambda: shuffler(2), lambda: shuffler(3), watcher)


def test_a_change_of_font_never_undoes_another_threads_change_of_text(canvas):
    text = Text(0, 0, 0, canvas)

    def writer():
        for number in range(1000):
            text.set_text(number)
            assert text.get_text() == str(number)

    def stylist():
        for size in range(1, 1000):
            text.set_font_size(size)

    race(writer, stylist)
    assert (text.get_width(), text.get_height()) == text_size("999", spec_of(text.get_font()))
