"""The moment at which a failed check's replay opens, and what it outlines."""

import pytest
from support.labs import folder_of
from support.sled import CHECKS, SLED, sled_lab

from objectdraw.checking.runner import Runner
from objectdraw.checking.sandbox.base import Sandbox
from objectdraw.course.model_solution import require_full_marks

STANDING = """
import pytest

from objectdraw.testing import Game, expect, role

sled = role("the sled", of="Sled")

@pytest.mark.points(1)
def test_slides(submission):
    "The sled slides."
    with Game(submission / "sled.py", sled).play() as run:
        run.press((100, 90))
        run.wait(2800)
    expect(run[sled]).to_move("right")
"""


def replays_of(source, folder, format=2, checks=CHECKS):
    lab = sled_lab(folder / "lab", format, checks)
    folder_of(folder / "scratch" / "work", {"sled.py": source})
    outcomes = Runner(lab, folder / "scratch", Sandbox(), replays=True).run_checks()
    if checks == CHECKS:
        require_full_marks(lab, Sandbox()).add_to(outcomes)
    return {each.check.id.partition("::")[2]: each.replay for each in outcomes if not each.passed}


@pytest.mark.parametrize("format", [1, 2])
def test_a_replay_opens_at_the_judged_moment_of_a_run_that_checks_share(tmp_path, format):
    replays = replays_of(SLED.replace("move(2, 0)", "move(7, 0)  # SECRET"), tmp_path, format)
    assert replays["test_sum"] is None
    place = replays["test_place"]
    assert (place["start"], place["moment"], place["end"]) == (2833, 5333, 7333)
    assert place["actions"] == [[5000, "pressed at (100, 90)", 100, 90]]
    marked, expected = place["marks"]
    assert (marked["label"], marked["places"][-1]) == ("the sled", [5260, 282, 90, 302, 110])
    assert expected == {"label": "", "places": [[5333, 166, 90, 186, 110]], "expected": True}
    model = place["model"]
    assert (model["start"], model["offset"], model["actions"]) == (2833, 0, place["actions"])
    assert sum(step[1][1] for step in model["steps"] if step[1] and step[0] <= 5333) == 166 - 100
    assert replays["test_stops"]["moment"] == 5260


def test_a_crash_is_the_moment_of_its_replay(tmp_path):
    source = SLED.replace(
        "self.body.move(2, 0)", "self.body.move(2, 0 / (self.body.get_x() - 110))"
    )
    replay = replays_of(source, tmp_path)["test_appears"]
    assert replay["moment"] == replay["crash"] == 5060


def test_a_thing_that_never_moves_is_shown_soon_after_it_appears(tmp_path):
    source = SLED.replace("self.start()", "pass")
    assert replays_of(source, tmp_path, checks=STANDING)["test_slides"]["moment"] == 1100
