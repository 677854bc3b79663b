"""One student in a download."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from objectdraw.course.intake.gather import Gathered, gather_uploads
from objectdraw.course.intake.tree import Node, Uploads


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
        return gather_uploads(self.uploads, wanted, into, skeleton)


@dataclass
class Parsed:
    """The students that one format finds in a folder, and the files that it cannot place."""

    students: list[Student]
    leftovers: list[Node]
    assignment: str = ""  # The course system's name for it, if the files tell.
