"""Run by test_inside_tk.py in a process of its own, as Tk cannot outlive its X server.

These checks need Tk's own word for what it holds, or events that xdotool cannot make.
"""

import gc
import sys
import tkinter
from unittest import mock

from hypothesis import example, given, settings
from hypothesis import strategies as st

import objectdraw as od
from objectdraw.display.input import Input
from objectdraw.display.tk_canvas import CanvasPainter
from objectdraw.display.tk_fonts import tk_font
from objectdraw.display.tk_window import TkWindow
from objectdraw.scene.frame import Observer
from objectdraw.scene.image import Pixels
from objectdraw.scene.window import Window
from objectdraw.widgets.area import widgets_of

root = tkinter.Tk()
root.withdraw()

AWKWARD = ["\"a\" 'b'", "{", "} {", "$x", "[exit]", "\\", "\\n", "-fill", "é 😀 中", " 007 ", "%W"]


def image(red):
    return od.Image(Pixels(2, 2, bytes([red, 0, 0, 255] * 4)), "dot")


MAKERS = [
    lambda n, canvas: od.FilledRect(n, 1, n, 9, canvas),
    lambda n, canvas: od.FramedRect(n, 2, 9, n, canvas),
    lambda n, canvas: od.FilledOval(n, 3, 9, 9, canvas),
    lambda n, canvas: od.FramedOval(n, 4, 9, 9, canvas),
    lambda n, canvas: od.FilledRoundedRect(n, 5, 20, 20, 6, 6, canvas),
    lambda n, canvas: od.FramedRoundedRect(n, 6, 20, 20, 6, 6, canvas),
    lambda n, canvas: od.FilledArc(n, 7, 20, 20, 0, 30 * n, canvas),
    lambda n, canvas: od.FramedArc(n, 8, 20, 20, 0, 30 * n, canvas),
    lambda n, canvas: od.Line(n, 9, 0, 0, canvas),
    lambda n, canvas: od.Polygon([(n, 0), (9, 9), (0, 20)], canvas),
    lambda n, canvas: od.Text("a" + "\nb" * (n % 5), n, 10, canvas),
    lambda n, canvas: od.VisibleImage(image(n % 256), n, 11, canvas),
]
CHANGES = {
    "move": lambda n: (n / 3, 1),
    "set_color": lambda n: (od.Color(n % 256, 0, 0),),
    "set_width": lambda n: (n,),
    "set_line_width": lambda n: (abs(n),),
    "set_arc_angle": lambda n: (40 * n,),
    "set_text": lambda n: ("\n".join(AWKWARD[n % 11 :][: n % 4]),),
    "set_font_size": lambda n: (8 + abs(n),),
    "set_image": lambda n: (image(n % 256),),
    **dict.fromkeys(["hide", "show", "send_to_front", "send_to_back"], lambda n: ()),
    **dict.fromkeys(["send_forward", "send_backward", "remove_from_canvas"], lambda n: ()),
}
ACTIONS = [*CHANGES, *["make", "paint", "put back", "move across"] * 2, "clear"]
STEPS = st.tuples(st.sampled_from(ACTIONS), st.integers(0, 23), st.integers(-3, 20))


def held_by(tk_canvas):
    """The items that Tk shows, back to front."""
    return [
        describe_item(tk_canvas, item)
        for item in tk_canvas.find_all()
        if tk_canvas.itemcget(item, "state") != "hidden"
    ]


def describe_item(tk_canvas, item):
    kind, points = tk_canvas.type(item), tuple(tk_canvas.coords(item))

    def option(name):
        return tk_canvas.itemcget(item, name)

    if kind == "image":
        name = option("image")
        return kind, points, root.tk.call("image", "width", name), root.tk.call(name, "get", 0, 0)
    if kind == "text":
        return kind, points, option("fill"), option("text"), root.tk.splitlist(option("font"))[1]
    outline = option("fill" if kind == "line" else "outline")
    pen = float(option("width")) if outline else 0
    return kind, corners(points), outline or option("fill"), pen


