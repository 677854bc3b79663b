"""A student's own check of the work in their handout."""

from __future__ import annotations

import importlib.util

from objectdraw.checking.carried import carried_packages
from objectdraw.checking.errors import CourseError
from objectdraw.checking.feedback import total
from objectdraw.checking.folders import scratch_folder, write_folder
from objectdraw.checking.pages.feedback import code_in, feedback_page
from objectdraw.checking.pages.markup import tag
from objectdraw.checking.replays.model import add_models, films_in_handout
from objectdraw.checking.results import Grade
from objectdraw.checking.runner import Runner, require_packages
from objectdraw.checking.settings import Settings
from objectdraw.checking.work import work_in
from objectdraw.coaching.shadows import rename_advice


def self_check(lab: Settings) -> Grade:
    """Check a copy of the work, so that nothing it writes or deletes is in the student's folder."""
    if advice := rename_advice(str(lab.folder)):
        raise CourseError(advice)
    missing = [name for name in lab.submit if not (lab.folder / name).exists()]
    problems = [f"{name} was not found in {lab.folder}." for name in missing]
    work = work_in(lab.folder)
    for name, data in work.items():
        if name.endswith(".py") and not _can_be_decoded(data):
            advice = (
                f"{name} is not saved in the encoding that Python expects. "
                "Open it in your editor and save it again as UTF-8."
            )
            if name.partition("/")[0] in {each.rstrip("/") for each in lab.submit}:
                raise CourseError(advice)
            problems.append(advice)
    with carried_packages(lab.folder), scratch_folder() as scratch:
        require_packages(lab)
        write_folder(scratch / "work", work)
        grade = Grade(by_hand=lab.by_hand, problems=problems)
        grade.record(Runner(lab, scratch, replays=True).run_checks())
    add_models(grade.outcomes, films_in_handout(lab.folder))
    return grade


def write_feedback(lab: Settings, grade: Grade) -> str:
    """Write feedback.html, and say where it is."""
    score = "No score." if grade.faults else f"Score on these checks: {total(grade)}."
    notes = [tag("li", note) for note in grade.notes()]
    top = [tag("h1", lab.title), tag("p.score", score), tag("ul", *notes)]
    page = feedback_page(lab.title, grade, code_in(work_in(lab.folder), lab.submit), top=top)
    path = (lab.folder / "feedback.html").resolve()
    try:
        path.write_text(page, "utf-8")
    except OSError as error:
        return f"{path} could not be written: {error.strerror}."
    has_replays = any(outcome.replay for outcome in grade.outcomes)
    return f"{'To watch what went wrong' if has_replays else 'For the details'}, open {path}"


def _can_be_decoded(source: bytes) -> bool:
    try:
        return "\0" not in importlib.util.decode_source(source)  # UTF-16 is full of zero bytes.
    except (SyntaxError, UnicodeError, LookupError):
        return False
