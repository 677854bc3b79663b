"""Grading a whole class, from the download to the gradebook."""

from __future__ import annotations

import contextlib
import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import filelock

from objectdraw.checking.errors import CourseError
from objectdraw.checking.pool import assign_checkers, keeping_checkers
from objectdraw.checking.results import printable
from objectdraw.checking.sandbox.base import Sandbox
from objectdraw.course import grading
from objectdraw.course.authoring.lab import Lab
from objectdraw.course.authoring.proofreading import proofread
from objectdraw.course.classroom import refusals
from objectdraw.course.classroom.description import Description
from objectdraw.course.classroom.downloads import Downloads, KeptDownload
from objectdraw.course.classroom.graded import GradedClass
from objectdraw.course.classroom.grader import Grader
from objectdraw.course.classroom.scores.lateness import LatePolicy
from objectdraw.course.model_solution import require_full_marks
from objectdraw.course.outputs.writing import Outputs, Written
from objectdraw.course.report import similar
from objectdraw.course.stamps import lab_stamp

_MOST_NAMES_PRINTED = 20
_UNCONFINED = "Submissions ran with no sandbox, so they could reach your files."


@dataclass(frozen=True)
class Options:
    """Those of `grade --class`. The first five stay as they were last time, unless given."""

    gradebook: Path | None = None
    column: str | None = None
    scale: bool | None = None
    late_penalty: str | None = None
    due: str | None = None
    add: bool = False
    drop: Path | None = None
    partial: bool = False
    same_lab: bool = False
    no_sandbox: bool = False


@keeping_checkers()
def grade_class(lab: Lab, download: Path | None, out: Path, options: Options) -> bool:
    """Grade every student. Returns False if the grader broke for any of them."""
    refusals.refuse_misplaced(out, lab, download)
    lab = lab.read_once()
    proofread(lab)
    secret = filter(None, [download, out, options.gradebook])
    sandbox = grading.sandbox_for(lab, *secret, is_waived=options.no_sandbox)
    assign_checkers(lab, sandbox)
    model = require_full_marks(lab, sandbox)
    if options.add or options.drop or not download:
        GradedClass.open(out)  # It refuses if there is no class.
    with _taking_turns(out):
        found = GradedClass.find(out)
        before = found.lab if found else Description()
        graded = GradedClass(out, _describe(lab, sandbox, before, options), Downloads(out))
        _enrol(graded, before, lab, download, options)
        _choose_column(graded, options)
        graded.typed()
        grader = Grader(lab, graded, sandbox, model)
        # Every refusal comes before this line, and every change after it.
        with graded.outputs_lock:
            if options.gradebook:
                graded.lab.keep_gradebook(options.gradebook, out)
            graded.lab.save(out)
            graded.downloads.save()
            graded.prepare_files()
            for student in before.names.keys() - graded.lab.names.keys():
                grader.clear(student)
            grader.grade_all()
            graded.lab.doubted = refusals.doubted_work(graded, lab)
            similar.compare(lab, graded)
            graded.lab.is_finished = True
            graded.lab.save(out)
            written = Outputs(graded).write(partial=options.partial)
    _summarise(written, len(grader.ungraded), out)
    return all(totals.score is not None for totals in written.class_totals)


@contextlib.contextmanager
def _taking_turns(out: Path) -> Iterator[None]:
    out.mkdir(0o700, parents=True, exist_ok=True)
    lock = filelock.FileLock(out / ".grading.lock")
    try:
        held = lock.acquire(timeout=0)
    except filelock.Timeout:
        print(f"Waiting for another objectdraw, which is grading {out}.", file=sys.stderr)
        held = lock.acquire()
    with held:
        try:
            yield
        finally:
            Downloads(out).remove_other_files()


def _describe(lab: Lab, sandbox: Sandbox, before: Description, options: Options) -> Description:
    grader = lab_stamp(lab, sandbox)
    is_unchanged = grader == before.grader
    return replace(
        before,
        title=lab.title,
        folder=lab.folder.resolve().name,
        values={name: repr(value) for name, value in lab.values.items()},
        submit=list(lab.submit),
        run=lab.run,
        checks=before.checks if is_unchanged else grading.list_checks(lab),
        by_hand=lab.by_hand,
        grader=grader,
        notes=[] if sandbox.confines else [_UNCONFINED],
        is_finished=False,
        rival_scores=before.rival_scores if is_unchanged else {},
        late=LatePolicy(
            before.late.penalty if options.late_penalty is None else options.late_penalty,
            before.late.due if options.due is None else options.due,
        ),
    )


