"""Writing a graded class's totals, feedback, gradebook and report. Nothing is graded here."""

from __future__ import annotations

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from objectdraw.checking.folders import Files
from objectdraw.course.classroom import changes, feedback_zip, report
from objectdraw.course.classroom.gradebook import fill_gradebook
from objectdraw.course.classroom.graded import GradedClass
from objectdraw.course.classroom.matching import Score
from objectdraw.course.classroom.scoring import Record
from objectdraw.course.classroom.spreadsheet import Table, format_number, guard, write_table
from objectdraw.course.classroom.totals import Totals
from objectdraw.course.files import write_atomically, zipped

# Scripts may read these by position, so a new column goes at the end.
_COLUMNS = (
    *("student", "name", "score", "max_score", "checked", "by_hand", "still_to_mark"),
    *("late", "flags", "feedback", "adjusted", "adjustments"),
)


class Written(NamedTuple):
    class_totals: list[Totals]
    changes: list[str]  # Whose score differs from the last time.
    notes: list[str]


def write(graded: GradedClass, changed: Collection[str] | None = None) -> Written:
    """Bring every output up to date. To save time, `changed` names whose own pages need it."""
    lab, out = graded.lab, graded.out
    with FileLock(out / ".outputs.lock"):
        class_totals, scores, breakdowns, left_out = [], [], {}, []
        returned: Files = {}
        for student, name in lab.names.items():
            needs_pages = changed is None or student in changed
            record = graded.record(student, replays=needs_pages)
            if needs_pages:
                _write_pages(record, graded.folder(student))
            class_totals.append(totals := record.totals)
            breakdowns[student] = changes.Breakdown.of(
                record.grade, totals.by_hand, record.added, record.late_penalty
            )
            if totals.score is not None:
                comments = [*totals.remarks, *record.sums()]
                scores.append(
                    Score(student, name, totals.score, record.student.identifiers, comments)
                )
            if entry := feedback_zip.entry(record):
                returned[entry[0]] = entry[1]
            else:
                left_out.append(f"{name} ({student})")

        _write_grades(class_totals, out / "grades.csv")
        write_atomically(out / "feedback.zip", zipped(returned))
        notes = [*lab.notes, *graded.typed().notes, *_unread_workbooks(out)]
        notes += _describe_zip(lab.system, left_out) + _fill(graded, scores, class_totals)
        report.write_index(lab, lab.checks, class_totals, lab.system, notes, out)
        moved = changes.since_last_time(breakdowns, lab, out)
        changes.save(breakdowns, out)
        return Written(class_totals, moved, notes)


def _write_pages(record: Record, folder: Path) -> None:
    write_atomically(folder / "feedback.txt", record.feedback())
    report.write_student(
        record.lab, record.totals, record.grade, record.marks, record.files, folder
    )


def _write_grades(class_totals: list[Totals], path: Path) -> None:
    rows = [list(_COLUMNS)]
    for each in class_totals:
        student = each.student
        numbers = (each.score, each.max_score, each.checked, each.by_hand, each.still_to_mark)
        rows.append(
            [
                guard(student.student),
                guard(student.name),
                *("" if number is None else format_number(number) for number in numbers),
                "late" if student.late else "",
                guard(" ".join(each.flags)),
                f"{each.folder}/feedback.txt",
                "" if each.score is None else format_number(each.adjusted),
                guard(" | ".join(each.remarks).replace("\n", " ")),
            ]
        )
    # Excel needs a byte order mark to show accents, and scripts would rather do without.
    is_ascii = all(cell.isascii() for row in rows for cell in row)
    write_table(path, Table(rows, encoding="utf-8" if is_ascii else "utf-8-sig"))


def _unread_workbooks(out: Path) -> list[str]:
    return [
        f"{name}.{ending} is not counted. If you typed in it, save it as {name}.csv."
        for name in ("marks", "adjustments")
        for ending in ("xlsx", "xls", "ods", "numbers")
        if (out / f"{name}.{ending}").exists()
    ]


def _describe_zip(system: str, left_out: list[str]) -> list[str]:
    if system not in feedback_zip.HOW_TO_UPLOAD:
        return []
    notes = [f'feedback.zip is ready for "{feedback_zip.HOW_TO_UPLOAD[system]}" in {system}.']
    if left_out:
        notes.append(
            f"It has nothing for these, who have no known upload for {system} to attach it to. "
            f"Send their feedback.txt yourself: {', '.join(left_out)}."
        )
    return notes


def _fill(graded: GradedClass, scores: list[Score], class_totals: list[Totals]) -> list[str]:
    lab, path = graded.lab, graded.out / "gradebook.csv"
    export = graded.out / lab.gradebook
    if not export.is_file():
        stale = "gradebook.csv is from an earlier run. Give --gradebook to fill it afresh."
        return [stale] if path.exists() else []
    filled = fill_gradebook(
        export, scores, path, title=lab.title, column=lab.column, max_score=lab.full_points
    )
    notes = [
        f"{path.name} is ready to import into {filled.system}.",
        f"{filled.entered} scores are in its column {filled.column!r}.",
        *filled.notes,
        *filled.refusals,
        *(
            f"Unmatched: {lab.names[key]} ({key}), as {why}."
            for key, why in filled.unmatched.items()
        ),
        *(f"In the gradebook, but given no score: {name}." for name in filled.without_score),
    ]
    if unmarked := sum(bool(each.still_to_mark) for each in class_totals):
        notes.append(f"{unmarked} of {len(class_totals)} students still lack marks in marks.csv.")
    return notes
