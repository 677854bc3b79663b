"""Reading a check's title, part and points from the test that it is."""

from __future__ import annotations

import inspect
from pathlib import Path

import pytest

from objectdraw.checking.errors import GraderFault
from objectdraw.checking.results import Check


def check_of(item: pytest.Function, checks: Path) -> Check:
    where = f"{item.name} in {item.path.name}"
    mark = item.get_closest_marker("points")
    points = mark.args[0] if mark and len(mark.args) == 1 else None
    if mark is None or not isinstance(points, (int, float)) or not 0 <= points < 1e6:
        raise GraderFault(f"{where} needs its points: put @pytest.mark.points(1) above it.")
    if mark.kwargs.keys() - {"extra_credit"}:
        raise GraderFault(f"{where}: the only option that points takes is extra_credit=True.")
    if not (title := _first_paragraph(item.function)):
        raise GraderFault(f"{where} needs a docstring. It is the title that students see.")
    if case := getattr(item, "callspec", None):
        title = f"{title} ({case.id})"
    return Check(
        id=f"{item.path.relative_to(checks).as_posix()}::{item.nodeid.partition('::')[2]}",
        title=title,
        part=_first_paragraph(item.module).rstrip("."),
        points=points,
        extra_credit=bool(mark.kwargs.get("extra_credit")),
    )


def _first_paragraph(thing: object) -> str:
    return " ".join(inspect.cleandoc(thing.__doc__ or "").split("\n\n")[0].split())
