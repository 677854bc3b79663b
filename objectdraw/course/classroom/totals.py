"""One student's totals. Only these are kept in memory, so a class can have thousands."""

from __future__ import annotations

from dataclasses import dataclass

from objectdraw.checking.results import Grade
from objectdraw.course.classroom.records import folder_name
from objectdraw.course.intake.student import Student


@dataclass(frozen=True, slots=True)
class Totals:
    student: Student
    checked: float | None  # Points from the checks. None, and not 0, if the grader broke.
    by_hand: float
    max_score: float  # An item that is marked by hand counts once it has been marked.
    still_to_mark: float
    failed: int  # A bit mask: bit n is set if the lab's nth check failed.
    flags: tuple[str, ...]  # Reasons for a person to look at this work.
    was_graded_now: bool  # False if the grade was saved by an earlier run.

    @classmethod
    def of(
        cls, student: Student, grade: Grade, marks: dict[str, float], *, was_graded_now: bool
    ) -> Totals:
        marked = sum(grade.by_hand[item] for item in marks)
        return cls(
            student=student,
            checked=None if grade.faults else grade.score,
            by_hand=sum(marks.values()),
            max_score=grade.max_score + marked,
            still_to_mark=sum(grade.by_hand.values()) - marked,
            failed=sum(1 << bit for bit, each in enumerate(grade.outcomes) if not each.passed),
            flags=(*grade.faults, *grade.problems),
            was_graded_now=was_graded_now,
        )

    @property
    def score(self) -> float | None:
        return None if self.checked is None else round(self.checked + self.by_hand, 2)

    @property
    def folder(self) -> str:
        return f"students/{folder_name(self.student.student)}"
