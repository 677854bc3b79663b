"""One student in a download, and copying out their files."""

import tempfile
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from objectdraw.checking.junk import junk_among
from objectdraw.course.intake import contents
from objectdraw.course.intake.contents import DAMAGE, MB, Refused, explain, is_archive, over_limit
from objectdraw.course.intake.gather import Gathered, gather
from objectdraw.course.intake.paths import Parts, portable, show
from objectdraw.course.intake.tree import Node

# Each file or folder that was handed in, under the name that the student gave it.
# The name "" means that the folder's contents are the submission.
Uploads = list[tuple[str, Node]]


@dataclass(slots=True)
class Student:
    """One row of the grades.

    `student` is unique in its download, and the same in the next one. It can hold any text,
    so it is not safe as a file name. `identifiers` may hold `canvas_id`, `moodle_id`, `username`,
    `sid`, `email` and `folder`. `late` is None where the download does not tell.
    `upload_number` is higher for a later attempt, or 0 if unknown. `feedback_name` is the path
    that the course system expects of their feedback in a zip, if it takes one. `earlier` has the
    attempts in the same download that this one replaced, oldest first.
    """

    student: str
    name: str
    identifiers: dict[str, str] = field(default_factory=dict)
    late: bool | None = None
    submitted: str = ""
    upload_number: int = 0
    feedback_name: str = ""
    notes: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    uploads: Uploads = field(default_factory=list, repr=False, compare=False)
    earlier: list["Student"] = field(default_factory=list, repr=False, compare=False)

    def gather(
        self, wanted: Sequence[str], into: Path, skeleton: Mapping[str, bytes] | None = None
    ) -> Gathered:
        """Write this student's clean submission. Thread-safe, while the download is open."""
        with tempfile.TemporaryDirectory(prefix="objectdraw-") as scratch:
            source = Path(scratch)
            problems = self.write_files(source)
            written = list(source.iterdir())
            if len(written) == 1 and is_archive(written[0].name):
                source = written[0]  # So that unpacking a lone zip is not noted as a repair.
            gathered = gather(source, wanted, into, skeleton)
        gathered.problems[:0] = problems
        return gathered

    def write_files(self, folder: Path) -> list[str]:
        """Write the files as they were sent, less the junk, and say what could not be written."""
        folder.mkdir(parents=True, exist_ok=True)
        problems: list[str] = []
        room = contents.MAX_ARCHIVE_BYTES
        for path, node in _files(self.uploads, problems):
            target = folder.joinpath(*portable(path))
            try:
                room -= _copy(node, target, room)
            except (Refused, *DAMAGE) as error:
                problems.append(explain(show(path), error))
            if room < 0:
                problems.append(over_limit(f"{contents.MAX_ARCHIVE_BYTES // MB} MB"))
                break
        return list(dict.fromkeys(problems))


@dataclass
class Parsed:
    """The students that one format finds in a folder, and the files that it cannot place."""

    students: list[Student]
    leftovers: list[Node]


def _files(uploads: Uploads, problems: list[str]) -> Iterator[tuple[Parts, Node]]:
    """Walk through the uploads, shallowest first, without entering junk or following links."""
    waiting: deque[tuple[Parts, Node]]
    waiting = deque(((name,) if name else (), node) for name, node in uploads)
    count = 0
    while waiting:
        path, node = waiting.popleft()
        if ".." in path:
            problems.append("The submission names files outside its own folder; zip it afresh.")
        elif len(path) > contents.MAX_FOLDER_DEPTH:
            problems.append(over_limit(f"{contents.MAX_FOLDER_DEPTH} folders inside one another"))
        elif node.is_folder:
            waiting.extend(((*path, child.name), child) for child in _kept(node, problems))
        elif (count := count + 1) > contents.MAX_FILES:
            problems.append(over_limit(f"{contents.MAX_FILES:,} files"))
            return
        else:
            yield path, node


def _kept(folder: Node, problems: list[str]) -> list[Node]:
    try:
        children = folder.children()
    except OSError as error:
        problems.append(explain(folder.name, error))
        return []
    junk = junk_among([child.name for child in children], folder.name) - {".."}
    return [child for child in children if child.name not in junk and not child.is_link]


def _copy(node: Node, target: Path, room: int) -> int:
    """Copy a file and give its size. If it fails or exceeds `room`, delete the partial copy."""
    if target.exists():
        raise Refused("has the same name as another file, so it was left out; rename one of them")
    target.parent.mkdir(parents=True, exist_ok=True)
    size, whole = 0, False
    try:
        with node.open() as source, target.open("wb") as copy:
            while size <= room and (chunk := source.read(MB)):
                size += copy.write(chunk)
        whole = size <= room
    finally:
        if not whole:
            target.unlink(missing_ok=True)
    return size
