"""A habit from Java works, or its error gives the Python way, which is tried here too."""

import pytest

import objectdraw
from objectdraw import Slider, Text, WindowController
from objectdraw.program.controller import window_of
from objectdraw.testing import launch


@pytest.mark.parametrize(
    ("habit", "advice"),
    [
        ("ActiveObject().stop()", "Return from run()"),
        ("ActiveObject().interrupt()", "Return from run()"),
        ("ActiveObject().join()", "while other.is_alive()"),
        ("Font().getFontName()", "get_name"),
        ("TextArea().setEditable(False)", "set_enabled(False)"),
        ("TextField().setEditable(False)", "set_enabled(False)"),
        ("TextArea().setLineWrap(True)", "always wraps"),
        ("Label('x', Label.CENTER)", 'Label("Speed:")'),
        ("Label('x').setHorizontalAlignment(0)", "Leave that line out"),
        ("Slider(Slider.VERTICAL, 0, 9, 5)", "Slider(1, 10, 5)"),
        ("Color(1, 2, 3, 128)", "Color(1, 2, 3)."),
    ],
)
def test_the_error_gives_the_python_way(habit, advice):
    with pytest.raises((AttributeError, TypeError)) as raised:
        exec(habit, dict(vars(objectdraw)))
    assert advice in str(raised.value)


def test_start_controller_takes_a_title():
    controller = WindowController()
    with launch(lambda: controller.startController(300, 200, "Mine")):
        assert window_of(controller).title == "Mine"


def test_the_manuals_ways_with_cooldowns_sliders_and_typing():
    class Habits(WindowController):
        last = float("-inf")

        def begin(self):
            self.slider = Slider(0, 9, 0, lambda: Text("heard", 0, 0, self.canvas))
            self.add(self.slider)
            self.slider.setValue(5)

        def onMousePress(self, point):
            if self.getTime() - self.last > 500:
                self.last = self.getTime()
                Text("fired", point, self.canvas)

        def on_key_press(self, key):
            key = key.replace("space", " ")
            if len(key) == 1:
                Text(f"[{key}]", 0, 0, self.canvas)

    with launch(Habits) as app:
        app.click(5, 5)
        app.click(5, 5)
        for key in ("Shift", "A", " "):
            app.key(key)
        assert app.texts() == ["fired", "[A]", "[ ]"]
