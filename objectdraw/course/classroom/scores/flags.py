"""Flags: the reasons for a person to look at a score before it goes to the gradebook."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from objectdraw.course.classroom.typed.adjustments import FLAG
from objectdraw.course.spreadsheets.tables import parse_number
from objectdraw.course.stamps import stamp_of

if TYPE_CHECKING:
    from objectdraw.course.classroom.scores.scoring import Record

_Found = Iterator[tuple[str, str]]  # The kind and the text of each flag.


@dataclass(frozen=True)
class Flag:
    """It is settled by a row of adjustments.csv that has its `item`."""

    kind: str  # fault, outdated, override, comment, work, version, late or gradebook
    text: str
    key: str  # A hash of the text and the work, so that a row settles only what its author saw.
    is_settled: bool = False

    def __str__(self) -> str:
        return self.text

    @property
    def item(self) -> str:
        return f"{FLAG} {self.key}"

    @property
    def can_settle(self) -> bool:
        """Where the grader broke there is no score to accept. Mend it, or override the check."""
        return self.kind != "fault"


def flags_of(record: Record) -> list[Flag]:
    settled = {each.settles for each in record.adjustments}
    found = [*_in_marking(record), *_in_work(record), *_in_gradebook(record)]
    flags = [Flag("fault", text, "") for text in record.grade.faults]
    for kind, text in dict.fromkeys(found):
        key = stamp_of({}, text, record.timeline.counted.work)[:6]
        flags.append(Flag(kind, text, key, key in settled))
    return flags


def _in_marking(record: Record) -> _Found:
    if subjects := ", ".join(record.ties.outdated(record.timeline.counted)):
        yield "outdated", f"The work has changed since it was marked by hand ({subjects})."
    yield from (("override", text) for text in record.ties.outgrown(record.unadjusted))
    full, added = record.lab.full_points, record.added
    if added > full / 2 and (score := record.score or 0) > full:  # Perhaps meant as the score.
        yield "override", f"The {added:g} points that you added make {score:g} out of {full:g}."
    for each in record.adjustments:
        if each.points is None and (parse_number(each.comment) or 0) < 0:
            yield "comment", f"adjustments.csv has {each.comment} as a comment, and not as points."
        if each.place and not record.code_at(each):
            comment = f"adjustments.csv has a comment on {each.item}"
            yield "comment", f"{comment}, but this work has no such line."


def _in_work(record: Record) -> _Found:
    lab, timeline = record.lab, record.timeline
    yield from (("work", problem) for problem in record.grade.problems)
    if lab.grader and not timeline.counted.is_whole:
        yield "version", "This work was not kept, so it was not regraded. Grade its download again."
    if download := lab.doubted.get(record.student.student):
        doubt = f"The work in {download} earns so little that it may be another assignment's."
        yield "version", f"{doubt} If so, --drop it."
    if timeline.was_withdrawn:
        yield "version", "Their last submission lacks the lab's files, so an earlier one counts."
    is_late = None if timeline.came_by_email else lab.late.is_late(timeline.student)
    now = max(0, round(record.unadjusted.score + record.late_penalty, 2))
    for rival in timeline.rivals(lab.late):
        is_same = rival.work == timeline.counted.work
        checked = record.unadjusted.score if is_same else lab.rival_scores.get(rival.work, 0)
        then = round(checked - lab.late.cost(rival.student, lab.full_points)[0], 2)
        # Work in on time is the student's own choice, unless it may be another assignment's.
        least = then / 2 if is_late is False and not rival.is_from_folder else then
        if least > now and not record.unadjusted.faults:
            yield "version", f"This version earns {now:g}, where an earlier one earned {then:g}."
    if is_late is None and lab.late.is_in_force and record.own_late_penalty is None:
        yield "late", 'No download says when this work came in. If it was late, add a "late" row.'


def _in_gradebook(record: Record) -> _Found:
    cell, score = record.lab.cells.get(record.student.student), record.score
    if cell and cell.obstacle:
        yield "gradebook", f"Their score cannot be imported, as {cell.obstacle.rstrip('.')}."
    elif cell and score is not None and not record.still_to_mark:
        if round(cell.holds - score, 1) > 0:
            holds = round(cell.holds, 2)
            yield "gradebook", f"The gradebook has {holds:g}, which {score:g} would replace."
        if cell.most is not None and score > round(cell.most, 2):
            yield "gradebook", f"Moodle will skip {score:g}, which is above its maximum."
