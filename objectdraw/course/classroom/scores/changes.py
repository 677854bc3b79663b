"""Whose score has changed since grades.csv was last written, and why."""

from __future__ import annotations

import json
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from objectdraw.checking.results import Grade
from objectdraw.course.classroom.description import Description
from objectdraw.course.files import write_atomically

_FILE = "scores.json"


class Breakdown(NamedTuple):
    score: float | None
    parts: dict[str, float]  # The points from each check, by its id, and from elsewhere.

    @classmethod
    def of(cls, grade: Grade, by_hand: float, added: float = 0, late: float = 0) -> Breakdown:
        parts = {outcome.check.id: outcome.score for outcome in grade.outcomes}
        parts |= {"hand marks": by_hand, "adjustments": added, "late penalty": late}
        return cls(None if grade.faults else max(0, round(sum(parts.values()), 2)), parts)


def save(scores: Mapping[str, Breakdown], out: Path) -> None:
    write_atomically(out / _FILE, json.dumps(scores))


def since_last_time(scores: Mapping[str, Breakdown], lab: Description, out: Path) -> list[str]:
    """A line for each student whose score is new, gone or different. None after a first run."""
    try:
        saved = json.loads((out / _FILE).read_bytes())
        before = {student: Breakdown(*each) for student, each in saved.items()}
    except (FileNotFoundError, ValueError):
        return []
    labels = {c.id: f'"{c.title}" ({c.id.partition("::")[2]})' for c in lab.checks}
    lines = []
    for student in {**scores, **before}:
        if change := _describe(before.get(student), scores.get(student), labels):
            name = lab.names.get(student) or lab.former.get(student, "")
            lines.append(f"  {name} ({student}): {change}")
    count = f"{len(lines)} score{'s' * (len(lines) > 1)} changed:"
    return [count, *lines] if lines else ["No score changed."]


def _describe(old: Breakdown | None, new: Breakdown | None, labels: Mapping[str, str]) -> str:
    if old is None or new is None:
        return f"new, with {_score(new)}" if new else f"had {_score(old)}, and has left the class"
    if old.score is None or new.score is None:
        return "" if old.score == new.score else f"{_score(old)} -> {_score(new)}"
    moved = [
        f"{labels.get(part, part)} {by:+g}"
        for part in {**new.parts, **old.parts}
        if (by := round(new.parts.get(part, 0) - old.parts.get(part, 0), 2))
    ]
    if old.score == new.score:
        return ""
    difference = round(new.score - old.score, 2)
    return f"{old.score:g} -> {new.score:g} ({difference:+g}): {'; '.join(moved)}"


def _score(breakdown: Breakdown | None) -> str:
    return "no score" if breakdown is None or breakdown.score is None else f"{breakdown.score:g}"
