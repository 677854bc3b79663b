"""A step replaces one mark or adjustment. Every change, on the page or by hand, is made of them."""

from __future__ import annotations

import difflib
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from objectdraw.course.classroom.graded import Typed
from objectdraw.course.classroom.typed.adjustments import Adjustment

_ALIKE = 0.6  # How much of a comment must be left for it to count as edited, and not as another.


@dataclass(frozen=True)
class Mark:
    student: str
    item: str
    points: float


Entry = Mark | Adjustment


class ChangeStep(NamedTuple):
    """With no `old` it adds an entry, and with no `new` it removes one."""

    old: Entry | None
    new: Entry | None
    # How many entries like `new` there were beforehand. With more, it would be given twice.
    copies: int = 0

    @property
    def entry(self) -> Entry:
        either = self.new or self.old
        assert either
        return either

    def obstacle(self, entries: Counter[Entry]) -> str:
        """Why it cannot be taken for a student who has these entries, if it cannot."""
        kept = entries - Counter([self.old] if self.old else [])
        if rival := next((each for each in kept if are_rivals(each, self.entry)), None):
            return f"It has been set to {rival.points:g} elsewhere."
        if self.old and not entries[self.old]:
            return "It has been changed or removed elsewhere."
        if self.new and entries[self.new] > self.copies:
            return "They have been given it elsewhere."
        return ""


def entries_of(student: str, typed: Typed) -> Counter[Entry]:
    marks = [Mark(student, item, points) for item, points in typed.marks[student].items()]
    return Counter([*marks, *typed.adjustments[student]])


def are_rivals(one: Entry | None, other: Entry | None) -> bool:
    """Do they give the points for the same thing, so that only one can stand?"""
    if isinstance(one, Mark) and isinstance(other, Mark):
        return (one.student, one.item) == (other.student, other.item)
    if isinstance(one, Adjustment) and isinstance(other, Adjustment):
        return one.student == other.student and one.rivals(other)
    return False


def steps_between(
    before: Counter[Entry], after: Counter[Entry], known: list[ChangeStep]
) -> list[ChangeStep]:
    """How one student's entries changed. Entries that a `known` step links are versions of one."""
    links = {frozenset([step.old, step.new]) for step in known}
    gone, added, steps = list((before - after).elements()), list((after - before).elements()), []

    def likeness(old: Entry, new: Entry) -> float:
        if are_rivals(old, new) or frozenset([old, new]) in links:
            return 2
        if isinstance(old, Mark) or isinstance(new, Mark) or old.item != new.item:
            return 0
        shorter, longer = sorted([old.comment, new.comment], key=len)
        is_part = bool(shorter) and shorter in longer
        return max(is_part * _ALIKE, difflib.SequenceMatcher(None, shorter, longer).ratio())

    pairs = [(likeness(old, new), old, new) for old in gone for new in added]
    for score, old, new in sorted(pairs, key=lambda pair: -pair[0]):
        if score >= _ALIKE and old in gone and new in added:
            gone.remove(old)
            added.remove(new)
            steps.append(ChangeStep(old, new))
    return [
        *steps,
        *(ChangeStep(old, None) for old in gone),
        *(ChangeStep(None, new) for new in added),
    ]