def _enrol(
    graded: GradedClass, before: Description, lab: Lab, path: Path | None, options: Options
) -> None:
    """Add and drop downloads, and work out from them who is in the class."""
    described, downloads = graded.lab, graded.downloads
    if not options.same_lab:
        refusals.refuse_another_lab(before, described)
    if options.drop:
        downloads.drop(options.drop, lab, described.grader)
    if given := path and downloads.read(path, lab, described.grader):
        refusals.refuse_stray_work(given)
        replaced = downloads.replaced_by(given)
        if downloads.add(given) and not options.same_lab:
            refusals.refuse_another_lab(before, described, replaced)
            refusals.refuse_another_assignment(given, downloads, lab)
    if not downloads.kept:
        raise CourseError("The class would have no download. Give the right one, after the lab.")
    everyone = described.former | described.names
    described.system = downloads.system
    described.names = {key: each.student.name for key, each in graded.timelines.items()}
    described.former = {key: everyone[key] for key in everyone if key not in described.names}
    described.notes += _notes_on(given, graded) if given else []
    if options.late_penalty or options.due:
        described.late.require_evidence([each.student for each in graded.timelines.values()])


def _notes_on(download: KeptDownload, graded: GradedClass) -> list[str]:
    notes = [f"{name} belongs to no student, and was not graded." for name in download.strays]
    passed_over = [
        f"{graded.lab.names[each.student.student]} ({each.student.student})"
        for each in download.versions
        if each.work != graded.timelines[each.student.student].counted.work
    ]
    if passed_over:
        notes.append(
            f"This download has earlier or empty attempts, which do not count: "
            f"{', '.join(passed_over)}. To go back to them, --drop the later download."
        )
    return notes


def _choose_column(graded: GradedClass, options: Options) -> None:
    """Fill in a trial copy of the gradebook, to find its column and each student's cell."""
    lab = graded.lab
    export = options.gradebook or graded.out / lab.gradebook
    if not options.gradebook and not export.is_file():
        if options.column or options.scale is not None or options.partial:
            raise CourseError("--column, --scale, --no-scale and --partial go with --gradebook.")
        return
    if options.scale is not None or options.column not in (None, lab.column):
        lab.scale = options.scale
    lab.column = options.column or lab.column
    filled = graded.fill_gradebook(export, {})
    is_other_total = lab.column_total not in (None, filled.total)
    if lab.scale is False and options.scale is None and is_other_total:
        lab.scale = None  # --no-scale was said of the old total, so ask again.
        graded.fill_gradebook(export, {})
    lab.column, lab.column_total, lab.cells = (
        lab.column or filled.column,
        filled.total,
        filled.cells,
    )
    if lab.system == "Canvas":  # Its download runs a name together, as in quillada.
        lab.names |= {student: name for student, name in filled.names.items() if name}


def _summarise(written: Written, fresh: int, out: Path) -> None:
    count = len(written.class_totals)
    flagged = [each for each in written.class_totals if each.flags]
    lines = [
        f"{count} student{'s' * (count != 1)}: "
        f"{fresh} graded, {count - fresh} unchanged, {len(flagged)} flagged."
    ]
    for each in flagged[:_MOST_NAMES_PRINTED]:
        for flag in each.flags:
            row = f" To accept that: {each.student.student},{flag.item}" * flag.can_settle
            lines.append(f"  {each.student.name}: {flag}{row}")
    lines += [
        *["  The report lists the rest."] * (len(flagged) > _MOST_NAMES_PRINTED),
        *["Accept a flag on the marking page, or add its row to adjustments.csv."] * bool(flagged),
        *written.changes,
        *written.notes,
        f"To mark, adjust and comment: objectdraw mark {out}",
        f"The grades are in {out / 'grades.csv'}, and the report is {out / 'index.html'}",
    ]
    print("\n".join(map(printable, lines)))
