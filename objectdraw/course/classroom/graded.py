"""A graded class, opened from its folder alone, to read records and to change marks.

graded = GradedClass.open(Path("graded"))
graded.set_mark("4101", "Style", 2.5)
graded.adjust((None, Adjustment("4101", "ball.py:12", comment="Name this number.")))
graded.record("4101").totals.score
Outputs(graded).write()
"""

from __future__ import annotations

import contextlib
import threading
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from objectdraw.checking.errors import CourseError
from objectdraw.course.classroom import description, saved_results, upgrade
from objectdraw.course.classroom.description import Description
from objectdraw.course.classroom.downloads import Downloads
from objectdraw.course.classroom.scores.scoring import Record
from objectdraw.course.classroom.typed.adjustments import Adjustment, AdjustmentsFile, Replacement
from objectdraw.course.classroom.typed.marks import MarksFile
from objectdraw.course.classroom.typed.ties import Ties
from objectdraw.course.classroom.versions import Timeline
from objectdraw.course.gradebook.filling import Filled, fill_gradebook
from objectdraw.course.gradebook.matching import Score
from objectdraw.course.spreadsheets.tables import Unavailable


class Unfinished(Unavailable):
    def __init__(self, out: Path) -> None:
        super().__init__(
            f"Grading is unfinished in {out}. If it is still running, wait for it. "
            "Otherwise run the `objectdraw grade` command again; it goes on where it stopped."
        )


class Typed(NamedTuple):
    """What marks.csv and adjustments.csv hold, by student. Every student is in both."""

    marks: dict[str, dict[str, float]]
    adjustments: dict[str, list[Adjustment]]
    notes: list[str]


class _Parsed(NamedTuple):
    contents: dict[Path, bytes | None]
    marks: MarksFile
    adjustments: AdjustmentsFile
    typed: Typed


