"""A lab's model solution: grading it before anybody else, and keeping that run for replays."""

from __future__ import annotations

import contextlib
import textwrap
from dataclasses import replace

from objectdraw.checking.errors import GraderFault
from objectdraw.checking.feedback.replays.model import ModelFilms
from objectdraw.checking.folders import cache_folder
from objectdraw.checking.sandbox.base import Sandbox
from objectdraw.checking.values import numbers_as_text
from objectdraw.course.authoring.lab import Lab
from objectdraw.course.authoring.retired import refuse_retired_names
from objectdraw.course.files import write_atomically
from objectdraw.course.grading import grade_files
from objectdraw.course.stamps import lab_stamp, stamp_of

FORMAT_1_STEP = (
    "This lab's lab.ini lacks `format = 2`, so its checks may expect to share a process with the "
    'student\'s code. See "Checks run apart from the submission" in CHANGELOG.md.'
)


def require_full_marks(lab: Lab, sandbox: Sandbox) -> ModelFilms:
    """Raise GraderFault unless the model gets every point. A pass is remembered by its stamp."""
    model = lab.model()
    refuse_retired_names(lab.all_checks(), model)
    stamp = stamp_of(model, lab_stamp(lab, sandbox), sandbox.name)
    with contextlib.suppress(OSError, RuntimeError, ValueError, EOFError):
        return ModelFilms.unpacked((cache_folder() / "models" / stamp).read_bytes())
    grade = grade_files(replace(lab, is_model=True), model, sandbox)
    lost = [
        f"{each.check.id}: {each.check.title}\n{textwrap.indent(each.message, '    ')}"
        for each in grade.outcomes
        if not each.passed
    ]
    if grade.fault or lost:
        verdict = (
            "The lab's own solution does not get every point, so no score can be trusted. "
            "That is the lab's fault: mend its checks or its solution."
        )
        step = FORMAT_1_STEP if lab.format == 1 and lost else ""
        advice = numbers_as_text(lab.values) if lost else []
        raise GraderFault("\n".join(filter(None, [verdict, grade.fault, *lost, *advice, step])))
    films = ModelFilms({each.check.id: each.films for each in grade.outcomes})
    with contextlib.suppress(OSError, RuntimeError):
        write_atomically(cache_folder() / "models" / stamp, films.packed(films.by_check))
    return films
