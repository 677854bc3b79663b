"""Writing a graded class's totals, feedback, gradebook and report. Nothing is graded here."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from pathlib import Path
from typing import NamedTuple

from objectdraw.course.classroom import saved_results
from objectdraw.course.classroom.graded import GradedClass
from objectdraw.course.classroom.scores import changes
from objectdraw.course.classroom.scores.scoring import Record
from objectdraw.course.classroom.scores.totals import Totals
from objectdraw.course.files import write_atomically, zipped
from objectdraw.course.gradebook.filling import Filled, OtherTotal
from objectdraw.course.gradebook.matching import Score
from objectdraw.course.outputs import feedback_zip
from objectdraw.course.report import pages as report
from objectdraw.course.spreadsheets.tables import Table, format_number, guard, write_table
from objectdraw.course.stamps import stamp_of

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


class Outputs:
    def __init__(self, graded: GradedClass) -> None:
        self.graded = graded
        self._summaries: dict[str, _Summary] = {}

    def forget(self, students: Iterable[str]) -> None:
        """Have their records read again, as they have changed."""
        for student in students:
            self._summaries.pop(student, None)

    def write(self, *, partial: bool = False) -> Written:
        """Bring every output up to date. A record is read only once, until it is forgotten.

        With `partial`, the gradebook also gets the scores that are not final.
        """
        graded, lab, out = self.graded, self.graded.lab, self.graded.out
        with graded.outputs_lock:
            for student in lab.names:
                if student not in self._summaries:
                    self._summaries[student] = _summary(self._write_student(student))
            summaries = [self._summaries[student] for student in lab.names]
            class_totals = [each.totals for each in summaries]
            _write_grades(class_totals, out / "grades.csv")
            filled, of_gradebook = _fill(graded, summaries, partial)
            of_feedback = _return_feedback(graded, summaries, filled)
            notes = [*lab.notes, *graded.typed().notes, *of_feedback, *of_gradebook]
            report.write_index(lab, class_totals, notes, out)
            breakdowns = {student: self._summaries[student].breakdown for student in lab.names}
            moved = changes.since_last_time(breakdowns, lab, out)
            changes.save(breakdowns, out)
        return Written(class_totals, moved, notes)

    def _write_student(self, student: str) -> Record:
        """A page takes long to make, so one that would come out the same is left."""
        record, folder = self.graded.record(student, replays=False), self.graded.folder(student)
        text, published = record.feedback(), folder / saved_results.PUBLISHED
        stamp = stamp_of({}, text, record.totals, record.adjustments).encode()
        is_there = all((folder / name).exists() for name in saved_results.MADE_FROM_RESULTS)
        if not is_there or published.read_bytes() != stamp:
            published.unlink(missing_ok=True)
            write_atomically(folder / "feedback.txt", text)
            report.write_student(self.graded.record(student), folder)
            published.write_bytes(stamp)
        return record


def _summary(record: Record) -> _Summary:
    totals, student = record.totals, record.student
    score = None
    if totals.score is not None:
        comments = [*totals.remarks, *record.sums()]
        name = record.lab.names[student.student]
        score = Score(student.student, name, totals.score, student.identifiers, comments)
    parts = changes.Breakdown.of(record.grade, totals.by_hand, record.added, record.late_penalty)
    return _Summary(totals, parts, score, feedback_zip.entry(record))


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
                guard(" ".join(f"{f} ({f.item})" if f.can_settle else f.text for f in each.flags)),
                f"{each.folder}/feedback.txt",
                "" if each.score is None else format_number(each.adjusted),
                guard(" | ".join(each.remarks).replace("\n", " ")),
            ]
        )
    # Excel needs a byte order mark to show accents, and scripts would rather do without.
    is_ascii = all(cell.isascii() for row in rows for cell in row)
    write_table(path, Table(rows, encoding="utf-8" if is_ascii else "utf-8-sig"))


def _names(summaries: Iterable[_Summary]) -> str:
    students = (each.totals.student for each in summaries)
    return ", ".join(f"{student.name} ({student.student})" for student in students)


def _return_feedback(
    graded: GradedClass, summaries: Collection[_Summary], filled: Filled | None
) -> list[str]:
    system = graded.lab.system
    # A Moodle download names a team just as it names a student. Only a gradebook tells them apart.
    are_people = filled and not filled.has_teams and len(filled.names) >= len(filled.unmatched)
    may_be_teams = system == "Moodle" and not are_people
    returned = dict(each.returned for each in summaries if each.returned and not may_be_teams)
    write_atomically(graded.out / "feedback.zip", zipped(returned))
    if may_be_teams:
        return [feedback_zip.NOT_FOR_TEAMS]
    if system not in feedback_zip.HOW_TO_UPLOAD:
        return []
    if not returned:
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


def _fill(
    graded: GradedClass, summaries: list[_Summary], partial: bool
) -> tuple[Filled | None, list[str]]:
    """Write gradebook.csv, and say what it holds. One that cannot be renewed is set aside."""
    path, export = graded.out / "gradebook.csv", graded.out / graded.lab.gradebook
    if not export.is_file():
        return None, _set_aside(path, "Grade with --gradebook to fill it afresh.")
    scores = [each.score for each in summaries if each.score and (partial or each.totals.is_final)]
    try:
        filled = graded.fill_gradebook(export, {each.student: each for each in scores}, path)
    except OtherTotal as error:  # The class may be from a release that had no --scale.
        return None, _set_aside(path, str(error))
    return filled, _notes_on(filled, graded, summaries, partial)


def _set_aside(path: Path, advice: str) -> list[str]:
    outdated = path.with_stem("outdated-gradebook")
    if path.exists():
        path.replace(outdated)
    note = f"There is no {path.name}, and {outdated.name} is from an earlier run. {advice}"
    return [note] if outdated.exists() else []


def _notes_on(
    filled: Filled, graded: GradedClass, summaries: list[_Summary], partial: bool
) -> list[str]:
    waiting = [each.totals for each in summaries if not each.totals.is_final]
    state = "not final, but can be imported" if waiting else "ready to import"
    if not filled.is_fit:
        state = "not yet fit to import"
    scores_are = "score is" if filled.entered == 1 else "scores are"
    notes = [
        f"gradebook.csv is {state} into {filled.system}.",
        f"{filled.entered} {scores_are} in its column {filled.column!r}.",
    ]
    if waiting:
        unmarked = sum(bool(each.still_to_mark) for each in waiting)
        flagged = sum(bool(each.flags) for each in waiting)
        fate = "have scores that are not final" if partial else "are left out"
        notes += [
            f"{len(waiting)} of {len(summaries)} students {fate}: {unmarked} lacking hand marks, "
            f"{flagged} with a flag to settle. Next: objectdraw mark {graded.out}",
            *["To enter them as they are, grade with --partial."] * (not partial),
        ]
    names = graded.lab.names
    return [
        *notes,
        *filled.refusals,
        *filled.notes,
        *(f"Unmatched: {names[key]} ({key}), as {why}." for key, why in filled.unmatched.items()),
        *(f"In the gradebook, but given no score: {name}." for name in filled.without_score),
    ]
