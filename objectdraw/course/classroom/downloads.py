"""The downloads that a class is made from. They are kept, so that a regrade needs none of them."""

from __future__ import annotations

import json
import zipfile
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from objectdraw.checking.errors import CourseError
from objectdraw.checking.folders import Files, scratch_folder
from objectdraw.course.authoring.lab import Lab
from objectdraw.course.classroom.versions import Timeline, Version
from objectdraw.course.files import unzipped, write_atomically, zipped
from objectdraw.course.intake.download import open_download
from objectdraw.course.intake.student import Student
from objectdraw.course.stamps import stamp_of

FILE = "downloads.json"


@dataclass
class KeptDownload:
    path: str  # Where it last was.
    system: str
    versions: list[Version]
    strays: list[str] = field(default_factory=list)
    signature: str = ""  # While this and `grader` hold, it need not be read again.
    grader: str = ""
    assignment: str = ""

    def is_same_as(self, other: KeptDownload) -> bool:
        return self.signature == other.signature or self._contents() == other._contents()

    def _contents(self) -> set[tuple[object, ...]]:
        students = ((each.student, each.work) for each in self.versions)
        return {(s.student, s.submitted, s.upload_number, work) for s, work in students}


class Downloads:
    """They are in the order that they were first given. No change counts until it is saved."""

    def __init__(self, out: Path) -> None:
        self._file, self._work = out / FILE, out / "kept-work"
        try:
            saved = json.loads(self._file.read_bytes()) if self._file.exists() else []
            self.kept = [
                KeptDownload(**each | {"versions": [*map(Version.from_json, each["versions"])]})
                for each in saved
            ]
        except (ValueError, LookupError, TypeError) as error:
            raise CourseError(
                f"{self._file} is damaged. Delete it, and grade each download again in turn. "
                "The marks and adjustments are safe."
            ) from error

    @property
    def system(self) -> str:
        return next((each.system for each in self.kept if each.system != "folders"), "folders")

    def timelines(self) -> dict[str, Timeline]:
        """Who is in the class, by id and in the order of their names."""
        versions = defaultdict(list)
        for download in self.kept:
            for version in download.versions:
                versions[version.student.student].append((version, download.path))
        found = [Timeline.of(each) for each in versions.values()]
        found.sort(key=lambda each: (each.student.name.casefold(), each.student.student))
        return {each.student.student: each for each in found}

    def read(self, path: Path, lab: Lab, grader: str) -> KeptDownload:
        """Find each student's work in a download, which does not yet join the class."""
        signature = _signature(path)
        for each in reversed(self.kept):
            is_intact = all(self._zip(version).exists() for version in each.versions)
            if (each.signature, each.grader) == (signature, grader) and is_intact:
                return each
        skeleton = lab.skeleton()
        with open_download(path, lab.submit) as opened:
            versions = [self._gather(each, lab, skeleton) for each in opened.students]
        where = str(path.resolve())
        return KeptDownload(
            where, opened.system, versions, opened.strays, signature, grader, opened.assignment
        )

    def replaced_by(self, download: KeptDownload) -> int:
        """How many of the class have work in it that is new."""
        known = {version.work for each in self.kept for version in each.versions}
        fresh = {each.student.student for each in download.versions if each.work not in known}
        return len(fresh & self.timelines().keys())

    def add(self, download: KeptDownload) -> bool:
        """Tell whether it is new. One that is given again keeps its place."""
        if len({self.system, download.system} - {"folders"}) > 1:
            raise CourseError(
                f"This download is from {download.system}, but the class is from {self.system}, "
                "whose ids mean other people. Give another --out."
            )
        for at, each in reversed([*enumerate(self.kept)]):
            if each.is_same_as(download):
                self.kept[at] = download
                return False
            if each.path == download.path and Path(each.path).is_dir():
                break  # The folder was edited since, even if only to undo an edit.
        self.kept.append(download)
        return True

    def drop(self, path: Path, lab: Lab, grader: str) -> None:
        """Go by what it holds. If it has changed or gone, take the last to have had its name."""
        found = []
        if path.exists():
            download = self.read(path, lab, grader)
            found = [each for each in self.kept if each.is_same_as(download)]
        found = (
            found
            or [each for each in self.kept if each.path == str(path.resolve())]
            or [each for each in self.kept if str(path) in (each.path, Path(each.path).name)]
        )
        if not found:
            listed = "".join(f"\n  {each.path} ({len(each.versions)})" for each in self.kept)
            raise CourseError(
                f"{path} is not in this class. Its downloads, with their students, are:{listed}"
            )
        self.kept = [each for each in self.kept if each is not found[-1]]

    def save(self) -> None:
        write_atomically(self._file, json.dumps(self.kept, default=_as_json), sync=True)

    def files(self, version: Version) -> Files:
        """These are what is graded. The copy in work/ may be run, and changed, without harm."""
        try:
            return unzipped(self._zip(version).read_bytes())
        except (OSError, zipfile.BadZipFile) as error:
            raise CourseError(
                f"{self._zip(version)}, the work of {version.student.student}, is missing or "
                "damaged. Delete it if it is there, and grade their download again."
            ) from error

    def keep_files(self, version: Version, files: Files) -> None:
        if not self._zip(version).exists():
            write_atomically(self._zip(version), zipped(files))

    def remove_other_files(self) -> None:
        """Those of a download that was dropped or refused."""
        versions = [version for each in self.kept for version in each.versions]
        wanted = {self._zip(each) for version in versions for each in (version, *version.earlier)}
        for path in set(self._work.glob("*.zip")) - wanted:
            path.unlink()

    def _zip(self, version: Version) -> Path:
        return self._work / f"{version.work[:32] or 'unknown'}.zip"

    def _gather(self, student: Student, lab: Lab, skeleton: Files) -> Version:
        with scratch_folder() as scratch:
            gathered = student.gather(lab.submit, scratch, skeleton)
            paths = sorted(path for path in scratch.rglob("*") if path.is_file())
            files = {path.relative_to(scratch).as_posix(): path.read_bytes() for path in paths}
        gathered.repairs[:0] = student.notes
        gathered.problems[:0] = student.problems
        version = Version.of(student, gathered, files)
        version.earlier = [self._gather(each, lab, skeleton) for each in student.earlier]
        self.keep_files(version, files)
        return version


def _as_json(part: KeptDownload | Version | Student) -> dict[str, object]:
    return {name: getattr(part, name) for name in part.__dataclass_fields__}


def _signature(download: Path) -> str:
    """A hash that changes whenever any file of a download does."""
    paths = sorted([download.resolve(), *download.resolve().rglob("*")])
    facts = ((str(path), path.stat()) for path in paths if path.exists())
    return stamp_of({}, [(path, s.st_size, s.st_mtime_ns, s.st_ctime_ns) for path, s in facts])
