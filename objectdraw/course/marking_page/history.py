"""The changes made on the page. Each is made once, can be undone, and is missed if it goes."""

from __future__ import annotations

import secrets
from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field, replace

from objectdraw.checking.errors import CourseError
from objectdraw.course.classroom.graded import Typed
from objectdraw.course.classroom.typed.adjustments import Adjustment
from objectdraw.course.marking_page.overview import Overview
from objectdraw.course.marking_page.steps import (
    ChangeStep,
    Entry,
    Mark,
    are_rivals,
    entries_of,
    steps_between,
)


class Conflict(CourseError):
    """What the page showed is no longer what the folder holds."""


@dataclass
class Change:
    steps: list[ChangeStep] = field(default_factory=list)  # Those last taken: backwards, if undone.
    reversal: list[ChangeStep] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)  # Students who have their own version.
    is_undone: bool = False


class History:
    """The page gives each change an id, so that one which is sent twice is still made once."""

    def __init__(self, overview: Overview) -> None:
        self.changes: dict[str, Change] = {}
        self._overview = overview
        self._taken: dict[str, list[ChangeStep]] = defaultdict(list)  # By student.
        self._seen: dict[str, Counter[Entry]] = {}
        self._overwritten: dict[str, list[ChangeStep]] = defaultdict(list)
        self._typed: Typed | None = None

    def mark(
        self, change_id: str, student: str, item: str, old: float | None, new: float | None
    ) -> Change:
        """A mark is sent again with each key that is typed, and stays one change."""
        before, after = (None if each is None else Mark(student, item, each) for each in (old, new))
        change = self.changes.setdefault(change_id, Change())
        earlier = next((step for step in change.steps if step.entry.item == item), None)
        step = ChangeStep(earlier.new if earlier else before, after)
        with self._overview.graded.locked():
            if (
                step.old == step.new
                or self._overview.graded.typed().marks[student].get(item) == new
            ):
                return change
            self._require(step)
            self._take([step])
        whole = ChangeStep(earlier.old if earlier else before, after)
        change.steps = [each for each in change.steps if each is not earlier]
        change.steps += [whole] if whole.old != whole.new else []
        change.reversal = [ChangeStep(each.new, each.old) for each in change.steps]
        return change

    def adjust(self, change_id: str, step: ChangeStep, others: Collection[str] = ()) -> Change:
        """The others get the new row whether or not they have the old one, but never twice."""
        if change_id in self.changes:
            return self.changes[change_id]
        with self._overview.graded.locked():
            change = Change([step] if step.old != step.new else [])
            for own in change.steps:
                self._require(own)
            for student in dict.fromkeys(others):
                entries = self._entries(student)
                old, new = (row and replace(row, student=student) for row in (step.old, step.new))
                theirs = ChangeStep(old if old in entries else None, new)
                if new in entries or not (theirs.old or theirs.new):
                    continue
                if theirs.obstacle(entries):
                    change.passed_over.append(student)
                else:
                    change.steps.append(theirs)
            change.reversal = self._take(change.steps)
        return self.changes.setdefault(change_id, change)

    def undo(self, change_id: str, *, is_undone: bool = True) -> Change:
        """Undo or redo a change, for everyone who has not had it changed again since."""
        if (change := self.changes.get(change_id)) is None:
            raise Conflict("That was never saved, or objectdraw mark has been restarted since.")
        if change.is_undone == is_undone or not change.reversal:
            return change
        with self._overview.graded.locked():
            blocked = [step for step in change.reversal if self._obstacle(step)]
            if blocked == change.reversal:
                self._require(blocked[0])
            steps = [step for step in change.reversal if step not in blocked]
            change.steps, change.reversal = steps, self._take(steps)
        change.is_undone, change.passed_over = is_undone, [step.entry.student for step in blocked]
        return change

    def overwritten(self) -> list[ChangeStep]:
        """What other programs have done to entries that the page had given, changed or removed."""
        typed = self._overview.graded.typed()
        if typed is not self._typed:
            self._typed = typed
            for student in self._seen.keys() & typed.marks.keys():
                self._compare(student, entries_of(student, typed))
        return [step for each in typed.marks for step in self._overwritten.get(each, [])]

    def put_back(self, step: ChangeStep) -> None:
        """Reverse one of `overwritten`. That is a change too."""
        with self._overview.graded.locked():
            back = self._reversed(step)
            self._require(back)
            self.changes[secrets.token_hex(8)] = Change([back], self._take([back]))

    def accept(self, step: ChangeStep) -> None:
        self._overwritten[step.entry.student].remove(step)

    def _compare(self, student: str, now: Counter[Entry]) -> None:
        taken, overwritten = self._taken[student], self._overwritten[student]
        meant = self._seen[student] + Counter(step.old for step in overwritten if step.old)
        meant -= Counter(step.new for step in overwritten if step.new)
        given, removed = {step.new for step in taken}, {step.old for step in taken}
        self._seen[student] = now
        self._overwritten[student] = [
            step
            for step in steps_between(meant, now, taken)
            if (step.old and step.old in given)
            or (step.new and step.new in removed)
            or any(are_rivals(step.new, each) for each in removed)
        ]

    def _take(self, steps: list[ChangeStep]) -> list[ChangeStep]:
        """Save the steps, and return those that would reverse them."""
        self.overwritten()  # Whatever has changed until now was not our doing.
        graded = self._overview.graded
        rows = [(_row(step.old), _row(step.new)) for step in steps if _row(step.entry)]
        if rows:
            graded.adjust(*rows)
        for step in steps:
            student = step.entry.student
            if isinstance(step.entry, Mark):
                graded.set_mark(student, step.entry.item, step.new.points if step.new else None)
            self._taken[student].append(step)
            self._seen[student] = self._entries(student)
            overwritten = self._overwritten[student]
            if answered := next((each for each in overwritten if _answers(step, each)), None):
                overwritten.remove(answered)
            self._overview.record(student)
        return [self._reversed(step) for step in steps]

    def _reversed(self, step: ChangeStep) -> ChangeStep:
        copies = self._entries(step.entry.student)[step.old] if step.old else 0
        return ChangeStep(step.new, step.old, copies)

    def _entries(self, student: str) -> Counter[Entry]:
        return entries_of(student, self._overview.graded.typed())

    def _obstacle(self, step: ChangeStep) -> str:
        if step.entry.student not in self._overview.standings:
            return "That student is no longer in this class."
        return step.obstacle(self._entries(step.entry.student))

    def _require(self, step: ChangeStep) -> None:
        if obstacle := self._obstacle(step):
            raise Conflict(obstacle)


def _row(entry: Entry | None) -> Adjustment | None:
    return entry if isinstance(entry, Adjustment) else None


def _answers(ours: ChangeStep, theirs: ChangeStep) -> bool:
    """Has the marker dealt with what another program did, by changing that entry again?"""
    return bool(
        are_rivals(ours.entry, theirs.entry)
        or (ours.old and ours.old == theirs.new)
        or (ours.new and ours.new == theirs.old)
    )
