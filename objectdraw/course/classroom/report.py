"""The HTML report: a page for the class, and one for each student. Each stands alone, offline."""

from __future__ import annotations

import functools
import math
import statistics
from pathlib import Path
from typing import NamedTuple

import jinja2

from objectdraw.checking.pages.feedback import code_in, feedback_page
from objectdraw.checking.pages.markup import Html, document, tag
from objectdraw.checking.results import Grade
from objectdraw.course.classroom.description import Description
from objectdraw.course.classroom.scoring import Record
from objectdraw.course.classroom.spreadsheet import format_number
from objectdraw.course.classroom.totals import Totals
from objectdraw.course.files import write_atomically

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
    body = _template("class.html").render(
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
    write_atomically(out / "index.html", document(f"{lab.title}: the class", Html(body)))


def write_student(record: Record, folder: Path) -> None:
    lab, totals, grade = record.lab, record.totals, record.grade
    student = totals.student
    score = f"{_points(totals.score)} of {_points(totals.max_score)}"
    notes = [tag("li.flag", flag) for flag in totals.flags]
    top = [
        tag("a", lab.title, href="../../index.html"),
        tag("h1", tag("bdi", student.name)),
        tag("p.score", " · ".join([student.student, score, *["late"] * bool(student.late)])),
        tag("ul", *notes, *(tag("li", repair) for repair in grade.repairs)),
    ]
    title, code = f"{lab.title}: {student.name}", code_in(record.files, lab.submit)
    marking = [*_by_hand(grade, record.marks), *_remarks(totals)]
    page = feedback_page(title, grade, code, top=top, marking=marking)
    write_atomically(folder / "index.html", page)


def _by_hand(grade: Grade, marks: dict[str, float]) -> list[Html]:
    rows = []
    for item, most in grade.by_hand.items():
        mark = _points(marks[item]) if item in marks else "not yet marked, out"
        rows.append(tag("tr", tag("td", item), tag("td.number", f"{mark} of {_points(most)}")))
    return [tag("h2", "Marked by hand"), tag("table", *rows, id="by-hand")] if rows else []


def _remarks(totals: Totals) -> list[Html]:
    items = [tag("li", remark) for remark in totals.remarks]
    return [tag("h2", "From your instructor"), tag("ul", *items, id="remarks")] if items else []


def _points(number: float | None) -> str:
    return "?" if number is None else format_number(number)


def distribution(scores: list[float], max_score: float) -> list[Bar]:
    """How many scores fall in each of a few equal ranges with round ends."""
    top = max([max_score, *scores])
    steps = (size * 10**power for power in range(7) for size in (1, 2, 5))
    step = next(step for step in steps if top / step < _MOST_BARS)
    counts = [0] * (math.floor(top / step) + 1)
    for score in scores:
        counts[math.floor(score / step)] += 1
    return [Bar(f"{index * step}", count) for index, count in enumerate(counts)]


@functools.cache
def _template(name: str) -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("pages")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters["points"] = _points
    return environment.get_template(name)
