"""A small animated lab, for the tests of replays."""

from support.labs import folder_of

from objectdraw.course.authoring.lab import find_lab

SLED = """
from objectdraw import *

class Sled(ActiveObject):
    def __init__(self, point, canvas):
        self.body = FilledRect(point, 20, 20, canvas)
        self.body.set_color(Color(200, 0, 0))
        self.start()

    def run(self):
        # BEGIN SOLUTION
        # STARTER: pass
        while self.body.get_x() < 280:
            self.pause(10)
            self.body.move(2, 0)
        # END SOLUTION

class Hill(FrameWindowController):
    def begin(self):
        self.resize(400, 200)
        Text("Snow", 5, 5, self.canvas)

    def on_mouse_press(self, point):
        Sled(point, self.canvas)

Hill().start_controller()
"""
CHECKS = """
import pytest
from objectdraw.testing import Game, expect, role

sled = role("the sled", of="Sled")

@pytest.fixture(scope="session")
def run(submission):
    with Game(submission / "sled.py", sled).play() as run:
        run.wait(4900)
        run.press((100, 90))
        run.wait(3900)
    return run

@pytest.mark.points(1)
def test_appears(run):
    "A press makes a sled."
    expect(run).to_run_cleanly()
    assert run[sled].path.moved

@pytest.mark.points(1)
def test_place(run):
    "After 333 ms it is at 166."
    expect(run.at(5333)[sled]).to_be_at(left=166)

@pytest.mark.points(1)
def test_stops(run):
    "It stops at 280."
    expect(run[sled].end).to_be_at(left=280, slack=0)

@pytest.mark.points(1)
def test_sum():
    "Sums need no window."
    assert "SECRET" not in open("sled.py").read()
"""
HIDDEN = """
import pytest

@pytest.mark.points(1)
def test_unseen(launch, submission):
    "A hidden check."
    launch(submission / "sled.py").press(77, 66)
"""


def sled_lab(folder, format=2, checks=CHECKS):
    files = {
        "lab.ini": f"[lab]\nformat = {format}\ntitle = Sled\nsubmit = sled.py\nrun = sled.py\n",
        "handout.md": "# Sled\n",
        "solution/sled.py": SLED,
        "checks/test_sled.py": checks,
        "checks/hidden/test_hidden.py": HIDDEN,
    }
    return find_lab(str(folder_of(folder, files)))
