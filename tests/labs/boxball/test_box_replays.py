"""A replay's outline of the right place is one that the student can see, and should believe."""

from support.downloads import write

from objectdraw.checking.runner import Runner
from objectdraw.checking.sandbox.base import Sandbox
from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.verify.attempts import read_attempt

BOXBALL = find_lab("boxball")


def right_places(attempt, check, folder):
    write(read_attempt(BOXBALL, f"wrong/{attempt}").files, folder / "work")
    outcomes = Runner(BOXBALL, folder, Sandbox(), replays=True).run_checks()
    (replay,) = (each.replay for each in outcomes if each.check.id.endswith(check))
    return [mark["places"][0][1:] for mark in replay["marks"] if mark.get("expected")]


def test_a_slow_box_is_shown_where_one_second_should_have_taken_it(tmp_path):
    assert right_places("box-crawls", "test_box_speed", tmp_path) == [[260, 360, 320, 420]]


def test_a_ball_that_should_have_vanished_has_no_right_place(tmp_path):
    assert right_places("never-vanishes", "test_ball_vanishes", tmp_path) == []
