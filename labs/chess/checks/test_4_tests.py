"""Your own tests"""

import functools
import math
import re
from pathlib import Path

import pytest
from lab_values import coverage_goal, extra_coverage_goal
from trial import listed

# What notation.py held when it was handed out. A function that a student adds there counts.
GIVEN = (
    "square_name read_square read_move read_fen _read_fen_words _read_fields _read_rows _read_row"
)
MUTANTS = {  # For each function in mutants.py: the sign of a test for it, and what it does.
    "turn": (r"\.turn\b", "turn named nobody. Assert whose turn it is."),
    "move": ("piece_?at|legal_?moves", "piece_at was wrong. Play a move, and assert its result."),
    "refusal": ("raises|except", "play raised nothing. Assert that an illegal move is refused."),
    "mate": ("is_?checkmate", "is_checkmate missed a checkmate. Set one up, and assert it."),
    "stalemate": ("is_?stalemate", "is_stalemate missed a stalemate. Set one up, and assert it."),
}


@functools.cache  # One run serves both checks.
def run_tests(student, submission):
    """A test that fails may be right and the library wrong, which other checks have charged for."""
    given = {"chesslib/notation.py": GIVEN.split()}
    result = student.run_tests("tests", covering="chesslib", given=given, mutants="mutants.py")
    failing = {test.split("[")[0].split("::")[-1] for test in result.not_passed}
    for path in filter(Path.is_file, submission.glob("tests/**/*.py")):
        for function in path.read_text("utf-8", "replace").split("def "):
            name, _, body = function.partition("(")
            for mutant, (sign, _) in MUTANTS.items():
                result.noticed[mutant] |= name in failing and bool(re.search(sign, body, re.I))
    return result


@pytest.fixture
def result(submission, student, position):
    assert (submission / "tests").is_dir(), "There is no folder called tests beside chesslib."
    assert position().offered(), "There is too little to test so far: a new Game has no moves."
    return run_tests(student, submission)


def account(result, goal):
    """What the tests failed to notice, their coverage, those that did not count, and the gaps."""
    lines = [result.trouble or "No test passed. Tests go in files named tests/test_SOMETHING.py."]
    if result.passed and not result.trouble:
        lines = [
            f"Your passing tests reach {result.reached} of the {result.statements} statements in "
            f"chesslib, which is {100 * result.reached // max(result.statements, 1)}%. "
            f"The goal is {goal}%."
        ]
        if result.reached == result.reached_by_import:
            lines = ["Your passing tests reach nothing that importing chesslib does not."]
        elif missed := [
            f"  {MUTANTS[name][1]}" for name, seen in result.noticed.items() if not seen
        ]:
            lines[:0] = ["We broke your Game, and your tests came out the same when:", *missed]
    if result.not_passed:
        lines.append(f"These added no coverage ({len(result.not_passed)} in all):")
        lines += [f"  {test}: {reason}" for test, reason in result.not_passed.items()][:5]
    if gaps := [f"  {name}: {listed(x.missed)}" for name, x in result.files.items() if x.missed]:
        lines += ["Lines that no passing test reaches:", *gaps]
    return "\n".join(lines)


@pytest.mark.points(10)
def test_coverage(result, award):
    """Your passing tests cover {{coverage_goal}}% of chesslib, and notice when it is broken."""
    twentieths = sum(result.noticed.values()) * 20 / len(MUTANTS)
    share = math.floor(twentieths * result.progress_towards(coverage_goal)) / 20
    award(share, account(result, coverage_goal))


@pytest.mark.points(2, extra_credit=True)
def test_high_coverage(result):
    """Your passing tests cover {{extra_coverage_goal}}% of chesslib, and notice every break."""
    is_reached = result.progress_towards(extra_coverage_goal) == 1
    assert is_reached and all(result.noticed.values()), account(result, extra_coverage_goal)
