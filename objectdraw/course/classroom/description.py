"""class.json: all that a graded class needs to know of its lab and its download."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from objectdraw.checking.errors import CourseError
from objectdraw.checking.results import Check
from objectdraw.course.classroom.lateness import LatePolicy
from objectdraw.course.files import write_atomically

FILE = "class.json"
FORMAT = 1


@dataclass
class Description:
    title: str
    submit: list[str]
    run: str  # The file in work/ that starts the program. Empty if that is not known.
    checks: list[Check]
    by_hand: dict[str, float]
    system: str  # Where the download came from.
    names: dict[str, str]  # Of the students in the class, by id, in the order of grades.csv.
    former: dict[str, str] = field(default_factory=dict)  # Of those whom a download left out.
    late: LatePolicy = field(default_factory=LatePolicy)
    gradebook: str = ""  # The name of the kept copy of the exported gradebook.
    column: str | None = None
    notes: list[str] = field(default_factory=list)  # From the last grading.

    @property
    def full_points(self) -> float:
        required = sum(check.points for check in self.checks if not check.extra_credit)
        return round(required + sum(self.by_hand.values()), 2)

    def keep_gradebook(self, export: Path, out: Path) -> None:
        self.gradebook = f".export{export.suffix}"
        write_atomically(out / self.gradebook, export.read_bytes())

    def save(self, out: Path) -> None:
        write_atomically(out / FILE, json.dumps({"format": FORMAT, **asdict(self)}, indent=1))

    @classmethod
    def load(cls, out: Path) -> Description:
        try:
            data = json.loads((out / FILE).read_bytes())
            if data.pop("format") > FORMAT:
                raise CourseError(
                    f"{out} was graded by a newer objectdraw. Upgrade, or give another --out."
                )
            checks = [Check(**check) for check in data["checks"]]
            return cls(**data | {"checks": checks, "late": LatePolicy(**data["late"])})
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise CourseError(
                f"{out / FILE} is damaged. Delete it and grade the class again, with the same "
                "options. The marks and adjustments are safe."
            ) from error
