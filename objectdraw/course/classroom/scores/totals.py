"""One student's totals. Only these are kept in memory, so a class can have thousands."""

from __future__ import annotations

from dataclasses import dataclass

from objectdraw.course.classroom.saved_results import folder_name
from objectdraw.course.classroom.scores.flags import Flag
from objectdraw.course.intake.student import Student


@dataclass(frozen=True, slots=True)
class Totals:
    student: Student
    score: float | None  # None, and not 0, if the grader broke.
    checked: float | None  # Points from the checks, before any override.
    by_hand: float
    extra_credit: float  # How much of the score is that.
    adjusted: float  # What overrides, added points and the late penalty come to.
    max_score: float  # An item that is marked by hand counts once it has been marked.
    still_to_mark: float
    failed: int  # A bit mask: bit n is set if the lab's nth check failed.
    crash: str  # The message of the first check in which the program crashed.
    flags: tuple[Flag, ...]  # Those that nobody has settled.
    remarks: tuple[str, ...]  # Each adjustment and comment, in words.

    @property
    def is_final(self) -> bool:
        return self.score is not None and not self.still_to_mark and not self.flags

    @property
    def folder(self) -> str:
        return f"students/{folder_name(self.student.student)}"
