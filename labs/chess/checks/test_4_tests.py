"""Your own tests"""

import functools

import pytest

# For each function in mutants.py: what it does, and the test that would notice.
BREAKS = {
    "turn": "turn named nobody. Assert whose turn it is.",
    "move": "piece_at was wrong. Play a move, and assert its result.",
    "refusal": "play raised nothing. Assert that an illegal move is refused.",
    "mate": "is_checkmate missed a checkmate. Set one up, and assert it.",
    "stalemate": "is_stalemate missed a stalemate. Set one up, and assert it.",
}
EXTRA_BREAKS = {
    "check": "in_check missed a check. Set one up, and assert it.",
    "false_mate": "is_checkmate was always true. Assert that some position is no checkmate.",
    "false_stalemate": "is_stalemate was always true. Assert that some position is no stalemate.",
}


@functools.cache  # One run serves both checks.
def run_tests(student):
    return student.run_tests("tests", mutants="mutants.py")


@pytest.fixture
def result(submission, student, position):
    assert (submission / "tests").is_dir(), "There is no folder called tests beside chesslib."
    assert position().offered(), "There is too little to test so far: a new Game has no moves."
    return run_tests(student)


def account(result, breaks):
    """What the tests failed to notice, and those that did not count."""
    lines = [result.trouble or "No test passed. Tests go in files named tests/test_SOMETHING.py."]
    if result.passed and not result.trouble:
        missed = [f"  {text}" for name, text in breaks.items() if not result.noticed[name]]
        lines = ["We broke your Game, and your tests still passed when:", *missed] if missed else []
    if result.not_passed:
        lines.append(
            f"These earned nothing, as they do not pass ({len(result.not_passed)} in all):"
        )
        lines += [f"  {test}: {reason}" for test, reason in result.not_passed.items()][:5]
    return "\n".join(lines)


@pytest.mark.points(10)
def test_coverage(result, award):
    """Your tests pass on your Game, and notice each of five ways to break it."""
    award(sum(result.noticed[name] for name in BREAKS) / len(BREAKS), account(result, BREAKS))


@pytest.mark.points(2, extra_credit=True)
def test_high_coverage(result):
    """Your tests notice three more ways to break your Game."""
    assert all(result.noticed.values()), account(result, BREAKS | EXTRA_BREAKS)
