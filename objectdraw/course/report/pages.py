"""The page for the class, and one for each student. Each stands alone, offline."""

from __future__ import annotations

import math
import statistics
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from objectdraw.checking.feedback.pages.findings import Findings, code_in
from objectdraw.checking.feedback.pages.rendering import render
from objectdraw.checking.results import Check
from objectdraw.course.classroom.description import Description
from objectdraw.course.classroom.scores.scoring import Record
from objectdraw.course.classroom.scores.totals import Totals
from objectdraw.course.files import write_atomically
from objectdraw.course.report import similar

_HERE = Path(__file__).parent
_MOST_BARS = 14


class Bar(NamedTuple):
    label: str
    students: int


def write_index(lab: Description, class_totals: list[Totals], notes: list[str], out: Path) -> None:
    students = {each.student.student: each for each in class_totals}
    scores = [each.score for each in class_totals if each.score is not None]
    names = Counter(each.student.name for each in class_totals)
    page = render(
        _HERE / "class.html",
        title=f"{lab.title}: the class",
        lab=lab,
        notes=notes,
        students=students,
        namesakes={key for key, each in students.items() if names[each.student.name] > 1},
        to_look_at={key: each for key, each in students.items() if _needs_a_look(each)},
        median=statistics.median(scores) if scores else None,
        bars=distribution(scores, max(each.max_score for each in class_totals)),
        failures=_failures(lab, class_totals),
        comparison=similar.read(out),
        makeup=_makeup,
    )
    write_atomically(out / "index.html", page)


def write_student(record: Record, folder: Path) -> None:
    page = render(
        _HERE / "student.html",
        title=f"{record.lab.title}: {record.student.name}",
        record=record,
        makeup=_makeup(record.totals),
        findings=Findings(record.grade, code_in(record.files, record.lab.submit)),
    )
    write_atomically(folder / "index.html", page)


def distribution(scores: list[float], max_score: float) -> list[Bar]:
    """How many scores fall in each of a few equal ranges with round ends."""
    top = max([max_score, *scores])
    steps = (size * 10**power for power in range(7) for size in (1, 2, 5))
    step = next(step for step in steps if top / step < _MOST_BARS)
    counts = [0] * (math.floor(top / step) + 1)
    for score in scores:
        counts[math.floor(score / step)] += 1
    return [Bar(f"{index * step}", count) for index, count in enumerate(counts)]


def _needs_a_look(totals: Totals) -> bool:
    return bool(totals.flags or totals.crash or totals.checked == 0)


def _failures(lab: Description, class_totals: list[Totals]) -> list[tuple[Check, list[str]]]:
    """Each check that anybody failed, and who did. Those for extra credit come last."""
    scored = [each for each in class_totals if each.checked is not None]
    failures = [
        (check, failing)
        for bit, check in enumerate(lab.checks)
        if (failing := [each.student.student for each in scored if each.failed >> bit & 1])
    ]
    return sorted(failures, key=lambda failure: (failure[0].extra_credit, -len(failure[1])))


def _makeup(totals: Totals) -> str:
    """Whatever could put a score above its maximum."""
    parts = [f"{totals.extra_credit:g} for extra credit"] if totals.extra_credit else []
    parts += [f"{totals.adjusted:+g} in adjustments"] if totals.adjusted else []
    return f"Includes {' and '.join(parts)}." if parts and totals.score is not None else ""
