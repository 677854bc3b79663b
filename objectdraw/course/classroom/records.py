"""Each student's folder of results, and telling whether what it holds is still current."""

from __future__ import annotations

import json
import re
from pathlib import Path

from objectdraw.checking import results
from objectdraw.checking.errors import CourseError
from objectdraw.checking.replays.clips import upgraded
from objectdraw.checking.results import Grade
from objectdraw.course.files import write_atomically
from objectdraw.course.stamps import stamp_of


def folder_name(student: str) -> str:
    """A folder name that is valid on every system, and unique even where case is ignored."""
    if re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,39}", student) and not _is_windows_device(student):
        return student
    readable = re.sub(r"[^a-z0-9]+", "-", student.lower())[:30].strip("-")
    return f"{readable or 'student'}+{stamp_of({}, student)[:10]}"


def _is_windows_device(name: str) -> bool:
    return bool(re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", name))


def save(grade: Grade, stamp: str, folder: Path) -> None:
    replays = {outcome.check.id: outcome.replay for outcome in grade.outcomes if outcome.replay}
    write_atomically(folder / "replays.json", json.dumps({"stamp": stamp, "replays": replays}))
    data = grade.to_json()
    data["extra_data"]["stamp"] = stamp
    write_atomically(folder / "results.json", json.dumps(data, indent=2) + "\n")


def load(stamp: str, folder: Path) -> Grade | None:
    """The saved grade, unless the grader broke or `stamp`, the hash of its inputs, has changed."""
    grade = read(folder, stamp=stamp)
    return None if grade is None or grade.faults else grade


def read(folder: Path, *, replays: bool = True, stamp: str | None = None) -> Grade | None:
    """The saved grade, or None if it is missing or damaged."""
    try:
        data = json.loads((folder / "results.json").read_bytes())
        if data["extra_data"]["format"] > results.FORMAT:
            raise CourseError(
                f"{folder} was graded by a newer objectdraw. Upgrade, or give another --out."
            )
        grade = Grade.from_json(data)
        if replays:
            films = json.loads((folder / "replays.json").read_bytes())
            if stamp and not data["extra_data"]["stamp"] == films["stamp"] == stamp:
                return None
            for outcome in grade.outcomes:
                outcome.replay = upgraded(films["replays"].get(outcome.check.id))
    except (OSError, ValueError, LookupError, TypeError):
        return None
    return grade
