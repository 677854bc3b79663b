"""launch(mend=...): running on past a slip, which is still reported."""

import pytest

from objectdraw.testing import Hint

SLIPS = {
    "never-started": ("self.start()  # Dot", "pass"),
    "misspelled-handler": ("on_mouse_press", "on_mouse_pressed"),
    "seconds": ("pause(500)", "pause(0.5)"),
}
DOTS = """
from objectdraw import *

class Dot(ActiveObject):
    def __init__(self, canvas):
        self.canvas = canvas
        self.start()  # Dot

    def run(self):
        FilledOval(10, 10, 5, 5, self.canvas)

class Dots(WindowController):
    def on_mouse_press(self, point):
        for _ in range(10):
            Dot(self.canvas)
            pause(500)
"""


@pytest.mark.parametrize("slip", [*SLIPS, None])
def test_a_mended_slip_is_reported_and_hides_nothing(launch, tmp_path, slip):
    script = tmp_path / "dots.py"
    script.write_text(DOTS.replace(*SLIPS[slip]) if slip else DOTS)
    hints = []
    for mend in ([], ["seconds"]):
        with launch(script, strict=False, mend=hints + mend) as app:
            app.click(5, 5)
            app.advance(1200)
            hints, count, errors = app.hints, len(app.shapes()), app.errors
        hints = [Hint("In other words.", **vars(hint)) for hint in hints]  # Only fields count.
    assert count == 3
    assert [error.kind for error in errors] == ([slip] if slip else [])


def test_an_error_says_in_fields_where_it_came_from(launch, tmp_path):
    script = tmp_path / "dots.py"
    script.write_text(DOTS.replace("self.start()  # Dot", "self.begin()"))
    app = launch(script, strict=False)
    app.click(5, 5)
    (error,) = app.errors
    assert error.trace == [("dots.py", 15, "Dot(self.canvas)"), ("dots.py", 7, "self.begin()")]
    assert (error.file, error.line, error.class_name) == ("dots.py", 7, "Dot")
