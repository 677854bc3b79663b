"""The frame: what is on screen, and what has changed, as plain data."""

import copy
import pickle

from hypothesis import given
from hypothesis import strategies as st

import objectdraw as od
from objectdraw.scene.frame import Changes, Observer, figures_on, frame_of, id_of
from objectdraw.scene.image import Pixels
from objectdraw.scene.window import Window

DOT = od.Image(Pixels(2, 2, bytes(16)), "dot.png")
MAKERS = [
    lambda canvas: od.FilledOval(1.5, 2, 9, 9, canvas),
    lambda canvas: od.Line(0, 0, 5, 5, canvas),
    lambda canvas: od.Text("a\nb", 3, 4, canvas),
    lambda canvas: od.VisibleImage(DOT, 5, 6, 4, 4, canvas),
    lambda canvas: od.Sprite(DOT, 1, 1, 7, 8, canvas),
    lambda canvas: od.TileLayer(DOT, 1, 1, [[0, None, 3]], 0, 0, canvas),
]
ACTIONS = [
    lambda shape: shape.move(0.7, -3),
    lambda shape: shape.move(20_000, 0),
    lambda shape: shape.move_to(4, 4),
    lambda shape: shape.set_color("red"),
    copy.copy,
    od.Shape.hide,
    od.Shape.show,
    od.Shape.send_to_front,
    od.Shape.send_backward,
    od.Shape.remove_from_canvas,
]
STEPS = st.tuples(st.integers(0, 5), st.sampled_from(ACTIONS), st.sets(st.integers(0, 1)))


def moved(figure, dx, dy):
    points = (part + (dy if index % 2 else dx) for index, part in enumerate(figure.points))
    return figure._replace(points=tuple(points))


def apply(changes, shapes):
    for number, dx, dy in changes.slides:
        shapes[number] = [moved(figure, dx, dy) for figure in shapes[number]]
    for number in changes.gone:
        del shapes[number]
    shapes.update(changes.redrawn)
    for number in changes.raised:
        shapes[number] = shapes.pop(number)


@given(st.lists(STEPS, max_size=40))
def test_each_observer_can_keep_a_true_copy_however_seldom_it_asks(steps):
    canvas = od.DrawingCanvas()
    shapes = [make(canvas) for make in MAKERS]
    copies = [(Observer(canvas), {}) for _ in range(2)]
    for which, action, askers in [*steps, (0, od.Shape.show, {0, 1})]:
        if shapes[which].get_canvas() is None:
            shapes[which].add_to_canvas(canvas)
        action(shapes[which])
        for observer, held in (copies[asker] for asker in askers):
            apply(observer.take_changes(), held)
            assert list(held.items()) == list(figures_on(canvas).items())
            assert not observer.has_changes()


def test_only_what_changed_is_reported(canvas):
    ball, gone, _ = (od.FilledOval(0, 0, 5, 5, canvas) for _ in range(3))
    observer = Observer(canvas)
    observer.take_changes()
    ball.move(2, 3)
    gone.remove_from_canvas()
    od.Line(0, 0, 1, 1, canvas).remove_from_canvas()
    assert observer.take_changes() == Changes([(id_of(ball), 2, 3)], [id_of(gone)], {}, [])
    observer.close()
    ball.hide()
    assert not observer.has_changes()


def test_a_frame_is_plain_data(canvas):
    for make in MAKERS:
        make(canvas)
    frame = frame_of(Window("", canvas))
    data = pickle.dumps(frame)
    assert pickle.loads(data) == frame
    assert b"canvas" not in data
    assert {each.image.name for each in frame.shape_figures() if each.image} == {"dot.png"}
