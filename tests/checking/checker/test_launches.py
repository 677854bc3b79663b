"""Each run is made once: for its verdict and its replay, and for all checks that ask for it."""

import shutil

from support.labs import folder_of
from support.sled import SLED, sled_lab

from objectdraw.checking.runner import Runner
from objectdraw.checking.sandbox.base import Sandbox
from objectdraw.course.model_solution import require_full_marks

HEAD = """
import pytest
from objectdraw.testing import Game, expect, launch, role

def watch(submission, x, meddle=lambda app: None, **options):
    with launch(submission / "sled.py", **options) as app:
        meddle(app)
        return app.watch(500, lambda: app.press(x, 90))
"""
REPLAYED = """
@pytest.fixture(scope="session")
def run(submission):
    if not (run := watch(submission, 100)).appeared:
        return watch(submission, 200)
    return run

@pytest.mark.points(1)
def test_first(run):
    "It makes the fixture's run."

@pytest.mark.points(1)
def test_unnamed(run):
    "It uses that run, and its statement names none."
    speed = run.appeared[0].path.speed
    assert speed < 300, "Too fast."

@pytest.mark.points(1)
def test_own(run, submission):
    "It makes three runs of its own."
    game = Game(submission / "sled.py", sled := role("the sled", of="Sled"))
    _, second, _ = [game.after("press", (x, 90)) for x in (30, 60, 90)]
    expect(second.run[sled]).to_move(speed=200)
"""
SHARED = """
@pytest.mark.points(1)
@pytest.mark.parametrize("again", range(3))
def test_same(submission, again):
    "Each spoils what it was given."
    run = watch(submission, 100, lambda app: app.texts().append("spoiled"))
    assert run.appeared[0].path.speed == pytest.approx(200) and len(run.record.actions) == 1
    run.things.clear(), run.record.actions.clear()
"""
OTHERS = """
@pytest.mark.points(1)
def test_further(submission):
    "It goes on from the shared run, and knows the same sled."
    with launch(submission / "sled.py") as app:
        assert "spoiled" not in app.texts()
        (sled,) = app.watch(500, lambda: app.press(100, 90)).appeared
        assert app.track(sled, 10).start.left == sled.path.end.left

@pytest.mark.points(1)
def test_looking_back(submission):
    "It asks something new of a shared run that is over, while another is going."
    first = watch(submission, 100, lambda app: app.texts())
    with launch(submission / "sled.py", seed=1) as app:
        app.advance(7)
        assert (first.app.now, app.now) == (500, 7)

@pytest.mark.points(1)
def test_meddling(submission):
    "It reaches into the program."
    run = watch(submission, 100, lambda it: [it.texts(), it.canvas.set_background("yellow")])
    assert run.record.steps[0].surround.background == "#ffff00"
"""


def checked(checks, source, folder):
    """The lab, each check's outcome, and how often the program was started."""
    lab = sled_lab(folder / "lab", 2, HEAD + checks)
    shutil.rmtree(lab.checks / "hidden")
    counting = f"with open({str(folder / 'count')!r}, 'a') as file: file.write('x')\n"
    folder_of(folder / "scratch" / "work", {"sled.py": counting + source})
    outcomes = Runner(lab, folder / "scratch", Sandbox(), replays=True).run_checks()
    by_name = {each.check.id.partition("::")[2]: each for each in outcomes}
    return lab, by_name, len((folder / "count").read_text())


def test_replays_come_from_the_judged_runs_and_find_the_model_s(tmp_path):
    deaf_at_first = SLED.replace("Sled(point, self", "point.get_x() == 100 or Sled(point, self")
    source = deaf_at_first.replace("move(2, 0)", "move(7, 0)")
    lab, outcomes, runs = checked(REPLAYED, source, tmp_path)
    assert runs == 6
    require_full_marks(lab, Sandbox()).add_to(outcomes.values())
    unnamed, own = outcomes["test_unnamed"].replay, outcomes["test_own"].replay
    assert (unnamed["actions"][0][2], own["actions"][0][2]) == (200, 60)
    assert own["model"]["actions"] == own["actions"]


def test_checks_that_ask_for_the_same_run_share_it_and_nothing_else(tmp_path):
    _, outcomes, runs = checked(SHARED, SLED, tmp_path / "a")
    assert ([each.message for each in outcomes.values()], runs) == ([""] * 3, 1)
    _, outcomes, _ = checked(SHARED + OTHERS, SLED, tmp_path / "b")
    assert [each.message for each in outcomes.values()] == [""] * 6


def test_a_run_that_writes_a_file_or_prints_is_not_shared(tmp_path):
    for number, line in enumerate(["open('score.txt', 'w').close()", "print('hello')"]):
        assert checked(SHARED, f"{line}\n{SLED}", tmp_path / str(number))[2] == 3
