"""Finding mistakes in a lab's folder that would silently give away answers or cost marks."""

from __future__ import annotations

import fnmatch
import re
from collections.abc import Iterator

from objectdraw.checking.errors import CourseError
from objectdraw.coaching.spelling import did_you_mean
from objectdraw.course.authoring.lab import Lab

_A_CHECK = re.compile(rb"^\s*@(pytest\.)?mark\.points\(", re.MULTILINE)


def proofread(lab: Lab) -> None:
    if slips := [*_in_submit(lab), *_in_checks(lab)]:
        raise CourseError("\n".join(slips))


def _in_submit(lab: Lab) -> Iterator[str]:
    """Find misspelt names, which would make the grader use the skeleton's file for everyone."""
    present = {"".join(name.partition("/")[:2]) for name in lab.model()}
    for name in lab.submit:
        if not present & {name, f"{name}/"}:
            yield (
                f"The submit line of lab.ini names {name}, but {lab.folder / 'solution'} has no "
                f"such file or folder.{did_you_mean(name, sorted(present))}"
            )


def _in_checks(lab: Lab) -> Iterator[str]:
    for name, data in lab.all_checks().items():
        *folders, file = name.split("/")
        if folders[:1] != ["hidden"] and "hidden" in "/".join(folders).lower():
            yield f"checks/{name} would be handed out. Move it to checks/hidden/, spelt just so."
        is_run = fnmatch.fnmatch(file, "test_*.py") or file.endswith("_test.py")
        if file.endswith(".py") and not is_run and _A_CHECK.search(data):
            yield f"The checks in checks/{name} would never run. Rename it test_{file}."
