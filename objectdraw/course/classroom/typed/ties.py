"""What each mark, override and comment on a line was given to, for when that has changed."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from objectdraw.checking.results import Check, Grade
from objectdraw.course.classroom.typed.adjustments import Adjustment
from objectdraw.course.classroom.versions import Version
from objectdraw.course.files import write_atomically

FILE = "recheck.json"


class _Tie(NamedTuple):
    said: float | str
    work: str
    earned: float | None = None  # What an overridden check gave, and what it was out of.
    worth: float | None = None


class Ties:
    """One student's. A tie is made when their result is replaced, and holds for what was said."""

    def __init__(
        self, folder: Path, marks: Mapping[str, float], adjustments: Sequence[Adjustment]
    ) -> None:
        self._path = folder / FILE
        self._said: dict[str, float | str] = dict(marks)
        for each in adjustments:
            if each.check and each.points is not None:
                self._said[_subject(each.check)] = each.points
            elif each.place:
                self._said[each.item] = each.comment
        saved = json.loads(self._path.read_bytes()) if self._path.exists() else {}
        self._ties = {
            key: _Tie(*tie) for key, tie in saved.items() if self._said.get(key) == tie[0]
        }

    def outdated(self, version: Version) -> list[str]:
        """The subjects of what has stayed the same while the work has changed."""
        return [key for key, tie in self._ties.items() if tie.work not in ("", *version.hashes)]

    def outgrown(self, grade: Grade) -> Iterator[str]:
        """Describe each override whose check now has another total, or has risen above it."""
        for outcome in grade.outcomes:
            check, tie = outcome.check, self._ties.get(_subject(outcome.check))
            if not tie or tie.earned is None:
                continue
            yours = f"your override of {tie.said:g}"
            if tie.worth not in (None, check.points):
                now = f'"{check.title}" is now out of {check.points:g}'
                yield f"{now}, but {yours} was out of {tie.worth:g}."
            elif outcome.score > max(tie.earned, float(tie.said)):
                yield f'"{check.title}" now earns {outcome.score:g}, which is more than {yours}.'

    def tie_to(self, work: str, grade: Grade) -> None:
        """Tie to an outgoing result whatever is not tied to a still earlier one."""
        gave = {_subject(each.check): (each.score, each.check.points) for each in grade.outcomes}
        for key, said in self._said.items():
            self._ties.setdefault(key, _Tie(said, work, *gave.get(key, (None, None))))
        self._save()

    def untie(self, subject: str) -> None:
        self._ties.pop(subject, None)
        self._save()

    def _save(self) -> None:
        if self._ties:
            write_atomically(self._path, json.dumps(self._ties))
        else:
            self._path.unlink(missing_ok=True)


def _subject(check: Check) -> str:
    return check.id.partition("::")[2]