class GradedClass:
    """Safe to share between threads and processes. Edits made by hand are seen at once.

    Whatever cannot be read or saved raises a CourseError, and changes nothing.
    """

    def __init__(self, out: Path, lab: Description, downloads: Downloads) -> None:
        self.out, self.lab, self.downloads = out, lab, downloads
        # Held while grading or writing the outputs, so that neither sees the other half done.
        self.outputs_lock = FileLock(out / ".outputs.lock")
        self._marks, self._adjustments = out / "marks.csv", out / "adjustments.csv"
        self._thread_lock, self._file_lock = threading.RLock(), FileLock(out / ".lock")
        self._parsed: _Parsed | None = None

    @classmethod
    def find(cls, out: Path) -> GradedClass | None:
        if upgrade.is_needed(out):
            with FileLock(out / ".lock"):
                if upgrade.is_needed(out):  # Another command may just have done it.
                    upgrade.upgrade(out)
        if not (out / description.FILE).exists():
            return None
        return cls(out, Description.load(out), Downloads(out))

    @classmethod
    def open(cls, out: Path) -> GradedClass:
        if (graded := cls.find(out)) is None:
            raise CourseError(
                f"{out} holds no graded class. Give the --out folder of `objectdraw grade --class`."
            )
        return graded

    @cached_property
    def timelines(self) -> dict[str, Timeline]:
        return self.downloads.timelines()

    def folder(self, student: str) -> Path:
        """It holds the student's results, and their program in work/."""
        return self.out / "students" / saved_results.folder_name(student)

    def record(self, student: str, *, replays: bool = True) -> Record:
        """Read one student's record, and nobody else's."""
        self._require(student)
        timeline, typed = self.timelines.get(student), self.typed()
        saved = saved_results.read(self.folder(student), replays=replays)
        is_current = timeline and saved and saved.stamp == timeline.counted.stamp(self.lab.grader)
        if not (timeline and saved and is_current and self.lab.is_finished):
            raise Unfinished(self.out)
        files = self.downloads.files(timeline.counted)
        marks, adjustments = typed.marks[student], typed.adjustments[student]
        return Record(
            self.lab, timeline, saved.grade, files, marks, adjustments, self.ties(student)
        )

    def ties(self, student: str) -> Ties:
        typed = self._parsed.typed if self._parsed else self.typed()
        return Ties(self.folder(student), typed.marks[student], typed.adjustments[student])

    def fill_gradebook(
        self, export: Path, scores: Mapping[str, Score], path: Path | None = None
    ) -> Filled:
        """Those who have no score are looked for too, so that nobody else is given their row."""
        lab, students = self.lab, (each.student for each in self.timelines.values())
        return fill_gradebook(
            export,
            [scores.get(s.student) or Score(s.student, s.name, 0, s.identifiers) for s in students],
            path,
            title=lab.title,
            column=lab.column,
            max_score=lab.full_points,
            scale=lab.scale,
            withheld=lab.names.keys() - scores.keys(),
        )

    def typed(self) -> Typed:
        """The whole class's marks and adjustments. It is a new object only after an outside edit.

        This never writes, since it may catch an editor halfway through saving.
        """
        with self._thread_lock:
            return self._parse().typed

    def prepare_files(self) -> None:
        """Give marks.csv every student and item, and make adjustments.csv if there is none."""
        with self.locked():
            parsed = self._parse()
            parsed.marks.complete()
            if not self._adjustments.exists():
                parsed.adjustments.change()

    def set_mark(self, student: str, item: str, mark: float | None) -> None:
        """Save one mark, or with None clear it."""
        self._require(student)
        if item not in self.lab.by_hand:
            raise CourseError(f"The lab has no item {item!r} to mark.")
        with self._editing(self._marks) as parsed:
            is_repeated = parsed.typed.marks[student].get(item) == mark
            parsed.contents[self._marks] = parsed.marks.set(student, item, mark)
            # Giving the same mark again confirms it for the present work. A different mark keeps
            # the note of which work the old one was given to, in case the change is undone.
            if is_repeated:
                self.ties(student).untie(item)

    def adjust(self, *replacements: Replacement) -> None:
        """Add, remove or replace adjustments. The old ones are as a record gave them."""
        with self._editing(self._adjustments) as parsed:
            parsed.contents[self._adjustments] = parsed.adjustments.change(*replacements)

    @contextlib.contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other markers out between looking at a mark and changing it."""
        with self._thread_lock, self._file_lock:
            yield

    def _require(self, student: str) -> None:
        if student not in self.lab.names:
            raise CourseError(f"There is no student {student!r} in this class.")

    def _parse(self) -> _Parsed:
        lab, paths = self.lab, (self._marks, self._adjustments)
        try:
            contents = {path: path.read_bytes() if path.exists() else None for path in paths}
            if self._parsed and self._parsed.contents == contents:
                return self._parsed
            for path in filter(Path.exists, paths):
                _refuse_newer_workbook(path)
            everyone = lab.names | lab.former
            adjustments = AdjustmentsFile(self._adjustments, everyone, lab.checks, lab.by_hand)
            marks = MarksFile(self._marks, lab.names, lab.by_hand, lab.former)
        except CourseError as error:
            raise Unavailable(str(error)) from error
        except OSError as error:
            raise Unavailable(f"Could not read {error.filename} ({error.strerror}).") from error
        left = [
            f"{name} ({student}) has left the class. What you typed for them is kept."
            for student, name in lab.former.items()
            if adjustments.given[student] or marks.given[student]
        ]
        typed = Typed(marks.given, adjustments.given, marks.notes + adjustments.notes + left)
        self._parsed = _Parsed(contents, marks, adjustments, typed)
        return self._parsed

    @contextlib.contextmanager
    def _editing(self, path: Path) -> Iterator[_Parsed]:
        """Refuse while Excel or LibreOffice has the file, since its next save would undo ours."""
        for sign in (f"~${path.name}", f".~lock.{path.name}#"):
            if path.with_name(sign).exists():
                raise Unavailable(
                    f"{path} is open in a spreadsheet program. Close it there. "
                    f"If it is not open, delete {sign} beside it."
                )
        with self.locked():
            try:
                yield self._parse()
            except BaseException:
                self._parsed = None  # It may hold a change that the file does not.
                raise


def _refuse_newer_workbook(path: Path) -> None:
    for workbook in map(path.with_suffix, (".xlsx", ".xls", ".ods", ".numbers")):
        if workbook.exists() and workbook.stat().st_mtime >= path.stat().st_mtime:
            raise CourseError(
                f"{workbook} is newer than {path.name}, but only that is counted. "
                f"Save it as {path.name}, or move it away."
            )
