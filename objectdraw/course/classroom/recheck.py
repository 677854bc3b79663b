"""Remembering which marks were given to work that has since been replaced."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from objectdraw.course.classroom.adjustments import Adjustment
from objectdraw.course.classroom.attempt import Attempt
from objectdraw.course.files import write_atomically

FILE = "recheck.json"

# What a person said of the work, by what it is about: a mark, an override or a line's comment.
Judgements = dict[str, float | str]


def judgements(marks: Mapping[str, float], adjustments: Sequence[Adjustment]) -> Judgements:
    found: Judgements = dict(marks)
    for each in adjustments:
        if each.check and each.points is not None:
            found[each.check.id.partition("::")[2]] = each.points
        elif each.place:
            found[each.item] = each.comment
    return found


def note_new_work(folder: Path, given: Judgements, before: Attempt) -> None:
    """Tie each judgement to the outgoing work, unless it is tied to still earlier work."""
    ties = _load(folder)
    for subject, said in given.items():
        if subject not in ties or ties[subject][0] != said:
            ties[subject] = (said, before.hashes[0])
    _save(folder, ties)


def outdated(folder: Path, given: Judgements, attempt: Attempt) -> list[str]:
    """The subjects of the judgements that have stayed the same while the work has changed."""
    return [
        subject
        for subject, (said, work) in _load(folder).items()
        if given.get(subject) == said and work not in attempt.hashes
    ]


def confirm(folder: Path, subject: str | None = None) -> None:
    """Say that one judgement, or every one, holds for the work as it is now."""
    _save(folder, {key: tie for key, tie in _load(folder).items() if subject not in (key, None)})


def _load(folder: Path) -> dict[str, tuple[float | str, str]]:
    path = folder / FILE
    return dict(json.loads(path.read_bytes())) if path.exists() else {}


def _save(folder: Path, ties: dict[str, tuple[float | str, str]]) -> None:
    if ties:
        write_atomically(folder / FILE, json.dumps(ties))
    else:
        (folder / FILE).unlink(missing_ok=True)
