"""A lab's model solution: grading it before anybody else, and filming it for replays."""

from __future__ import annotations

import contextlib
import textwrap
from collections.abc import Collection, Sequence

from objectdraw.checking.errors import GraderFault
from objectdraw.checking.folders import cache_folder, scratch_folder, write_folder
from objectdraw.checking.replays.camera import Film
from objectdraw.checking.replays.model import Films, add_models
from objectdraw.checking.results import Outcome
from objectdraw.checking.runner import Runner
from objectdraw.checking.sandbox.base import Sandbox
from objectdraw.checking.values import numbers_as_text
from objectdraw.course.grading import grade_files
from objectdraw.course.lab import Lab
from objectdraw.course.stamps import lab_stamp, stamp_of

FORMAT_1_STEP = (
    "This lab's lab.ini lacks `format = 2`, so its checks may expect to share a process with the "
    'student\'s code. See "Checks run apart from the submission" in CHANGELOG.md.'
)


def require_full_marks(lab: Lab, sandbox: Sandbox) -> None:
    """Raise GraderFault unless the model gets every point. A pass is remembered by its stamp."""
    model = lab.model()
    stamp = stamp_of(model, lab_stamp(lab, sandbox), sandbox.name)
    with contextlib.suppress(OSError, RuntimeError):
        if (cache_folder() / "models" / stamp).exists():
            return
    grade = grade_files(lab, model, sandbox)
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
    with contextlib.suppress(OSError, RuntimeError):
        write_folder(cache_folder() / "models", {stamp: b""})


class Model:
    """Each check is filmed when it is first asked for.

    Any thread may ask. Two that ask at once both film, which is no slower than one waiting.
    """

    def __init__(self, lab: Lab, sandbox: Sandbox) -> None:
        self._lab = lab
        self._sandbox = sandbox
        self._films: dict[str, list[Film | None]] = {}

    def add_to(self, outcomes: Sequence[Outcome]) -> None:
        """Put the model's replay beside each of a student's."""
        filmed = dict.fromkeys(each.replay["check"] for each in outcomes if each.replay)
        add_models(outcomes, self.films_of(filmed))

    def films_of(self, checks: Collection[str]) -> Films:
        if missing := [check for check in checks if check not in self._films]:
            with scratch_folder() as scratch, self._lab.with_utf8_checks() as lab:
                write_folder(scratch / "work", lab.model())
                self._films |= Runner(lab, scratch, self._sandbox).film_checks(missing)
        return {check: self._films[check] for check in checks}
