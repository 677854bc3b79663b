"""class.json: all that a graded class needs to know of its lab, and the options that last."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from objectdraw.checking.errors import CourseError
from objectdraw.checking.results import Check
from objectdraw.course.classroom.scores.lateness import LatePolicy
from objectdraw.course.files import write_atomically
from objectdraw.course.gradebook.filling import Cell

FILE = "class.json"
FORMAT = 2


@dataclass
class Description:
    title: str = ""
    folder: str = ""  # The name of the lab's, which tells a copy from the original.
    values: dict[str, str] = field(default_factory=dict)  # As Python would write them.
    submit: list[str] = field(default_factory=list)
    run: str = ""  # The file in work/ that starts the program. Empty if that is not known.
    checks: list[Check] = field(default_factory=list)
    by_hand: dict[str, float] = field(default_factory=dict)
    grader: str = ""  # A hash of all that a result depends on, apart from the work.

    late: LatePolicy = field(default_factory=LatePolicy)
    gradebook: str = ""  # The name of the kept copy of the exported gradebook.
    column: str | None = None
    column_total: float | None = None
    scale: bool | None = None

    # Each grading works these out afresh.
    system: str = "folders"  # Where the downloads came from.
    names: dict[str, str] = field(default_factory=dict)  # By id, in the order of grades.csv.
    former: dict[str, str] = field(default_factory=dict)  # Of those whose download was dropped.
    cells: dict[str, Cell] = field(default_factory=dict)
    rival_scores: dict[str, float] = field(default_factory=dict)  # Of work that was replaced.
    doubted: dict[str, str] = field(default_factory=dict)  # By id: a download that may not belong.
    notes: list[str] = field(default_factory=list)
    is_finished: bool = False
    format: int = FORMAT

    @property
    def full_points(self) -> float:
        required = sum(check.points for check in self.checks if not check.extra_credit)
        return round(required + sum(self.by_hand.values()), 2)

    def keep_gradebook(self, export: Path, out: Path) -> None:
        self.gradebook = f".export{export.suffix}"
        write_atomically(out / self.gradebook, export.read_bytes())

    def save(self, out: Path) -> None:
        write_atomically(out / FILE, json.dumps(asdict(self), indent=1))

    @classmethod
    def load(cls, out: Path) -> Description:
        try:
            data = json.loads((out / FILE).read_bytes())
            if data["format"] > FORMAT:
                raise CourseError(
                    f"{out} was graded by a newer objectdraw. Upgrade, or give another --out."
                )
            checks = [Check(**check) for check in data["checks"]]
            cells = {key: Cell(**cell) for key, cell in data.get("cells", {}).items()}
            late = LatePolicy(**data["late"])
            return cls(**data | {"checks": checks, "cells": cells, "late": late})
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise CourseError(
                f"{out / FILE} is damaged. Delete it and grade the class again, with the same "
                "options. The marks and adjustments are safe."
            ) from error
