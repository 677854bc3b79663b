"""A loop with no pause is let off only if it reads shapes while another object moves them."""

import textwrap

import pytest

from objectdraw.testing import launch

GAME = """\
from objectdraw import *

class Faller(ActiveObject):
    def run(self):
        while True:
            self.pause(4)
            dot.move(0, 5)

    def height(self):
        return dot.get_y()

class Referee(ActiveObject):
    def run(self):
{loop}
        Text(f"at {{dot.get_y():g}} after {{self.get_time():.0f}}", 0, 0, canvas)

class Game(WindowController):
    def begin(self):
        global canvas, dot, floor, faller
        canvas = self.canvas
        dot, floor = FilledOval(50, 0, 10, 10, canvas), FilledRect(0, 207, 400, 9, canvas)
        faller = Faller()
        {start}

Game().start_controller()
"""


def outcome(write, loop, start="faller.start(); Referee().start()"):
    path = write(GAME.format(loop=textwrap.indent(loop, 8 * " "), start=start))
    with launch(path, strict=False, cpu_seconds=0.01) as app:
        app.advance(1000)
        errors = [(error.kind, error.line) for error in app.errors]
        return app.texts(), errors, [hint.kind for hint in app.hints]


@pytest.mark.parametrize(
    "loop",
    [
        "while dot.getY() < 200:\n    pass",
        "while dot.get_y() != 200:\n    pass",
        "while not dot.overlaps(floor):\n    continue",
        "while faller.height() < canvas.get_height() / 2:\n    pass",
        "while not dot.contains(Location(55, 205)):\n    pass",
        "while True:\n    y = dot.get_location().get_y()\n    if abs(y) >= 200:\n        break",
        "while not any(dot.overlaps(each) for each in [floor] * 20):\n    pass",
    ],
)
def test_a_loop_that_waits_sees_the_very_move_that_ends_it(write, loop):
    assert outcome(write, loop) == (["at 200 after 160"], [], ["no-pause"])


def test_several_objects_may_wait_at_once(write):
    start = "Referee().start(); faller.start(); Referee().start()"
    texts, errors, _ = outcome(write, "while dot.get_y() < 200:\n    pass", start)
    assert (texts, errors) == (["at 200 after 160"] * 2, [])


def test_a_long_wait_costs_no_steps(write):
    assert outcome(write, "while dot.get_y() > -1:\n    pass") == ([], [], ["no-pause"])


@pytest.mark.parametrize(
    "loop",
    [
        "while True:\n    pass",
        "while dot.get_y() < 200:\n    dot.move(0, -1)",
        "while dot.get_y() < 200:\n    print(end='')",
        "while dot.get_y() < 200:\n    Color(0, 0, 0)",
        "while faller.is_alive():\n    pass",
    ],
)
def test_other_loops_are_errors(write, loop):
    assert outcome(write, loop) == ([], [("endless", 14)], [])


def test_waiting_for_nobody_is_an_error(write):
    _, errors, _ = outcome(write, "while dot.get_y() < 200:\n    pass", "Referee().start()")
    assert errors == [("endless", 14)]


def test_honest_reading_takes_no_time(write):
    loop = "for _ in range(4000):\n    dot.get_y()"
    assert outcome(write, loop) == (["at 0 after 0"], [], [])