def describe_figure(figure):
    if figure.image is not None:
        width, _, rgba = figure.image.pixels
        return figure.kind, figure.points, width, tuple(rgba[:3])
    if figure.font is not None:
        (_, size, _), descent = tk_font(root, figure.font)
        left, foot, right, _ = figure.points
        anchor = ((left + right) // 2, foot + descent)
        return figure.kind, anchor, figure.color, figure.text, str(size)
    return figure.kind, corners(figure.points), figure.color, figure.line_width


def corners(points):
    """Tk does not always report a last point that repeats the first."""
    return points[:-2] if len(points) > 4 and points[:2] == points[-2:] else points


def take_step(action, which, amount, shapes, canvases):
    shape = shapes[which % len(shapes)]
    if action == "make":
        shapes.append(MAKERS[which % len(MAKERS)](amount, canvases[0]))
    elif action == "clear":
        canvases[which % 2].clear()
    elif action in ("put back", "move across"):
        if shape.get_canvas() is not None:
            shape.remove_from_canvas()
        shape.add_to_canvas(canvases[action == "move across"])
    elif hasattr(type(shape), action) and (shape.get_canvas() or CHANGES[action](amount)):
        getattr(shape, action)(*CHANGES[action](amount))


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(MAKERS), min_size=1), st.lists(STEPS, min_size=15, max_size=40))
@example([MAKERS[10], MAKERS[0]], [("set_text", 0, 3)])  # A Text grows lines behind a rectangle.
def after_any_changes_tk_matches_the_scene(makers, steps):
    canvases = [od.DrawingCanvas(), od.DrawingCanvas()]
    shapes = [make(5, canvases[0]) for make in makers]
    views = {canvas: tkinter.Canvas(root) for canvas in canvases}
    painters = {canvas: CanvasPainter(view) for canvas, view in views.items()}
    observers = {canvas: Observer(canvas) for canvas in canvases}
    for action, which, amount in [("paint", 0, 0), *steps, ("paint", 0, 0)]:
        if action != "paint":
            take_step(action, which, amount, shapes, canvases)
            continue
        for canvas, painter in painters.items():
            painter.paint(observers[canvas].take_changes())
            figures = [
                each for shape in canvas if not shape.is_hidden() for each in shape._figures()
            ]
            assert held_by(views[canvas]) == [describe_figure(each) for each in figures]
    for canvas, painter in painters.items():
        canvas.clear()
        painter.paint(observers[canvas].take_changes())
        assert views[canvas].find_all() == (), "Items were left behind."
        painter.close()
        views[canvas].destroy()


def text_is_shown_as_typed():
    for words in AWKWARD:
        window = Window(words, od.DrawingCanvas())
        od.Text(words, 0, 0, window.canvas)
        widgets = [kind(words) for kind in (od.Label, od.Button, od.CheckBox, od.TextField)]
        widgets += [od.ComboBox(["first", words]), od.TextArea(words)]
        widgets[4].set_selected_index(1)
        widgets_of(window).add(od.Panel(*widgets), "south")
        view = TkWindow(root, window, Input(window, None, print, print))
        view.refresh()
        root.update()
        *worded, field, menu, area = (
            each.tk for each in window.widgets.real_widgets.views.values()
        )
        shown = [str(each["text"]) for each in worded] + [field.get(), menu.get()]
        shown += [area.get("1.0", "end-1c"), view.top.title(), view.canvas.itemcget("all", "text")]
        assert shown == [words] * 8, shown
        field.insert("end", words)
        assert widgets[3].get_text() == words * 2, widgets[3]
        view.destroy()


def a_window_managers_grab_is_no_exit():
    listener = mock.Mock()
    window = Window("", od.DrawingCanvas())
    view = TkWindow(root, window, Input(window, listener, print, print))
    view.refresh()
    root.update()
    view.canvas.event_generate("<Leave>")  # Wherever the real pointer happens to be.
    listener.reset_mock()
    for x, (crossing, mode) in enumerate(
        [("Enter", "Normal"), ("Leave", "Grab"), ("Enter", "Ungrab"), ("Leave", "Normal")]
    ):
        view.canvas.event_generate(f"<{crossing}>", x=x, y=0, mode=f"Notify{mode}")
    assert listener.mouse.call_args_list == [mock.call("enter", 0, 0), mock.call("exit", 3, 0)]


def an_image_stays_drawn_and_old_ones_are_let_go():
    canvas, view = od.DrawingCanvas(), tkinter.Canvas(root)
    painter, before = CanvasPainter(view), len(root.image_names())
    observer = Observer(canvas)
    for red in range(50):
        canvas.clear()
        od.VisibleImage(image(red), 0, 0, canvas)
        gc.collect(0)
        painter.paint(observer.take_changes())
    assert held_by(view) == [("image", (0, 0), 2, (49, 0, 0))]
    assert len(root.image_names()) <= before + 2


if __name__ == "__main__":
    globals()[sys.argv[1]]()
