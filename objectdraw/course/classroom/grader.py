"""Grading one student of a class: choosing their attempt, keeping it, and running the checks."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from objectdraw.checking.folders import (
    Files,
    remove_folder,
    scratch_folder,
    write_folder,
)
from objectdraw.checking.sandbox.base import Sandbox
from objectdraw.course import grading
from objectdraw.course.classroom import recheck, records
from objectdraw.course.classroom.attempt import Attempt, keep_files, kept_files
from objectdraw.course.classroom.graded import GradedClass
from objectdraw.course.intake.student import Student
from objectdraw.course.lab import Lab
from objectdraw.course.model import Model
from objectdraw.course.stamps import lab_stamp, stamp_of


@dataclass
class Grader:
    lab: Lab
    model: Model
    graded: GradedClass
    sent: dict[str, Student]  # Those in the download.
    defended: set[str]  # Those whose kept attempt gives way only to a later one.
    is_adding: bool
    sandbox: Sandbox
    kept_later: list[str] = field(default_factory=list)  # The download has their earlier attempt.
    not_regraded: list[str] = field(default_factory=list)  # Their work is nowhere to be had.

    @cached_property
    def _skeleton(self) -> Files:
        return self.lab.skeleton()

    @cached_property
    def _fingerprint(self) -> str:
        return lab_stamp(self.lab, self.sandbox)

    def grade(self, student: str) -> bool:
        """Grade one student, unless their saved result is current. Tell whether it was needed."""
        folder = self.graded.folder(student)
        records.read(folder, replays=False)  # This refuses a newer release's folder.
        attempt, files = self._choose(student, folder)
        if attempt is None or files is None:
            self.not_regraded.append(student)
            return False
        stamp = stamp_of(files, attempt.gathered, self._fingerprint)
        is_current = records.load(stamp, folder) is not None
        if not (is_current and (folder / "work").exists()):
            remove_folder(folder / "work")
            (folder / "work").mkdir(exist_ok=True)
            write_folder(folder / "work", files)
            grading.make_runnable(self.lab, folder / "work")
        if not is_current:
            with scratch_folder() as scratch:
                (scratch / "work").mkdir()
                write_folder(scratch / "work", files)
                grade = grading.grade_gathered(
                    self.lab, scratch, attempt.gathered, self.sandbox, replays=True
                )
            self.model.add_to(grade.outcomes)
            records.save(grade, stamp, folder)
        return not is_current

    def _choose(self, student: str, folder: Path) -> tuple[Attempt | None, Files | None]:
        """The attempt that counts, which is saved if it is the download's."""
        before = Attempt.load(folder)
        if student not in self.sent:
            return before, kept_files(folder)
        attempt, files = self._gather(self.sent[student])
        if before and student in self.defended:
            if before.is_later_than(attempt) or (not files and kept_files(folder)):
                self.kept_later.append(student)
                return before, kept_files(folder)
            is_same = before.has_same_work(attempt) and before.student == attempt.student
            attempt.was_added = self.is_adding and not is_same
            attempt.follow(before)
        else:
            attempt.was_added = self.is_adding
        if before and not before.has_same_work(attempt):
            typed = self.graded.typed()
            given = recheck.judgements(typed.marks[student], typed.adjustments[student])
            recheck.note_new_work(folder, given, before)
        if attempt != before or kept_files(folder) != files:
            keep_files(files, folder)
            attempt.save(folder)
        return attempt, files

    def _gather(self, student: Student) -> tuple[Attempt, Files]:
        with scratch_folder() as scratch:
            gathered = student.gather(self.lab.submit, scratch, self._skeleton)
            paths = sorted(path for path in scratch.rglob("*") if path.is_file())
            files = {path.relative_to(scratch).as_posix(): path.read_bytes() for path in paths}
        gathered.repairs[:0] = student.notes
        gathered.problems[:0] = student.problems
        return Attempt.of(student, gathered, files), files
