"""What the page is told of the class and of one student, as plain data."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Any

from objectdraw.checking.feedback import text as feedback
from objectdraw.checking.feedback.pages.findings import Findings, code_in
from objectdraw.checking.feedback.pages.rendering import render
from objectdraw.checking.results import Check
from objectdraw.course.classroom.description import Description
from objectdraw.course.classroom.scores.flags import Flag
from objectdraw.course.classroom.scores.scoring import Record
from objectdraw.course.classroom.typed.adjustments import Adjustment
from objectdraw.course.classroom.versions import code_hash
from objectdraw.course.marking_page.anonymity import Mask
from objectdraw.course.marking_page.history import Change
from objectdraw.course.marking_page.listing import listing
from objectdraw.course.marking_page.overview import Overview, key_of
from objectdraw.course.marking_page.steps import ChangeStep, Entry, Mark

View = dict[str, Any]

_MOST_COMMENTS_OFFERED = 500


def lab_view(lab: Description) -> View:
    return {
        "title": lab.title,
        "items": list(lab.by_hand.items()),
        "full": lab.full_points,
        "run": lab.run,
        "checks": [
            {"item": _item_for(check, lab), "title": check.title, "points": check.points}
            for check in lab.checks
        ],
    }


def row_view(overview: Overview, student: str, mask: Mask) -> View:
    """A student's line in the list."""
    standing, number = overview.standings[student], overview.numbers[student]
    totals = standing.totals
    return {
        "key": key_of(student),
        "version": overview.changed_at[student],
        "number": number,
        "name": f"Student {number}" if mask.is_on else totals.student.name,
        "id": "" if mask.is_on else student,
        "score": totals.score,
        "lost": standing.lost,
        "marked": standing.is_marked,
        "flagged": bool(totals.flags),
        "late": bool(totals.student.late),
    }


def marks_view(overview: Overview, record: Record, mask: Mask) -> View:
    """All that a change can alter."""
    return row_view(overview, record.student.student, mask) | {
        "work": code_hash(record.files),
        "marks": record.marks,
        "adjustments": [_entry_view(each, record.lab, mask) for each in record.adjustments],
        "earned": [outcome.score for outcome in record.unadjusted.outcomes],
        "checked": feedback.total(record.grade),
        "latePenalty": record.late_penalty,
        "flags": [_flag_view(flag, mask) for flag in record.flags],
    }


def work_view(record: Record, mask: Mask) -> View:
    """The checks' findings and the code, as markup. A student's text is escaped in it."""
    grade, code = record.unadjusted, code_in(record.files, record.lab.submit)
    code = {mask.editable(name): mask.code(lines) for name, lines in code.items()}
    outcomes = [
        replace(each, message=mask.text(each.message), replay=mask.data(each.replay))
        for each in grade.outcomes
    ]
    html = render(
        Path(__file__).with_name("work.html"),
        repairs=mask.data(grade.repairs),
        findings=Findings(replace(grade, outcomes=outcomes), code),
        listings={name: listing(lines) for name, lines in code.items()},
    )
    items = [_item_for(outcome.check, record.lab) for outcome in grade.outcomes]
    return {"html": html, "items": items}


def earlier_comments(overview: Overview, mask: Mask) -> list[View]:
    """The most used come first. One with a hidden name could go to the wrong student unseen."""
    counts = Counter(
        (each.comment, each.points, _kind(each))
        for standing in overview.standings.values()
        for each in standing.adjustments
        if each.comment and not each.settles
    )
    return [
        {"comment": comment, "points": points, "kind": kind, "count": count}
        for (comment, points, kind), count in counts.most_common(_MOST_COMMENTS_OFFERED)
        if mask.text(comment) == comment
    ]


def change_view(change: Change, lab: Description, mask: Mask) -> View:
    """Its steps are given forwards, even while it is undone."""
    steps = change.reversal if change.is_undone else change.steps
    return {
        "steps": [step_view(step, lab, mask) for step in steps],
        "undone": change.is_undone,
        "passedOver": list(map(key_of, change.passed_over)),
    }


def step_view(step: ChangeStep, lab: Description, mask: Mask) -> View:
    return {
        "id": step_id(step),
        "key": key_of(step.entry.student),
        "kind": "mark" if isinstance(step.entry, Mark) else "adjust",
        "item": mask.text(step.entry.item),
        "old": step.old and _entry_view(step.old, lab, mask),
        "new": step.new and _entry_view(step.new, lab, mask),
    }


def step_id(step: ChangeStep) -> str:
    return key_of(repr(step))


def _flag_view(flag: Flag, mask: Mask) -> View:
    item = flag.item if flag.can_settle else None
    return {"text": mask.text(flag.text), "key": flag.key, "item": item}


def _kind(adjustment: Adjustment) -> str:
    return "check" if adjustment.check else "late" if adjustment.is_about_lateness else "added"


def _entry_view(entry: Entry, lab: Description, mask: Mask) -> View | float:
    if isinstance(entry, Mark):
        return entry.points
    place = entry.place
    return {
        "item": mask.editable(entry.item) if place else entry.item,
        "points": entry.points,
        "settles": entry.settles,
        "comment": mask.editable(entry.comment),
        "check": entry.check and _item_for(entry.check, lab),
        "place": place and (mask.editable(place[0]), place[1]),
    }


def _item_for(check: Check, lab: Description) -> str:
    """Its function's name, as a person would type it, unless another check has that too."""
    function = check.id.partition("::")[2]
    namesakes = [each for each in lab.checks if each.id.endswith(f"::{function}")]
    return function if len(namesakes) == 1 else check.id
