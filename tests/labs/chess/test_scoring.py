"""What a student's own tests earn, and what one mistake costs."""

import ast
from pathlib import Path

import pytest

from objectdraw.course.attempts import attempts_of
from objectdraw.course.lab import find_lab
from objectdraw.course.verify import grade_attempt

FOLDER = Path(__file__).resolve().parents[3] / "labs" / "chess"
LAB = find_lab(str(FOLDER))


@pytest.mark.parametrize(
    ("name", "points"), [("only-starter-test", 2), ("tests-assert-nothing", 0)]
)
def test_coverage_alone_earns_few_of_the_ten_points(name, points):
    (attempt,) = [each for each in attempts_of(LAB) if each.name == f"wrong/{name}"]
    (outcome,) = [x for x in grade_attempt(LAB, attempt).outcomes if "test_coverage" in x.check.id]
    assert outcome.score == points


def test_the_list_of_given_functions_matches_the_file():
    notation = ast.parse((FOLDER / "solution/chesslib/notation.py").read_bytes())
    checks = ast.parse((FOLDER / "checks/test_4_tests.py").read_bytes())
    values = {x.targets[0].id: x.value for x in checks.body if isinstance(x, ast.Assign)}
    functions = {node.name for node in ast.walk(notation) if isinstance(node, ast.FunctionDef)}
    assert functions == set(values["GIVEN"].value.split())
