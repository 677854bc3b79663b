"""What kind each hint is, and the hint for a script that never starts its controller."""

import pytest
from support.programs import script
from support.shell import python

from objectdraw.testing import Hint, launch

BALL = "class Ball(ActiveObject):\n    def run(self): pass\n"
EVENTS = "class Events(WindowController):\n    pass\n"
START = "\nEvents().start_controller()"


@pytest.mark.parametrize(
    ("source", "kind"),
    [
        (EVENTS, "no-window"),
        (BALL + "Ball()", "never-started"),
        (BALL + "Ball().run()", "run-called-directly"),
        ("class Ball(ActiveObject): pass\nBall().start()", "no-run-method"),
        (EVENTS + "    def on_mouse_pres(self, point): pass" + START, "misspelled-handler"),
        (EVENTS + "    def on_mouse_press(self): pass" + START, "handler-parameters"),
    ],
)
def test_a_hint_is_a_string_with_a_kind_and_a_file(write, source, kind):
    with launch(write(script(source), "game.py")) as app:
        (hint,) = app.hints
        assert app.hints == [str(hint)]
    assert isinstance(hint, Hint)
    assert (hint.kind, hint.file) == (kind, "game.py")


@pytest.mark.parametrize(
    "source",
    [
        EVENTS,
        EVENTS + "Events().start_controller",
        EVENTS + "Events()\nclass Other(WindowController): pass",
        "from elsewhere import Events\nEvents()",
    ],
)
def test_a_script_that_never_starts_its_controller_is_told_the_line(write, source):
    write(script(EVENTS), "elsewhere.py")
    result = python(write(script(source), "events.py"))
    assert (result.returncode, result.stdout) == (0, "")
    assert result.stderr == (
        "Hint: events.py ended without opening a window, because Events was never started. "
        "End the file with this line, parentheses and all: Events().start_controller()\n"
    )


@pytest.mark.parametrize(
    "source",
    [
        EVENTS + "1 / 0",
        EVENTS + "sys.exit()",
        "import elsewhere",
        EVENTS + "from objectdraw.testing import launch\nlaunch(Events).stop()",
        EVENTS + "import pytest",
    ],
)
def test_no_hint_after_a_crash_an_import_or_a_test(write, source):
    write(script(EVENTS, "Events()"), "elsewhere.py")
    assert "Hint" not in python(write(script(source))).stderr
