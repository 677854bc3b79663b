"""Reading a check's title, part and points from the test that it is."""

from __future__ import annotations

import inspect
from pathlib import Path

import pytest

from objectdraw.checking.errors import GraderFault
from objectdraw.checking.results import Check
from objectdraw.coaching.spelling import did_you_mean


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


def prerequisites_of(checks: dict[pytest.Function, Check]) -> dict[str, list[Check]]:
    """For each check, the earlier ones that its `after` marks name."""
    earlier: dict[str, list[Check]] = {}
    needs: dict[str, list[Check]] = {}
    for item, check in checks.items():
        needs[check.id] = []
        for name in (name for mark in item.iter_markers("after") for name in mark.args):
            if name not in earlier:
                raise GraderFault(
                    f"{item.name} in {item.path.name} is to run after {name!r}, but no earlier "
                    f"check has that name.{did_you_mean(str(name), earlier)}"
                )
            needs[check.id] += earlier[name]
        earlier.setdefault(item.originalname, []).append(check)
    return needs


def _first_paragraph(thing: object) -> str:
    return " ".join(inspect.cleandoc(thing.__doc__ or "").split("\n\n")[0].split())
