"""Writing a graded class's totals, feedback, gradebook and report. Nothing is graded here."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from pathlib import Path
from typing import NamedTuple

from objectdraw.course.classroom import changes, feedback_zip
from objectdraw.course.classroom.gradebook import fill_gradebook
from objectdraw.course.classroom.graded import GradedClass
from objectdraw.course.classroom.matching import Score
from objectdraw.course.classroom.scoring import Record
from objectdraw.course.classroom.spreadsheet import Table, format_number, guard, write_table
from objectdraw.course.classroom.totals import Totals
from objectdraw.course.files import write_atomically, zipped
from objectdraw.course.report import pages as report

# Scripts may read these by position, so a new column goes at the end.
_COLUMNS = (
    *("student", "name", "score", "max_score", "checked", "by_hand", "still_to_mark"),
    *("late", "flags", "feedback", "adjusted", "adjustments"),
)


class Written(NamedTuple):
    class_totals: list[Totals]
    changes: list[str]  # Whose score differs from the last time.
    notes: list[str]


class _Summary(NamedTuple):
    """One student's share of the files that are for the whole class."""

    totals: Totals
    breakdown: changes.Breakdown
    score: Score | None
    returned: tuple[str, bytes] | None
    has_outdated_marks: bool


class Outputs:
    def __init__(self, graded: GradedClass) -> None:
        self.graded = graded
        self._summaries: dict[str, _Summary] = {}

    def forget(self, students: Iterable[str]) -> None:
        """Have their records read again, as they have changed."""
        for student in students:
            self._summaries.pop(student, None)

    def write(self) -> Written:
        """Bring every output up to date. A record is read only once, until it is forgotten."""
        graded, lab, out = self.graded, self.graded.lab, self.graded.out
        with graded.outputs_lock:
            for student in lab.names:
                if student not in self._summaries:
                    record = graded.record(student)
                    write_atomically(graded.folder(student) / "feedback.txt", record.feedback())
                    report.write_student(record, graded.folder(student))
                    self._summaries[student] = _summary(record)
            summaries = [self._summaries[student] for student in lab.names]
            class_totals = [each.totals for each in summaries]
            _write_grades(class_totals, out / "grades.csv")
            returned = dict(each.returned for each in summaries if each.returned)
            write_atomically(out / "feedback.zip", zipped(returned))
            notes = [
                *lab.notes,
                *graded.typed().notes,
                *_unread_workbooks(out),
                *_describe_outdated(summaries),
                *_describe_zip(lab.system, summaries),
                *_fill(graded, [each.score for each in summaries if each.score], class_totals),
            ]
            report.write_index(lab, class_totals, notes, out)
            breakdowns = {student: self._summaries[student].breakdown for student in lab.names}
            moved = changes.since_last_time(breakdowns, lab, out)
            changes.save(breakdowns, out)
        return Written(class_totals, moved, notes)


def _summary(record: Record) -> _Summary:
    totals, student = record.totals, record.student
    score = None
    if totals.score is not None:
        comments = [*totals.remarks, *record.sums()]
        name = record.lab.names[student.student]
        score = Score(student.student, name, totals.score, student.identifiers, comments)
    parts = changes.Breakdown.of(record.grade, totals.by_hand, record.added, record.late_penalty)
    return _Summary(totals, parts, score, feedback_zip.entry(record), bool(record.outdated))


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


def _names(summaries: Iterable[_Summary]) -> str:
    students = (each.totals.student for each in summaries)
    return ", ".join(f"{student.name} ({student.student})" for student in students)


def _describe_outdated(summaries: Collection[_Summary]) -> list[str]:
    names = _names(each for each in summaries if each.has_outdated_marks)
    return [f"Marked by hand before their work changed: {names}."] if names else []


def _describe_zip(system: str, summaries: Collection[_Summary]) -> list[str]:
    if system not in feedback_zip.HOW_TO_UPLOAD:
        return []
    if not any(each.returned for each in summaries):
        return [
            f"feedback.zip is empty, as no upload is known for {system} to attach it to. "
            "Grade the download again to find them."
        ]
    notes = [f'feedback.zip is ready for "{feedback_zip.HOW_TO_UPLOAD[system]}" in {system}.']
    if left_out := _names(each for each in summaries if not each.returned):
        notes.append(
            f"It has nothing for these, who have no known upload for {system} to attach it to. "
            f"Send their feedback.txt yourself: {left_out}."
        )
    return notes


def _fill(graded: GradedClass, scores: list[Score], class_totals: list[Totals]) -> list[str]:
    lab, path = graded.lab, graded.out / "gradebook.csv"
    export = graded.out / lab.gradebook
    if not export.is_file():
        stale = "gradebook.csv is from an earlier run. Give --gradebook to fill it afresh."
        return [stale] if path.exists() else []
    filled = fill_gradebook(
        export,
        scores,
        path,
        title=lab.title,
        column=lab.column,
        max_score=lab.full_points,
        scale=False,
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
