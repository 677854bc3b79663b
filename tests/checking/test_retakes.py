"""Filming a launch again, and finding the model's launch that matches it."""

from support.labs import folder_of
from support.sled import SLED, sled_lab

from objectdraw.checking.runner import Runner
from objectdraw.checking.sandbox.base import Sandbox
from objectdraw.course.lab import find_lab
from objectdraw.course.model import Model

RETAKEN = """
import pytest
from objectdraw.testing import launch

def watch(submission, x, meddle=lambda app: None):
    with launch(submission / "sled.py") as app:
        meddle(app)
        return app.watch(500, lambda: app.press(x, 90))

@pytest.fixture(scope="session")
def run(submission):
    with open(COUNT, "a") as file:
        file.write("x")
    if not (run := watch(submission, 100)).appeared:
        return watch(submission, 200)
    return run

@pytest.mark.points(1)
def test_shared(run):
    "It uses a fixture's run."
    assert not run.appeared

@pytest.mark.points(1)
def test_own(run, submission):
    "It makes three runs of its own."
    _, second, _ = [watch(submission, x) for x in (30, 60, 90)]
    assert not second.appeared, "The second."

@pytest.mark.points(1)
def test_meddling(submission):
    "It reaches into the program."
    run = watch(submission, 30, lambda app: app.canvas.set_background("yellow"))
    assert not run.appeared, "Meddled."
"""


def retaken(source, folder):
    """Each check's replay, and how often the student's shared run was made."""
    sled_lab(folder / "lab")
    count = folder / "count"
    folder_of(folder / "lab", {"checks/test_sled.py": f"COUNT = {str(count)!r}{RETAKEN}"})
    lab = find_lab(str(folder / "lab"))
    folder_of(folder / "scratch" / "work", {"sled.py": source})
    outcomes = Runner(lab, folder / "scratch", Sandbox(), replays=True).run_checks()
    runs = len(count.read_text())
    Model(lab, Sandbox()).add_to(outcomes)
    return {each.check.id.partition("::")[2]: each.replay for each in outcomes}, runs


def test_a_launch_filmed_from_its_log_is_as_if_its_check_had_run_again(tmp_path):
    from_log, runs = retaken(SLED, tmp_path / "a")
    assert runs == 1
    again, runs = retaken(f"open('score.txt', 'w').close()\n{SLED}", tmp_path / "b")
    assert runs == 3, "Once a file has been written, no launch can be filmed by itself."
    assert from_log == again
    assert [from_log[name]["actions"][0][2] for name in ("test_shared", "test_own")] == [100, 60]
    assert from_log["test_meddling"]["steps"][0][5][2] == "#ffff00"


def test_the_models_launch_is_found_though_the_students_program_was_launched_more(tmp_path):
    deaf_at_first = SLED.replace("Sled(point, self", "point.get_x() == 100 or Sled(point, self")
    replays, _ = retaken(deaf_at_first, tmp_path)
    assert replays["test_own"]["model"]["actions"] == replays["test_own"]["actions"]
