"""The versions of a student's work that the downloads hold, and which of them counts."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from objectdraw.checking.folders import Files
from objectdraw.course.classroom.scores.lateness import LatePolicy, parse_time
from objectdraw.course.intake.gather import Gathered
from objectdraw.course.intake.student import Student
from objectdraw.course.stamps import stamp_of

_NO_FILES = stamp_of({})


@dataclass
class Version:
    """What one download holds for one student."""

    student: Student
    gathered: Gathered
    # Hashes that stand for this work: of all its files, and of its code as a page shows it.
    # The first release kept only the page, so its versions have the second alone, or neither.
    hashes: list[str]
    replaced: list[str] = field(default_factory=list)  # Earlier work, of which only a hash is left.
    earlier: list[Version] = field(default_factory=list)  # Their other attempts in the download.

    @classmethod
    def of(cls, student: Student, gathered: Gathered, files: Files) -> Version:
        student = replace(student, uploads=[], earlier=[])
        return cls(student, gathered, [stamp_of(files), code_hash(files)])

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Version:
        student, gathered = Student(**data["student"]), Gathered(**data["gathered"])
        earlier = [cls.from_json(each) for each in data.get("earlier", [])]
        return cls(student, gathered, data["hashes"], data["replaced"], earlier)

    @property
    def work(self) -> str:
        return self.hashes[0] if self.hashes else ""

    @property
    def is_whole(self) -> bool:
        return len(self.hashes) > 1

    @property
    def is_empty(self) -> bool:
        return self.work == _NO_FILES

    @property
    def is_from_folder(self) -> bool:
        return "folder" in self.student.identifiers

    def stamp(self, grader: str) -> str:
        """What its result must carry to count. Work that is not whole keeps the one it has."""
        told = self.gathered.repairs, self.gathered.problems
        return stamp_of({}, self.work, told, grader if self.is_whole else "")

    def has_same_work(self, newer: Version) -> bool:
        return not self.hashes or self.work in newer.hashes


@dataclass
class Timeline:
    """Every version of one student's work, in the order that their downloads were given."""

    versions: Sequence[Version]
    counted: Version
    student: Student  # Work that came by email takes on what the course system knows of them.
    was_withdrawn: bool = False  # Their last version has no files, so an earlier one counts.

    @classmethod
    def of(cls, given: Sequence[tuple[Version, str]]) -> Timeline:
        """Each version comes with the path of its download."""
        first, counted_from = given[0]
        timeline = cls([version for version, _ in given], first, first.student)
        seen = {first.work, *first.replaced}
        for version, path in given[1:]:
            # A folder that is edited in place may go back to what it held before.
            is_edit = path == counted_from and not path.lower().endswith(".zip")
            is_seen = not is_edit and not seen.isdisjoint(version.hashes)
            if timeline._gives_way_to(version, is_seen=is_seen):
                timeline._count(version)
                counted_from = path
            seen |= {version.work, *version.replaced}
        return timeline

    @property
    def came_by_email(self) -> bool:
        return self.counted.is_from_folder and "folder" not in self.student.identifiers

    def rivals(self, late: LatePolicy) -> list[Version]:
        """The versions that might deserve to count instead."""
        others = [each for each in self.versions if each is not self.counted]
        others += self.counted.earlier if late.is_late(self.student) else []
        return [each for each in others if each.is_whole and not each.is_empty]

    def _gives_way_to(self, version: Version, *, is_seen: bool) -> bool:
        """Go by the course system's times or file ids. Without those, new work is later."""
        mine, theirs = self.student, version.student
        times = parse_time(mine.submitted), parse_time(theirs.submitted)
        if self.counted.is_empty and not version.is_empty:
            return True
        if times[0] and times[1] and times[0] != times[1]:
            return times[0] < times[1]
        if mine.upload_number != theirs.upload_number and mine.upload_number * theirs.upload_number:
            return mine.upload_number < theirs.upload_number
        if self.counted.has_same_work(version):
            return self.counted.is_from_folder or not version.is_from_folder
        return not is_seen

    def _count(self, version: Version) -> None:
        self.was_withdrawn = version.is_empty and not self.counted.is_empty
        if not self.was_withdrawn:
            self.counted = version
            if not version.is_from_folder or "folder" in self.student.identifiers:
                self.student = version.student


def code_hash(files: Files) -> str:
    code = {name: data for name, data in files.items() if name.endswith(".py")}
    lines = {name: data.decode(errors="replace").splitlines() for name, data in code.items()}
    return stamp_of({}, sorted(lines.items()))
