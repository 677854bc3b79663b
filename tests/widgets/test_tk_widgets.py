"""Real clicks and typing reach each widget, and the program's changes reach the screen."""

import pytest
from support.desktop import eventually
from support.programs import script

from objectdraw import Button, CheckBox, ComboBox, Slider, TextArea, TextField
from objectdraw.testing import launch

AWKWARD = 'a "b" {c $d [exit] \\n'

FORM = """
    class Form(WindowController):
        def begin(self):
            self.resize(300, 100)
            self.field = TextField("", self.enter)
            self.box = CheckBox("Bold", lambda ticked: print("ticked", ticked))
            self.menu = ComboBox(["a {", "$b [c]"], lambda item: print("chose", item))
            self.slider = Slider(0, 9, 0, lambda value: print("slid", value))
            self.area = TextArea(rows=2)
            self.add(Panel(self.field, self.box, self.menu), "north")
            self.add(Panel(Button("Go", self.report), self.slider, self.area))
        def enter(self, text):
            self.field.set_text("")
            print("entered", text)
        def report(self):
            print("area", repr(self.area.get_text()))
        def on_key_press(self, key):
            for widget in (self.field, self.box, self.menu, self.slider, self.area):
                widget.set_enabled(False)
            self.set_title(f"After {key}")
    Form().start_controller()
    """


@pytest.fixture
def form(desktop, write):
    """The running program, its window, and where each kind of widget is."""
    path = write(script(FORM))
    with launch(path) as app:
        (size, _), boxes = app._window().layout(), app._window().widgets.boxes()
    program, window = desktop.start(path), desktop.window("Form")
    eventually(lambda: window.screenshot().size == size)
    eventually(lambda: window.screenshot().getpixel((size[0] // 2, 80)) == (255, 255, 255))
    places = {type(widget): place for widget, place in boxes.items()}
    return program, window, {kind: (x + 12, y + h // 2) for kind, (x, y, _, h) in places.items()}


def test_each_widget_answers_to_a_real_mouse_and_keyboard(desktop, form):
    program, window, at = form
    for text in (AWKWARD, "again"):
        window.click(*at[TextField])
        window.type(f"{text}\r")
        program.expect(f"entered {text}\n")
        eventually(lambda: is_blank(window, at[TextField]))
    window.click(*at[CheckBox])
    program.expect("ticked True\n")

    x, y = at[ComboBox]
    window.click(x, y)
    eventually(lambda: not is_blank(window, (x, y + 24)), "the list to drop down")
    window.click(x, y + 40)
    program.expect("chose $b [c]\n")

    window.move(*at[Slider], "mousedown", 1, "mousemove_relative", 200, 0, "mouseup", 1)
    program.expect("slid 9\n")
    window.click(*at[TextArea])
    window.type("one\r$two")
    window.click(*at[Button])
    program.expect("area 'one\\n$two'\n")
    assert desktop.window("Form"), "Typing in a field must not reach on_key_press."
    assert (len(program.out.splitlines()), program.err) == (6, "")


@pytest.mark.parametrize("typed", ["one", "one\t"])
def test_an_action_sees_what_was_typed_before_it_however_busy_the_machine(form, typed):
    program, window, at = form
    window.click(*at[TextArea])
    window.type("x")
    window.click(*at[Button])
    program.expect("area")
    with program.held_up():
        window.type(typed)
        window.click(*at[Button])
    eventually(lambda: program.out.count("area") == 2)
    assert program.out == f"area 'x'\narea {'x' + typed!r}\n"


def test_keys_reach_the_canvas_after_a_button_and_disabled_widgets_do_nothing(desktop, form):
    program, window, at = form
    window.click(*at[Button])
    window.key("k")
    desktop.window("After k")
    for kind in (TextField, CheckBox, ComboBox, Slider, TextArea):
        window.click(at[kind][0] + 30, at[kind][1])
        window.type("k\r")
    window.click(*at[Button])
    eventually(lambda: program.out.count("area") == 2)
    assert (program.out, program.err) == ("area ''\n" * 2, "")


def is_blank(window, point):
    x, y = point
    return len(window.screenshot().crop((x, y - 4, x + 20, y + 4)).getcolors()) == 1
