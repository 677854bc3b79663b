"""A graded class, opened from its folder alone, to read records and to change marks.

graded = GradedClass.open(Path("graded"))
graded.set_mark("4101", "Style", 2.5)
graded.adjust(new=Adjustment("4101", "ball.py:12", comment="Name this number."))
graded.record("4101").totals.score
outputs.write(graded, changed=["4101"])
"""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from objectdraw.checking.errors import CourseError
from objectdraw.checking.folders import read_folder
from objectdraw.course.classroom import description, recheck, records, upgrade
from objectdraw.course.classroom.adjustments import Adjustment, AdjustmentsFile
from objectdraw.course.classroom.attempt import Attempt, kept_files
from objectdraw.course.classroom.description import Description
from objectdraw.course.classroom.marks import update_marks
from objectdraw.course.classroom.scoring import Record


class Typed(NamedTuple):
    """What marks.csv and adjustments.csv hold, by student. Every student is in both."""

    marks: dict[str, dict[str, float]]
    adjustments: dict[str, list[Adjustment]]
    notes: list[str]


class GradedClass:
    """Safe to share between threads and processes. Edits made by hand are seen at once.

    Whatever cannot be read or saved raises a CourseError, and changes nothing.
    """

    def __init__(self, out: Path, lab: Description) -> None:
        self.out, self.lab = out, lab
        self._marks, self._adjustments = out / "marks.csv", out / "adjustments.csv"
        self._lock = FileLock(out / ".lock")
        self._cache: tuple[list[bytes | None], Typed] | None = None

    @classmethod
    def find(cls, out: Path) -> GradedClass | None:
        if not (out / description.FILE).exists():
            if not upgrade.is_needed(out):
                return None
            upgrade.upgrade(out)
        return cls(out, Description.load(out))

    @classmethod
    def open(cls, out: Path) -> GradedClass:
        if (graded := cls.find(out)) is None:
            raise CourseError(
                f"{out} holds no graded class. Give the --out folder of `objectdraw grade --class`."
            )
        return graded

    def folder(self, student: str) -> Path:
        """It holds the student's results, and their program in work/."""
        return self.out / "students" / records.folder_name(student)

    def record(self, student: str, *, replays: bool = True) -> Record:
        """Read one student's record, and nobody else's."""
        self._require(student)
        folder, typed = self.folder(student), self.typed()
        attempt, grade = Attempt.load(folder), records.read(folder, replays=replays)
        if attempt is None or grade is None:
            raise CourseError(f"The results in {folder} are missing or damaged. Grade again.")
        files = kept_files(folder)
        files = read_folder(folder / "work") if files is None else files
        marks, adjustments = typed.marks[student], typed.adjustments[student]
        outdated = recheck.outdated(folder, recheck.judgements(marks, adjustments), attempt)
        return Record(self.lab, attempt.student, grade, files, marks, adjustments, outdated)

    def typed(self) -> Typed:
        """The whole class's marks and adjustments. They are parsed again only after a change."""
        with self._lock:
            paths = (self._marks, self._adjustments)
            contents = [path.read_bytes() if path.exists() else None for path in paths]
            if self._cache is None or self._cache[0] != contents:
                self._cache = contents, self._read_typed()
            return self._cache[1]

    def set_mark(self, student: str, item: str, mark: float | None) -> None:
        """Save one mark, or with None clear it."""
        self._require(student)
        if item not in self.lab.by_hand:
            raise CourseError(f"The lab has no item {item!r} to mark.")
        with self._editing(self._marks):
            update_marks(self._marks, self.lab.names, self.lab.by_hand, (student, item, mark))
            recheck.confirm(self.folder(student), item)

    def adjust(self, old: Adjustment | None = None, new: Adjustment | None = None) -> None:
        """Add `new`, remove `old`, or replace one by the other. `old` is as a record gave it."""
        with self._editing(self._adjustments):
            self._adjustments_file().change(old, new)

    def confirm_marks(self, student: str) -> None:
        """Say that the marks which were given to earlier work hold for the present work."""
        self._require(student)
        with self._lock:
            recheck.confirm(self.folder(student))

    def _require(self, student: str) -> None:
        if student not in self.lab.names:
            raise CourseError(f"There is no student {student!r} in this class.")

    def _adjustments_file(self) -> AdjustmentsFile:
        lab = self.lab
        return AdjustmentsFile(self._adjustments, lab.names | lab.former, lab.checks, lab.by_hand)

    def _read_typed(self) -> Typed:
        file = self._adjustments_file()
        marks = update_marks(self._marks, self.lab.names, self.lab.by_hand)
        if not self._adjustments.exists():
            file.save()
        adjustments = file.by_student()
        notes = marks.notes + [
            f"adjustments.csv has rows for {name} ({student}), who has left the class."
            for student, name in self.lab.former.items()
            if adjustments[student]
        ]
        return Typed(marks.given, adjustments, notes)

    @contextlib.contextmanager
    def _editing(self, path: Path) -> Iterator[None]:
        """Refuse while Excel or LibreOffice has the file, since its next save would undo ours."""
        for sign in (f"~${path.name}", f".~lock.{path.name}#"):
            if path.with_name(sign).exists():
                raise CourseError(
                    f"{path} is open in a spreadsheet program. Close it there and try again. "
                    f"If it is not open, delete {sign} beside it."
                )
        with self._lock:
            yield
