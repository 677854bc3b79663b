"""Grading a whole class, from the download to the gradebook."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from objectdraw.checking.errors import CourseError
from objectdraw.checking.folders import scratch_folder
from objectdraw.checking.pool import assign_checkers, grading_pool, keeping_checkers
from objectdraw.checking.results import printable
from objectdraw.course import grading
from objectdraw.course.classroom.attempt import Attempt
from objectdraw.course.classroom.description import Description
from objectdraw.course.classroom.gradebook import fill_gradebook
from objectdraw.course.classroom.graded import GradedClass
from objectdraw.course.classroom.grader import Grader
from objectdraw.course.classroom.lateness import LatePolicy
from objectdraw.course.classroom.outputs import Outputs, Written
from objectdraw.course.intake.download import Download, open_download
from objectdraw.course.lab import Lab
from objectdraw.course.model import Model, require_full_marks
from objectdraw.course.proofreading import proofread

_MOST_NAMES_PRINTED = 20


@keeping_checkers()
def grade_class(
    lab: Lab,
    download: Path,
    out: Path,
    gradebook: Path | None,
    column: str | None,
    *,
    add: bool = False,
    late_penalty: str | None = None,
    due: str | None = None,
    no_sandbox: bool = False,
) -> bool:
    """Grade every student. Returns False if the grader broke for any of them.

    The gradebook, the penalty and the deadline are the last run's, unless they are given.
    """
    if out.resolve().is_relative_to(download.resolve()):
        raise CourseError(f"{out} is inside the download, and would be taken for a student's work.")
    lab = lab.read_once()
    proofread(lab)
    secret = [download, out, *filter(None, [gradebook])]
    sandbox = grading.sandbox_for(lab, *secret, is_waived=no_sandbox)
    assign_checkers(lab, sandbox)
    require_full_marks(lab, sandbox)
    checks = grading.list_checks(lab)
    before = GradedClass.open(out) if add else GradedClass.find(out)
    described = replace(
        before.lab if before else Description("", [], "", [], {}, "folders", {}),
        title=lab.title,
        submit=list(lab.submit),
        run=lab.run,
        checks=checks,
        by_hand=lab.by_hand,
    )
    described.late = LatePolicy(
        described.late.penalty if late_penalty is None else late_penalty,
        described.late.due if due is None else due,
    )
    _try_gradebook(gradebook, column, described, out)

    with open_download(download, lab.submit) as opened:
        sent = {student.student: student for student in opened.students}
        kept = _kept_attempts(before, add) if before else {}
        students = {key: attempt.student for key, attempt in kept.items()}
        if late_penalty or due:
            described.late.require_evidence([*students.values(), *opened.students])
        notes = _enrol(described, opened, {key: each.name for key, each in students.items()}, add)
        out.mkdir(0o700, parents=True, exist_ok=True)
        graded = GradedClass(out, described)
        graded.prepare_files()  # A mistyped row is better found now than after the grading.
        grader = Grader(lab, Model(lab, sandbox), graded, sent, set(kept), add, sandbox)
        with graded.outputs_lock:
            fresh = _grade_all(grader, list(described.names))
            described.notes = notes + _notes_on_grading(grader)
            if gradebook:
                described.keep_gradebook(gradebook, out)
            described.save(out)
            written = Outputs(graded).write()
    _summarise(written, fresh, out)
    return all(totals.score is not None for totals in written.class_totals)


def _try_gradebook(gradebook: Path | None, column: str | None, lab: Description, out: Path) -> None:
    """Settle the column, since a wrong file is better found now than after the grading."""
    export = gradebook or out / lab.gradebook
    if not gradebook and not export.is_file():
        if column:
            raise CourseError("--column goes with --gradebook.")
        return
    if gradebook or column:
        lab.column = column
    with scratch_folder() as scratch:
        fill_gradebook(export, [], scratch / "trial.csv", title=lab.title, column=lab.column)


def _kept_attempts(before: GradedClass, add: bool) -> dict[str, Attempt]:
    """What stays in the class whatever the download holds: everything, or what --add brought."""
    attempts = {student: Attempt.load(before.folder(student)) for student in before.lab.names}
    return {key: each for key, each in attempts.items() if each and (add or each.was_added)}


def _enrol(lab: Description, download: Download, kept: dict[str, str], add: bool) -> list[str]:
    """Put the download's students beside those who are kept, and return notes on that."""
    if kept and len({lab.system, download.system} - {"folders"}) > 1:
        raise CourseError(
            f"This download is from {download.system}, but the class is from {lab.system}, "
            "whose ids mean other people. Give another --out."
        )
    sent = {student.student: student.name for student in download.students}
    if download.system == "folders" and add:
        names = sent | kept  # A folder is named by the id alone.
    else:
        names, lab.system = kept | sent, download.system
    left = lab.names.keys() - names.keys()
    lab.former = {key: name for key, name in (lab.former | lab.names).items() if key not in names}
    lab.names = dict(sorted(names.items(), key=lambda pair: (pair[1].casefold(), pair[0])))
    notes = [f"{name} belongs to no student, and was not graded." for name in download.strays]
    if left:
        notes.append(
            f"This download lacks {len(left)} of the students who were in the class. Their marks "
            "are kept. To bring them back, grade their download again with --add."
        )
    return notes


def _grade_all(grader: Grader, students: list[str]) -> int:
    """Returns how many needed grading."""
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with (
        Progress(*columns, console=Console(stderr=True), refresh_per_second=2) as progress,
        grading_pool() as pool,
    ):
        bar = progress.add_task("Grading", total=len(students))

        def grade(student: str) -> bool:
            was_needed = grader.grade(student)
            progress.advance(bar)
            return was_needed

        return sum(pool.map(grade, students))


def _notes_on_grading(grader: Grader) -> list[str]:
    names, notes = grader.graded.lab.names, []
    if grader.kept_later:
        listed = ", ".join(f"{names[key]} ({key})" for key in sorted(grader.kept_later))
        notes.append(f"This download has earlier or empty attempts, which do not count: {listed}.")
    if grader.not_regraded:
        notes.append(
            f"{len(grader.not_regraded)} students keep their earlier results, since their work "
            "was not kept. To grade them afresh, give their download again with --add."
        )
    if not grader.sandbox.confines:
        notes.append("Submissions ran with no sandbox, so they could reach your files.")
    return notes


def _summarise(written: Written, fresh: int, out: Path) -> None:
    count = len(written.class_totals)
    flagged = [each for each in written.class_totals if each.flags]
    lines = [
        f"{count} student{'s' * (count != 1)}: "
        f"{fresh} graded, {count - fresh} unchanged, {len(flagged)} flagged.",
        *(f"  {each.student.name}: {each.flags[0]}" for each in flagged[:_MOST_NAMES_PRINTED]),
        *["  The report lists the rest."] * (len(flagged) > _MOST_NAMES_PRINTED),
        *written.changes,
        *written.notes,
        f"To mark, adjust and comment: objectdraw mark {out}",
        f"The grades are in {out / 'grades.csv'}, and the report is {out / 'index.html'}",
    ]
    print("\n".join(map(printable, lines)))
