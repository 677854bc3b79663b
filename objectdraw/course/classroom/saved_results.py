"""Saving and reading one student's result, with the stamp of what it was made from."""

from __future__ import annotations

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from objectdraw.checking import results
from objectdraw.checking.errors import CourseError
from objectdraw.checking.feedback.replays.clips import upgraded
from objectdraw.checking.results import Grade
from objectdraw.course.files import write_atomically
from objectdraw.course.intake.paths import portable
from objectdraw.course.stamps import stamp_of

RESULTS = "results.json"
PUBLISHED = ".published"  # A hash of all that the student's feedback and page were made from.
MADE_FROM_RESULTS = ("replays.json", PUBLISHED, "feedback.txt", "index.html")


class Saved(NamedTuple):
    grade: Grade
    stamp: str  # A hash of the work and the lab that it was made from.
    work: str


def folder_name(student: str) -> str:
    """A folder name that is valid on every system, and unique even where case is ignored."""
    if re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,39}", student) and portable([student]) == (student,):
        return student
    readable = re.sub(r"[^a-z0-9]+", "-", student.lower())[:30].strip("-")
    return f"{readable or 'student'}+{stamp_of({}, student)[:10]}"


def save(saved: Saved, folder: Path) -> None:
    grade, stamp, work = saved
    replays = {outcome.check.id: outcome.replay for outcome in grade.outcomes if outcome.replay}
    write_atomically(folder / "replays.json", json.dumps({"replays": replays}))
    data = grade.to_json()
    data["extra_data"] |= {"stamp": stamp, "work": work}
    write_atomically(folder / RESULTS, json.dumps(data, indent=2) + "\n")


def read(folder: Path, *, replays: bool = True) -> Saved | None:
    """The saved result, or None if it is missing or damaged. It can do without its replays."""
    saved = None
    with suppress(OSError, ValueError, LookupError, TypeError):
        data = json.loads((folder / RESULTS).read_bytes())
        extra = data["extra_data"]
        if extra["format"] > results.FORMAT:
            raise CourseError(
                f"{folder} was graded by a newer objectdraw. Upgrade, or give another --out."
            )
        saved = Saved(Grade.from_json(data), extra["stamp"], extra.get("work", ""))
        if replays:
            films = json.loads((folder / "replays.json").read_bytes())
            for outcome in saved.grade.outcomes:
                outcome.replay = upgraded(films["replays"].get(outcome.check.id))
    return saved
