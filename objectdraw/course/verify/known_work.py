"""Plain `verify`: proving a lab's checks against its solution, skeleton and known attempts."""

from __future__ import annotations

import textwrap
from collections.abc import Callable

from objectdraw.checking.feedback.text import total
from objectdraw.checking.pool import grading_pool, keeping_checkers
from objectdraw.checking.results import Grade
from objectdraw.course.authoring.lab import Lab
from objectdraw.course.grading import grade_files, sandbox_for_own_work
from objectdraw.course.model_solution import FORMAT_1_STEP
from objectdraw.course.publishing.handout import handout_files
from objectdraw.course.verify.attempts import Attempt, attempts_of


@keeping_checkers()
def verify(lab: Lab, say: Callable[[str], None] = print) -> bool:
    """Grade each, and say whether it got just what it should."""
    handout_files(lab)  # Raises if a marker, a picture or a check is amiss.
    attempts = trials_of(lab)
    failures = 0
    with grading_pool() as pool:
        results = pool.map(lambda attempt: grade_attempt(lab, attempt), attempts)
        for attempt, result in zip(attempts, results, strict=True):
            surprises = surprises_in(attempt, result)
            failures += bool(surprises)
            say(f"{'WRONG' if surprises else 'ok':6}{attempt.name:36} {total(result)}")
            for surprise in surprises:
                say(textwrap.indent(surprise, " " * 8))
    if failures and lab.format == 1:
        say(FORMAT_1_STEP)
    say(f"{len(attempts) - failures} of {len(attempts)} were graded as they should be.")
    return not failures


def trials_of(lab: Lab) -> list[Attempt]:
    return [
        Attempt("solution", lab.model(), [], []),
        Attempt("skeleton", lab.skeleton(), [], []),
        *attempts_of(lab),
    ]


def grade_attempt(lab: Lab, attempt: Attempt) -> Grade:
    return grade_files(lab, attempt.files, sandbox_for_own_work(lab))


def surprises_in(attempt: Attempt, result: Grade) -> list[str]:
    if result.faults:
        return [result.fault, *(each.message for each in result.outcomes if each.is_our_fault)]
    if attempt.name == "skeleton":
        return _skeleton_surprises(attempt, result)
    expected = attempt.should_lose([outcome.check for outcome in result.outcomes])
    found = []
    for outcome in result.outcomes:
        if outcome.passed and outcome.check in expected:
            found.append(f"It should lose {outcome.check.id}, but passed it.")
        elif not outcome.passed and outcome.check not in expected:
            found.append(f"It lost {outcome.check.id}:\n{textwrap.indent(outcome.message, '  ')}")
    if attempt.name.startswith("right/") and not all(check.extra_credit for check in expected):
        found.append("A right attempt may lose only extra credit. Move it to wrong/.")
    if attempt.name.startswith("wrong/") and not expected:
        found.append("A wrong attempt needs a line that names what it loses: loses: test_name")
    feedback = "\n".join([*result.notes(), *(outcome.message for outcome in result.outcomes)])
    return found + [
        f"Its feedback lacks {text!r}." for text in attempt.says if text not in feedback
    ]


def _skeleton_surprises(attempt: Attempt, result: Grade) -> list[str]:
    found = ["It passes every check. Are the solution's markers missing?"] if result.passed else []
    for name, source in attempt.files.items():
        try:
            if name.endswith(".py"):
                compile(source, name, "exec", dont_inherit=True)
        except SyntaxError as error:
            found.append(f"Cutting the solution broke {name}, line {error.lineno}: {error.msg}.")
    return found
