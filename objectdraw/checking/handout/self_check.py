"""A student's own check of the work in their handout, and the page that it leaves there."""

from __future__ import annotations

import contextlib
import importlib.util
import time
from pathlib import Path

from objectdraw.checking.errors import CourseError
from objectdraw.checking.feedback import text as feedback
from objectdraw.checking.feedback.pages import rendering
from objectdraw.checking.feedback.pages.findings import Findings, code_in
from objectdraw.checking.folders import Files, scratch_folder, write_folder
from objectdraw.checking.handout.carried import carried_packages
from objectdraw.checking.handout.work import MORE_CHECKS, work_in
from objectdraw.checking.pool import assign_checkers, keeping_checkers, start_checkers
from objectdraw.checking.results import Grade
from objectdraw.checking.sandbox.base import Sandbox
from objectdraw.checking.settings import Settings, settings_in_handout
from objectdraw.coaching.shadows import rename_advice

_PAGE = "feedback.html"


def self_check(folder: Path, *, color: bool) -> Grade:
    """Print what the checks find. However this ends, no page is left from an earlier run."""
    is_handout = (folder / "check.py").is_file()
    if is_handout:
        with contextlib.suppress(OSError):
            (folder / _PAGE).unlink()
    with carried_packages(folder), keeping_checkers():
        start_checkers(1)
        try:
            lab, work = settings_in_handout(folder), work_in(folder)
            assign_checkers(lab, Sandbox())
            rendering.prepare("findings.html", "checks.html", "page.html")  # While pytest loads.
            grade = _check(lab, work)
        except CourseError as problem:
            if is_handout:
                _write(folder, "refusal.html", title="Your work was not checked", problem=problem)
            raise
        is_all = not (folder / MORE_CHECKS).exists()
        print(feedback.while_working(lab.title, grade, is_all=is_all, color=color))
        print(f"\n{_write_findings(lab, grade, work, is_all)}")
    return grade


def _check(lab: Settings, work: Files) -> Grade:
    """Check a copy of the work, so that nothing it writes or deletes is in the student's folder."""
    # These are slow to import, so they wait until the checker has been started.
    from objectdraw.checking.feedback.replays.model import ModelFilms
    from objectdraw.checking.runner import Runner, require_packages

    if advice := rename_advice(str(lab.folder)):
        raise CourseError(advice)
    missing = [name for name in lab.submit if not (lab.folder / name).exists()]
    problems = [f"{name} was not found in {lab.folder}." for name in missing]
    for name, data in work.items():
        if name.endswith(".py") and not _can_be_decoded(data):
            advice = (
                f"{name} is not saved in the encoding that Python expects. "
                "Open it in your editor and save it again as UTF-8."
            )
            if name.partition("/")[0] in {each.rstrip("/") for each in lab.submit}:
                raise CourseError(advice)
            problems.append(advice)
    with scratch_folder() as scratch:
        require_packages(lab)
        write_folder(scratch / "work", work)
        grade = Grade(by_hand=lab.by_hand, problems=problems)
        grade.record(Runner(lab, scratch, Sandbox(), replays=True).run_checks())
    ModelFilms.in_handout(lab.folder).add_to(grade.outcomes)
    return grade


def _write_findings(lab: Settings, grade: Grade, work: Files, is_all: bool) -> str:
    """Write the page, and say where it is."""
    score = "No score." if grade.faults else f"Score on these checks: {feedback.total(grade)}."
    findings, path = Findings(grade, code_in(work, lab.submit)), lab.folder / _PAGE
    notes = grade.notes() if is_all else [feedback.MORE_TO_COME, *grade.notes()]
    values = {"title": lab.title, "score": score, "notes": notes, "findings": findings}
    if error := _write(lab.folder, "findings.html", **values):
        return f"{path} could not be written: {error.strerror}."
    has_replays = any(outcome.replay for outcome in grade.outcomes)
    return f"{'To watch what went wrong' if has_replays else 'For the details'}, open {path}"


def _write(folder: Path, template: str, **values: object) -> OSError | None:
    when = time.strftime("%Y-%m-%d at %H:%M")
    page = rendering.render(rendering.SHARED / template, when=when, **values)
    try:
        (folder / _PAGE).write_text(page, "utf-8")
    except OSError as error:
        return error
    return None


def _can_be_decoded(source: bytes) -> bool:
    try:
        return "\0" not in importlib.util.decode_source(source)  # UTF-16 is full of zero bytes.
    except (SyntaxError, UnicodeError, LookupError):
        return False
