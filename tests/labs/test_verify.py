"""Every bundled lab grades its solution, its skeleton and each known attempt as it should.

The replays of a wrong attempt show what they mark, beside the model.
"""

import pytest
from support.replays import flaws_in

from objectdraw.course import bundled
from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.grading import grade_files, sandbox_for_own_work
from objectdraw.course.model_solution import require_full_marks
from objectdraw.course.verify.attempts import attempts_of
from objectdraw.course.verify.known_work import surprises_in, trials_of

LABS = {name: find_lab(str(folder)) for name, folder in bundled.labs().items()}
TRIALS = {
    f"{name}/{each.name}": (lab, each) for name, lab in LABS.items() for each in trials_of(lab)
}


@pytest.mark.parametrize("name", TRIALS)
def test_graded_as_it_should_be(name):
    lab, attempt = TRIALS[name]
    sandbox, is_wrong = sandbox_for_own_work(lab), attempt.name.startswith("wrong/")
    grade = grade_files(lab, attempt.files, sandbox, replays=is_wrong)
    assert surprises_in(attempt, grade) == []
    if replayed := [outcome for outcome in grade.outcomes if outcome.replay]:
        require_full_marks(lab, sandbox).add_to(replayed)
        flaws = [(each.check.id, flaw) for each in replayed for flaw in flaws_in(each.replay)]
        assert flaws == []


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("boxball", 8, 15),
        ("click-button", 5, 8),
        ("crafting", 4, 8),
        ("chess", 3, 10),
        ("frogger", 4, 12),
    ],
)
def test_enough_known_attempts(name, right, wrong):
    kinds = [attempt.name.partition("/")[0] for attempt in attempts_of(LABS[name])]
    assert kinds.count("right") >= right
    assert kinds.count("wrong") >= wrong
