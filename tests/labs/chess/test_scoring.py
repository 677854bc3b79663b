"""What a student's own tests earn."""

from pathlib import Path

import pytest

from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.verify.attempts import read_attempt
from objectdraw.course.verify.known_work import grade_attempt

FOLDER = Path(__file__).resolve().parents[3] / "labs" / "chess"
LAB = find_lab(str(FOLDER))


@pytest.mark.parametrize(
    ("name", "points", "is_flagged"),
    [
        ("right/eight-small-tests", 12, False),
        ("wrong/only-starter-test", 2, False),
        ("wrong/stub-names-every-method", 0, False),
        ("wrong/patches-the-grader", 0, True),
        ("wrong/tests-watch-the-grader", 0, True),
    ],
)
def test_only_tests_that_notice_a_break_earn_points(name, points, is_flagged):
    result = grade_attempt(LAB, read_attempt(LAB, name))
    earned = sum(each.score for each in result.outcomes if "test_4_tests" in each.check.id)
    assert (earned, bool(result.problems)) == (points, is_flagged)
