"""Grading a whole class, from the download to the gradebook."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from objectdraw.checking import feedback
from objectdraw.checking.errors import CourseError
from objectdraw.checking.folders import Files, read_folder, scratch_folder
from objectdraw.checking.pool import grading_pool
from objectdraw.checking.results import Grade
from objectdraw.checking.sandbox import bubblewrap_works
from objectdraw.course import grading
from objectdraw.course.classroom import records, report
from objectdraw.course.classroom.gradebook import Filled, Score, fill_gradebook
from objectdraw.course.classroom.marks import update_marks
from objectdraw.course.classroom.spreadsheet import Table, format_number, guard, write_table
from objectdraw.course.classroom.totals import Totals
from objectdraw.course.files import write_atomically
from objectdraw.course.intake.download import open_download
from objectdraw.course.intake.student import Student
from objectdraw.course.lab import Lab
from objectdraw.course.model import Model
from objectdraw.course.proofreading import proofread

_MOST_NAMES_PRINTED = 20


def grade_class(
    lab: Lab, download: Path, out: Path, gradebook: Path | None, column: str | None
) -> bool:
    """Grade every student. Returns False if the grader broke for any of them."""
    if out.resolve().is_relative_to(download.resolve()):
        raise CourseError(f"{out} is inside the download, and would be taken for a student's work.")
    proofread(lab)
    checks = grading.list_checks(lab)
    if gradebook:  # A wrong file is better found now than after the grading.
        with scratch_folder() as scratch:
            fill_gradebook(gradebook, [], scratch / "trial.csv", title=lab.title, column=column)

    with open_download(download, lab.submit) as opened:
        out.mkdir(parents=True, exist_ok=True)
        names = {student.student: student.name for student in opened.students}
        marks = update_marks(out / "marks.csv", names, lab.by_hand)
        secret = [download, out, *filter(None, [gradebook])]
        grader = _Grader(lab, out, marks.given, records.grader_fingerprint(lab), secret, Model(lab))
        class_totals = _grade_all(grader, opened.students)

    _write_grades(class_totals, out / "grades.csv")
    notes = [f"{name} belongs to no student, and was not graded." for name in opened.strays]
    notes += marks.notes
    if not bubblewrap_works():
        notes.append("Submissions ran without bubblewrap, so they could reach your files.")
    if gradebook:
        notes += _fill(gradebook, column, lab, class_totals, out)
    elif (out / "gradebook.csv").exists():
        notes.append("gradebook.csv is from an earlier run. Give --gradebook to fill it afresh.")
    report.write_index(lab, checks, class_totals, opened.system, notes, out)
    _summarise(class_totals, notes, out)
    return all(totals.checked is not None for totals in class_totals)


@dataclass
class _Grader:
    lab: Lab
    out: Path
    marks: dict[str, dict[str, float]]
    fingerprint: str
    secret: list[Path]  # What the sandbox hides from students' code.
    model: Model

    @cached_property
    def skeleton(self) -> Files:
        return self.lab.skeleton()

    def grade(self, student: Student) -> Totals:
        """Grade one student unless that has been done, and write their pages."""
        folder = self.out / "students" / records.folder_name(student.student)
        with scratch_folder() as scratch:
            gathered = student.gather(self.lab.submit, scratch / "work", self.skeleton)
            gathered.repairs[:0] = student.notes
            gathered.problems[:0] = student.problems
            files = read_folder(scratch / "work")
            stamp = records.fingerprint(files, gathered, self.fingerprint)
            grade = saved = records.load(stamp, folder)
            if grade is None:
                grade = grading.grade_gathered(
                    self.lab, scratch, gathered, secret=self.secret, replays=True
                )
                self.model.add_to(grade.outcomes)
                records.save(grade, stamp, folder)
        marks = self.marks[student.student]
        totals = Totals.of(student, grade, marks, was_graded_now=saved is None)
        write_atomically(folder / "feedback.txt", self._feedback(totals, grade))
        report.write_student(self.lab, totals, grade, marks, files, folder)
        return totals

    def _feedback(self, totals: Totals, grade: Grade) -> str:
        title = f"{self.lab.title}: {totals.student.name}"
        return feedback.after_grading(title, grade, marks=self.marks[totals.student.student]) + "\n"


def _grade_all(grader: _Grader, students: list[Student]) -> list[Totals]:
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with (
        Progress(*columns, console=Console(stderr=True), refresh_per_second=2) as progress,
        grading_pool() as pool,
    ):
        bar = progress.add_task("Grading", total=len(students))

        def grade(student: Student) -> Totals:
            totals = grader.grade(student)
            progress.advance(bar)
            return totals

        return list(pool.map(grade, students))


def _write_grades(class_totals: list[Totals], path: Path) -> None:
    heading = "student name score max_score checked by_hand still_to_mark late flags feedback"
    rows = [heading.split()]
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
            ]
        )
    # Excel needs a byte order mark to show accents, and scripts would rather do without.
    is_ascii = all(cell.isascii() for row in rows for cell in row)
    write_table(path, Table(rows, encoding="utf-8" if is_ascii else "utf-8-sig"))


def _fill(
    gradebook: Path, column: str | None, lab: Lab, class_totals: list[Totals], out: Path
) -> list[str]:
    scores = [
        Score(each.student.student, each.student.name, each.score, each.student.identifiers)
        for each in class_totals
        if each.score is not None
    ]
    path = out / "gradebook.csv"
    most = max(each.max_score + each.still_to_mark for each in class_totals)
    filled = fill_gradebook(gradebook, scores, path, title=lab.title, column=column, max_score=most)
    notes = _describe(filled, {each.student.student: each.student.name for each in class_totals})
    if unmarked := sum(bool(each.still_to_mark) for each in class_totals):
        notes.append(f"{unmarked} of {len(class_totals)} students still lack marks in marks.csv.")
    return [f"{path.name} is ready to import into {filled.system}.", *notes]


def _describe(filled: Filled, names: dict[str, str]) -> list[str]:
    return [
        f"{filled.entered} scores are in its column {filled.column!r}.",
        *filled.notes,
        *(f"Unmatched: {names[key]} ({key}), as {why}." for key, why in filled.unmatched.items()),
        *(f"In the gradebook, but given no score: {name}." for name in filled.without_score),
    ]


def _summarise(class_totals: list[Totals], notes: list[str], out: Path) -> None:
    fresh = sum(each.was_graded_now for each in class_totals)
    flagged = [each for each in class_totals if each.flags]
    lines = [
        f"{len(class_totals)} students: {fresh} graded, {len(class_totals) - fresh} unchanged, "
        f"{len(flagged)} flagged.",
        *(f"  {each.student.name}: {each.flags[0]}" for each in flagged[:_MOST_NAMES_PRINTED]),
        *notes,
        f"The grades are in {out / 'grades.csv'}, and the report is {out / 'index.html'}",
    ]
    print("\n".join(map(feedback.printable, lines)))
