"""What the page is told of the class and of one student, as plain data."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Any

from objectdraw.checking import feedback
from objectdraw.checking.pages.feedback import Findings, code_in
from objectdraw.checking.pages.rendering import render
from objectdraw.checking.results import Check
from objectdraw.course.classroom.adjustments import Adjustment
from objectdraw.course.classroom.attempt import code_hash
from objectdraw.course.classroom.description import Description
from objectdraw.course.classroom.scoring import Record
from objectdraw.course.marking_page.anonymity import Mask
from objectdraw.course.marking_page.listing import listing
from objectdraw.course.marking_page.overview import Overview, key_of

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


def row_view(overview: Overview, student: str, *, hide: bool) -> View:
    """A student's line in the list."""
    standing, number = overview.standings[student], overview.numbers[student]
    totals = standing.totals
    return {
        "key": key_of(student),
        "version": overview.changed_at[student],
        "number": number,
        "name": f"Student {number}" if hide else totals.student.name,
        "id": "" if hide else student,
        "score": totals.score,
        "lost": standing.lost,
        "marked": standing.is_marked,
        "flagged": bool(totals.flags),
        "late": bool(totals.student.late),
    }


def marks_view(overview: Overview, record: Record, *, hide: bool) -> View:
    """All that a change can alter."""
    return row_view(overview, record.student.student, hide=hide) | {
        "work": code_hash(record.files),
        "marks": record.marks,
        "adjustments": [_adjustment_view(each, record.lab) for each in record.adjustments],
        "earned": [outcome.score for outcome in record.unadjusted.outcomes],
        "checked": feedback.total(record.grade),
        "latePenalty": record.late_penalty,
        "outdated": record.outdated,
    }


def work_view(record: Record, *, hide: bool) -> View:
    """The checks' findings and the code, as markup. A student's text is escaped in it."""
    grade, code = record.unadjusted, code_in(record.files, record.lab.submit)
    doubts, repairs = record.doubts(), grade.repairs
    if hide:
        mask = Mask(record.student, code)
        code = {name: mask.code(lines) for name, lines in code.items()}
        outcomes = [replace(each, message=mask.text(each.message)) for each in grade.outcomes]
        grade = replace(grade, outcomes=outcomes)
        doubts, repairs = list(map(mask.text, doubts)), list(map(mask.text, repairs))
    html = render(
        Path(__file__).with_name("work.html"),
        doubts=doubts,
        repairs=repairs,
        findings=Findings(grade, code),
        listings={name: listing(lines) for name, lines in code.items()},
    )
    items = [_item_for(outcome.check, record.lab) for outcome in grade.outcomes]
    return {"html": html, "items": items}


def earlier_comments(overview: Overview) -> list[View]:
    """The most used come first."""
    counts = Counter(
        (each.comment, None if each.item else each.points, _kind(each))
        for standing in overview.standings.values()
        for each in standing.adjustments
        if each.comment
    )
    return [
        {"comment": comment, "points": points, "kind": kind, "count": count}
        for (comment, points, kind), count in counts.most_common(_MOST_COMMENTS_OFFERED)
    ]


def _kind(adjustment: Adjustment) -> str:
    return "check" if adjustment.check else "line" if adjustment.place else "general"


def _adjustment_view(adjustment: Adjustment, lab: Description) -> View:
    check = adjustment.check
    return {
        "item": adjustment.item,
        "points": adjustment.points,
        "comment": adjustment.comment,
        "check": check and _item_for(check, lab),
        "place": adjustment.place,
    }


def _item_for(check: Check, lab: Description) -> str:
    """Its function's name, as a person would type it, unless another check has that too."""
    function = check.id.partition("::")[2]
    namesakes = [each for each in lab.checks if each.id.endswith(f"::{function}")]
    return function if len(namesakes) == 1 else check.id
