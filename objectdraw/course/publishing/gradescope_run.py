"""What run_autograder runs on Gradescope: gradescope_run LAB SUBMISSION RESULTS SECONDS.

The student reads results.json at once, and only the staff see what is printed.
"""

from __future__ import annotations

import sys
from dataclasses import replace
from pathlib import Path
from time import monotonic

from objectdraw.checking.errors import CourseError
from objectdraw.checking.feedback import text as feedback
from objectdraw.checking.results import Grade
from objectdraw.course import grading
from objectdraw.course.authoring.lab import Lab, find_lab

_MEMORY_MB = 500  # Gradescope ends a run at 768 MB, and the grader's own processes need the rest.
BROKE = "The grader broke, so this score is not final. It is not your fault: tell your instructor."
_DOUBT = "The grader broke there, or could not be sure. Tell your instructor."


def within_limits(lab: Lab) -> Lab:
    return replace(lab, memory_mb=min(lab.memory_mb, _MEMORY_MB))


def main(folder: str, submission: str, results: str, seconds: str) -> None:
    """The model is not here to go first. It did so when the autograder was built."""
    deadline = monotonic() + float(seconds)
    try:
        lab = within_limits(find_lab(folder))
        # Gradescope puts the student's earlier results, hidden checks and all, beside that folder.
        sandbox = grading.sandbox_for(lab, Path(results), *Path(results).parent.glob("*.json"))
        grade = grading.grade(lab, Path(submission), sandbox, deadline=deadline)
    except CourseError as error:
        grade = Grade(fault=str(error))
    print(feedback.after_grading("For the staff", grade))
    grading.save(_for_the_student(grade), Path(results))


def _for_the_student(grade: Grade) -> Grade:
    """With a score, without which Gradescope shows nothing, and no word from a hidden check."""
    own = Grade()
    own.record(grade.outcomes)
    problems = [problem for problem in grade.problems if problem not in own.problems]
    shown = replace(grade, fault="", problems=[BROKE] * bool(grade.faults) + problems)
    outcomes = [replace(each, is_our_fault=False) for each in grade.outcomes]
    for outcome in outcomes:
        if outcome.check.hidden and outcome.doubts:
            outcome.doubts = [_DOUBT]
    shown.record(outcomes)
    return shown


if __name__ == "__main__":
    main(*sys.argv[1:])
