"""The HTML report: a page for the class, and one for each student. Each stands alone, offline."""

from __future__ import annotations

import math
import statistics
from pathlib import Path
from typing import NamedTuple

from objectdraw.checking.pages.feedback import Findings, code_in
from objectdraw.checking.pages.rendering import render
from objectdraw.course.classroom.description import Description
from objectdraw.course.classroom.scoring import Record
from objectdraw.course.classroom.totals import Totals
from objectdraw.course.files import write_atomically

_HERE = Path(__file__).parent
_MOST_BARS = 14
_MOST_FAILURES_SHOWN = 12


class Bar(NamedTuple):
    label: str
    students: int


def write_index(lab: Description, class_totals: list[Totals], notes: list[str], out: Path) -> None:
    scores = [each.score for each in class_totals if each.score is not None]
    failures = [
        (check, sum(each.failed >> bit & 1 for each in class_totals if each.checked is not None))
        for bit, check in enumerate(lab.checks)
    ]
    failures.sort(key=lambda failure: (failure[0].extra_credit, -failure[1]))
    page = render(
        _HERE / "class.html",
        title=f"{lab.title}: the class",
        lab=lab,
        system=lab.system,
        notes=notes,
        class_totals=class_totals,
        flagged=[each for each in class_totals if each.flags],
        scores=scores,
        median=statistics.median(scores) if scores else None,
        bars=distribution(scores, max(each.max_score for each in class_totals)),
        failures=[(check, count) for check, count in failures if count][:_MOST_FAILURES_SHOWN],
    )
    write_atomically(out / "index.html", page)


def write_student(record: Record, folder: Path) -> None:
    title = f"{record.lab.title}: {record.student.name}"
    findings = Findings(record.grade, code_in(record.files, record.lab.submit))
    page = render(_HERE / "student.html", title=title, record=record, findings=findings)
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
