import functools
import os
import subprocess
import sys
import threading
import time

import pytest
from support.programs import Doing

from objectdraw import (
    Button,
    CheckBox,
    ComboBox,
    FilledOval,
    FrameCanvas,
    Label,
    Panel,
    RandomIntGenerator,
    Slider,
    Text,
    TextArea,
    TextField,
    WindowController,
    pause,
)
from objectdraw.testing import ProgramError, launch


class Drop(WindowController):
    def on_mouse_press(self, point):
        Doing(functools.partial(self.fall, FilledOval(point, 20, 20, self.canvas)))

    def fall(self, ball):
        while ball.get_y() < 400:
            ball.move(0, 2)
            pause(10)
        ball.remove_from_canvas()


def test_advance_includes_its_last_instant():
    with launch(Drop) as app:
        app.press(200, 40)
        app.advance(500)
        assert (app.now, app.shapes(FilledOval)[0].get_y()) == (500, 142)


def test_until_stops_at_the_first_instant_and_returns_the_value():
    with launch(Drop) as app:
        app.press(200, 380)
        assert app.until(lambda: not app.shapes() and "gone") == "gone"
        assert app.now == 100
        with pytest.raises(AssertionError, match="did not happen within 250 ms"):
            app.until(app.shapes, within=250)
        assert app.now == 350


def test_only_what_is_visible_is_listed_back_to_front():
    def main():
        canvas = FrameCanvas()
        texts = [Text(words, 0, 0, canvas) for words in ("a", "b", "hidden", "")]
        texts[0].send_to_front()
        texts[2].hide()
        FilledOval(0, 0, 5, 5, canvas)

    with launch(main) as app:
        assert app.texts() == ["b", "a"]
        assert [type(shape) for shape in app.shapes()] == [Text, Text, Text, FilledOval]


def test_misuse_is_explained():
    with pytest.raises(TypeError, match="needs a controller class, a function or a script's path"):
        launch(3)
    with pytest.raises(FileNotFoundError, match="cannot find the script"):
        launch("no_such_script.py")
    with launch(lambda: None) as app:
        with pytest.raises(RuntimeError, match="Another program is still running"):
            launch(Drop)
        with pytest.raises(ProgramError, match="has not opened a window"):
            app.click(1, 1)
    with pytest.raises(RuntimeError, match="This program has been stopped"):
        app.advance(1)


class Form(WindowController):
    def begin(self):
        self.log = []
        note = self.log.append
        self.add(Panel(Label("Name:"), TextField("old", lambda text: note(text))), "north")
        self.add(Button("Go", lambda: note("went")))
        self.add(CheckBox("Bold", lambda ticked: note(ticked)))
        self.add(Slider(1, 9, 5, lambda value: note(value)), "west")
        self.add(ComboBox([10, 20], lambda item: note(item)), "east")
        self.add(TextArea(), "east")


def use_every_widget(app):
    app.type("Ada\n", into=app.widgets(TextField)[0])
    app.click("Go")
    app.click("Bold")
    app.choose(app.widgets(Slider)[0], 9)
    app.choose(app.widgets(ComboBox)[0], 20)
    app.type("two\nlines\n", into=app.widgets(TextArea)[0])


def test_each_widget_can_be_used():
    with launch(Form) as app:
        use_every_widget(app)
        assert app.controller.log == ["Ada", "went", True, 9, 20]
        assert app.widgets(TextArea)[0].get_text() == "two\nlines\n"
        assert app.texts() == ["Name:"]


def test_disabled_widgets_ignore_the_user():
    with launch(Form) as app:
        for widget in app.widgets():
            widget.set_enabled(False)
        before = app.picture()
        use_every_widget(app)
        assert (app.controller.log, app.picture()) == ([], before)


def test_typing_without_enter_calls_no_action():
    with launch(Form) as app:
        app.type("Ada", into=(field := app.widgets(TextField)[0]))
        assert (field.get_text(), app.controller.log) == ("Ada", [])


def test_a_widget_that_is_not_there_is_explained():
    with launch(Form) as app:
        with pytest.raises(AssertionError, match=r"No button says 'go'\. Did you mean 'Go'"):
            app.click("go")
        with pytest.raises(AssertionError, match="is not in the window"):
            app.click(Button("Stray"))
        with pytest.raises(TypeError, match="works on a ComboBox or a Slider"):
            app.choose(app.widgets(Button)[0], 1)


def trace_of_a_crowd():
    trace = []

    class Crowd(WindowController):
        def on_mouse_press(self, point):
            pause(3)
            Doing(functools.partial(wander, point.get_x()))

    def wander(name):
        while True:
            trace.append((name, time.time()))
            time.sleep(RandomIntGenerator(0, 4).next_value() / 1000)

    with launch(Crowd) as app:
        for name in range(4):
            app.click(name, 0)
            app.advance(2)
        app.advance(20)
    return tuple(trace)


def test_a_hundred_runs_give_one_trace_beside_busy_processes_and_leave_no_thread():
    before, alone = set(threading.enumerate()), trace_of_a_crowd()
    busy = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(2)]
    try:
        traces = {trace_of_a_crowd() for _ in range(100)}
    finally:
        for process in busy:
            process.kill()
            process.wait()
    assert {name for name, _ in alone} == {0, 1, 2, 3}
    assert traces == {alone}
    assert set(threading.enumerate()) <= before


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux is asked to keep to one core.")
def test_a_program_shares_one_core_with_its_test_which_gets_the_others_back():
    before, seen = os.sched_getaffinity(0), []
    with launch(lambda: Doing(lambda: seen.append(os.sched_getaffinity(0)))):
        assert seen == [os.sched_getaffinity(0)]
    assert len(seen[0]) == 1
    assert os.sched_getaffinity(0) == before


def test_resizing_the_window_gives_the_canvas_what_the_widgets_leave():
    class Form(WindowController):
        def begin(self):
            self.add(Button("Go"))

    with launch(Form) as app:
        beneath = app.picture().height - app.canvas.get_height()
        app.resize(500, 300)
        assert app.picture().size == (500, 300)
        assert (app.canvas.get_width(), app.canvas.get_height()) == (500, 300 - beneath)
