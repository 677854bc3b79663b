"""The attempt that counts for a student. It is kept, so that a regrade needs no download."""

from __future__ import annotations

import io
import json
import zipfile
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from objectdraw.checking.folders import Files
from objectdraw.course.classroom.lateness import parse_time
from objectdraw.course.files import write_atomically, zipped
from objectdraw.course.intake.gather import Gathered
from objectdraw.course.intake.student import Student
from objectdraw.course.stamps import stamp_of


@dataclass
class Attempt:
    student: Student
    gathered: Gathered
    # Hashes that stand for this work: of all its files, and of its code as a page shows it.
    # The first release kept only the page, so its attempts have the second alone, or neither.
    hashes: list[str]
    replaced: list[str] = field(default_factory=list)  # The first hash of each earlier attempt.
    was_added: bool = False  # It came with --add, and so outlives a regrade of the first download.

    @classmethod
    def of(cls, student: Student, gathered: Gathered, files: Files) -> Attempt:
        return cls(
            replace(student, uploads=[], earlier=[]), gathered, [stamp_of(files), code_hash(files)]
        )

    def has_same_work(self, newer: Attempt) -> bool:
        return not self.hashes or self.hashes[0] in newer.hashes

    def is_later_than(self, other: Attempt) -> bool:
        """Go by the course system's times or file ids, or else by which was seen first."""
        mine, theirs = self.student, other.student
        times = parse_time(mine.submitted), parse_time(theirs.submitted)
        if times[0] and times[1]:
            return times[0] > times[1]
        if mine.upload_number and theirs.upload_number:
            return mine.upload_number > theirs.upload_number
        return not self.has_same_work(other) and any(each in self.replaced for each in other.hashes)

    def follow(self, before: Attempt) -> None:
        """Take the place of `before`, keeping what only it knew, as when work comes by email."""
        self.was_added |= before.was_added
        self.replaced = before.replaced + ([] if before.has_same_work(self) else before.hashes[:1])
        new, old = self.student, before.student
        if "folder" in new.identifiers and "folder" not in old.identifiers:
            new.name, new.identifiers, new.late = old.name, old.identifiers, old.late
            new.submitted, new.feedback_name = old.submitted, old.feedback_name

    def save(self, folder: Path) -> None:
        write_atomically(folder / "attempt.json", json.dumps(asdict(self)))

    @classmethod
    def load(cls, folder: Path) -> Attempt | None:
        try:
            data = json.loads((folder / "attempt.json").read_bytes())
            parts = {
                "student": Student(**data["student"]),
                "gathered": Gathered(**data["gathered"]),
            }
            return cls(**data | parts)
        except (OSError, ValueError, LookupError, TypeError):
            return None


def code_hash(files: Files) -> str:
    code = {name: data for name, data in files.items() if name.endswith(".py")}
    lines = {name: data.decode(errors="replace").splitlines() for name, data in code.items()}
    return stamp_of({}, sorted(lines.items()))


def keep_files(files: Files, folder: Path) -> None:
    """These are what is graded. The copy in work/ may be run, and changed, without harm."""
    write_atomically(folder / "submission.zip", zipped(files))


def kept_files(folder: Path) -> Files | None:
    try:
        with zipfile.ZipFile(io.BytesIO((folder / "submission.zip").read_bytes())) as archive:
            return {name: archive.read(name) for name in archive.namelist()}
    except (OSError, zipfile.BadZipFile):
        return None
