"""A student's own check of the work in their handout."""

from __future__ import annotations

from pathlib import Path

from objectdraw.checking.errors import CourseError
from objectdraw.checking.folders import Files, read_folder, scratch_folder, write_folder
from objectdraw.checking.results import Grade
from objectdraw.checking.runner import Runner, require_packages
from objectdraw.checking.settings import Settings
from objectdraw.coaching.shadows import rename_advice

_NOT_THE_STUDENTS = ("objectdraw", "checks", "check.py", "handout.md", "handout.html")


def self_check(lab: Settings) -> Grade:
    """Check a copy of the work, so that nothing it writes or deletes is in the student's folder."""
    if advice := rename_advice(str(lab.folder)):
        raise CourseError(advice)
    require_packages(lab)
    missing = [name for name in lab.submit if not (lab.folder / name).exists()]
    problems = [f"{name} was not found in {lab.folder}." for name in missing]
    with scratch_folder() as scratch:
        write_folder(scratch / "work", work_in(lab.folder))
        grade = Grade(by_hand=lab.by_hand, problems=problems)
        grade.record(Runner(lab, scratch).run_checks())
    return grade


def work_in(folder: Path) -> Files:
    environments = [sign.parent.name for sign in folder.glob("*/pyvenv.cfg")]
    return read_folder(folder, skip=(*_NOT_THE_STUDENTS, *environments))
