"""The class as the marking page knows it, kept in step with its folder."""

from __future__ import annotations

import threading
import time
from pathlib import Path
from typing import NamedTuple

from objectdraw.course.classroom import description
from objectdraw.course.classroom.graded import GradedClass, Typed
from objectdraw.course.classroom.scores.scoring import Record
from objectdraw.course.classroom.scores.totals import Totals
from objectdraw.course.classroom.typed.adjustments import Adjustment
from objectdraw.course.gradebook.formats import is_header, recognize
from objectdraw.course.marking_page.anonymity import Mask
from objectdraw.course.spreadsheets.tables import read_table
from objectdraw.course.stamps import stamp_of


class Standing(NamedTuple):
    """How one student stands. While this stays the same, so do their outputs."""

    totals: Totals
    lost: tuple[int, ...]  # The checks that they failed, before any override.
    is_marked: bool
    marks: dict[str, float]
    adjustments: list[Adjustment]


class Overview:
    """Hold `lock` while using it. `version` goes up with each change, so a page can ask for news.

    Only a regrade or an edit by hand makes it look at more than one student.
    """

    def __init__(self, out: Path) -> None:
        self.lock = threading.RLock()
        self.version = time.time_ns() // 1000  # Later than any that an earlier run gave a page.
        self.stale: set[str] = set()  # Those whose outputs are out of date.
        self._mask: Mask | None = None
        self._open(GradedClass.open(out))

    def refresh(self) -> None:
        """Take in whatever another program has changed."""
        if self._description != _description_in(self.graded.out):
            self._open(GradedClass.open(self.graded.out))
        typed = self.graded.typed()
        if typed is not self._typed:
            for student, standing in self.standings.items():
                now = (typed.marks[student], typed.adjustments[student])
                if now != (standing.marks, standing.adjustments):
                    self.record(student)
            self._typed: Typed = typed

    def record(self, student: str, *, replays: bool = False) -> Record:
        """Read a student's record, and note any change in it."""
        record = self.graded.record(student, replays=replays)
        if (standing := _standing(record)) != self.standings[student]:
            self.version += 1
            self.standings[student], self.changed_at[student] = standing, self.version
            self.stale.add(student)
        return record

    def mask(self) -> Mask:
        """It hides everyone who is or was in the class, or is in its gradebook."""
        if self._mask is None:
            lab = self.graded.lab
            students = (standing.totals.student for standing in self.standings.values())
            names = [*lab.names, *lab.names.values(), *lab.former, *lab.former.values()]
            names += (each for student in students for each in student.identifiers.values())
            words = [lab.title, *lab.submit, *lab.by_hand, *(check.title for check in lab.checks)]
            self._mask = Mask([*names, *_names_in_gradebook(self.graded)], " ".join(words))
        return self._mask

    def _open(self, graded: GradedClass) -> None:
        stamp, typed = _description_in(graded.out), graded.typed()
        students = graded.lab.names
        self.standings = {each: _standing(graded.record(each, replays=False)) for each in students}
        self.graded, self._description, self._typed = graded, stamp, typed
        self.version = self.opened_at = self.version + 1
        self.changed_at = dict.fromkeys(students, self.version)
        self.stale = set(students)
        self._mask = None
        self.by_key = {key_of(student): student for student in students}
        # For when names are hidden. The order of the keys gives nobody away.
        self.numbers = {self.by_key[key]: n for n, key in enumerate(sorted(self.by_key), start=1)}


def key_of(student: str) -> str:
    """What stands for a student in the page and its address, in place of their id."""
    return stamp_of({}, student)[:16]


def _names_in_gradebook(graded: GradedClass) -> list[str]:
    path = graded.out / graded.lab.gradebook
    if not path.is_file():
        return []
    export = recognize(read_table(path, is_header), path)
    return [
        each
        for row in export.people
        for each in (export.name(row), *export.identifiers(row).values())
    ]


def _standing(record: Record) -> Standing:
    outcomes = record.unadjusted.outcomes
    lost = tuple(number for number, outcome in enumerate(outcomes) if not outcome.passed)
    is_marked = record.marks.keys() == record.lab.by_hand.keys() and not record.outdated
    return Standing(record.totals, lost, is_marked, record.marks, record.adjustments)


def _description_in(out: Path) -> tuple[int, int]:
    """Every grading ends by replacing this file."""
    status = (out / description.FILE).stat()
    return status.st_ino, status.st_mtime_ns
