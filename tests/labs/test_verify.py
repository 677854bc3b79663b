"""Every bundled lab grades its solution, its skeleton and each known attempt as it should."""

import pytest

from objectdraw.course import bundled
from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.verify.attempts import attempts_of
from objectdraw.course.verify.surprises import grade_attempt, surprises_in, trials_of

LABS = {name: find_lab(str(folder)) for name, folder in bundled.labs().items()}
TRIALS = {
    f"{name}/{each.name}": (lab, each) for name, lab in LABS.items() for each in trials_of(lab)
}


@pytest.mark.parametrize("name", TRIALS)
def test_graded_as_it_should_be(name):
    lab, attempt = TRIALS[name]
    assert surprises_in(attempt, grade_attempt(lab, attempt)) == []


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
