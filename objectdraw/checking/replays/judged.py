"""What a failed check was looking at: the toolkit's values that its failing statement names."""

from __future__ import annotations

import ast
import contextlib
import functools
import linecache
import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from types import FrameType
from typing import Any

from objectdraw.testing import Bounds, Path, Recording, Thing
from objectdraw.testing.toolkit.recording import Span, Words

_VALUES = (Bounds, Path, Recording, Span, Thing, Words)
_MOST_MARKS = 6
_MOST_ITEMS = 3  # Of a list that the statement names.


@dataclass
class Judged:
    """With no `app` it is the latest launch, and with no `moment` the end of the check."""

    app: object = None
    moment: float | None = None
    seen: dict[Bounds | Path, str] = field(default_factory=dict)  # Each with its label.
    expected: Bounds | None = None

    def mark(self, clip: dict[str, Any] | None) -> dict[str, Any] | None:
        return clip and clip | {"marks": self.marks(clip["start"], clip["end"])}

    def marks(self, start: float, end: float) -> list[dict[str, Any]]:
        """What to outline in a clip. A mark with several places follows its thing."""
        marks: list[dict[str, Any]] = []
        for value, label in self._without_repeats()[:_MOST_MARKS]:
            if isinstance(value, Bounds):
                marks.append({"label": label, "places": [_row(value)]})
            elif value.start.time <= end and (value.vanished or math.inf) >= start:
                places = value.between(max(start, value.start.time), end).places
                marks.append({"label": label, "places": list(map(_row, places))})
                marks[-1] |= {"follows": True, "vanished": value.vanished}
        if self.expected is not None:
            marks.append({"label": "", "places": [_row(self.expected)], "expected": True})
        return marks

    def _without_repeats(self) -> list[tuple[Bounds | Path, str]]:
        """`box` and `box.end` would be one outline drawn twice. The path is kept."""
        kept: dict[tuple[object, ...], tuple[Bounds | Path, str]] = {}
        for value, label in self.seen.items():
            place = value if isinstance(value, Bounds) else value.at(self.moment or 0)
            key = (label, *_row(place))
            if key not in kept or isinstance(kept[key][0], Bounds):
                kept[key] = value, label
        return list(kept.values())


def judged_in(calls: list[tuple[FrameType, int]]) -> Judged:
    """Of the lab's frames and their lines, the innermost that names anything counts."""
    found = (_judged_at(frame, line) for frame, line in reversed(calls))
    return next((each for each in found if each.moment is not None), Judged())


def _judged_at(frame: FrameType, line: int) -> Judged:
    names = frame.f_globals | dict(frame.f_locals)
    statement = _statement_at(frame.f_code.co_filename, line)
    named = list(_values_in(statement, names)) if statement else []
    expected = names.get("expected")
    judged = Judged(expected=expected if isinstance(expected, Bounds) else None)
    apps = [app for _, value in named if (app := getattr(value, "app", None)) is not None]
    judged.app = next(iter(apps), None)
    instants: list[float] = []
    endings: list[float] = []
    arrivals: list[float] = []
    for label, value in named:
        if isinstance(value, Span):
            instants.append(value.start)
        elif value.app is not judged.app or value is expected:
            continue
        elif isinstance(value, Words):
            instants.append(value.time)
        elif isinstance(value, Recording):
            endings.append(value.end)
        elif isinstance(value, Bounds):
            judged.seen.setdefault(value, label)
            instants.append(value.time)
        else:
            path = value.path if isinstance(value, Thing) else value
            judged.seen.setdefault(path, label)
            # A thing that never moves looks right when it first appears. Only by the end of the
            # run can a student see that it has stood still.
            (instants if path.moved or path.vanished else arrivals).append(path.end.time)
    judged.moment = max((instants or endings) + arrivals, default=None)
    return judged


def _statement_at(file: str, line: int) -> ast.AST | None:
    """The innermost statement around a line. For a `raise`, the `if` that led to it."""
    with contextlib.suppress(SyntaxError):
        around = [
            node for node in _statements(file) if node.lineno <= line <= (node.end_lineno or 0)
        ]
        match around:
            case [*_, ast.If(test=test), ast.Raise() as raising]:
                return ast.Tuple([test, raising])  # type: ignore[list-item]
            case [*_, statement]:
                return statement
    return None


@functools.cache
def _statements(file: str) -> list[ast.stmt]:
    """Outer ones come first."""
    tree = ast.parse("".join(linecache.getlines(file)))
    return [node for node in ast.walk(tree) if isinstance(node, ast.stmt)]


def _values_in(node: ast.AST, names: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    """Of a chain such as `ball.path.end.top`, the last value that the toolkit made."""
    links = [node]
    while isinstance(inner := _inner(links[0]), ast.expr):
        links.insert(0, inner)
    if isinstance(links[0], ast.Name):
        yield from _follow(links, names)
    for link in links:
        for child in ast.iter_child_nodes(link):
            if child not in links:
                yield from _values_in(child, names)


def _inner(link: ast.AST) -> ast.expr | None:
    if isinstance(link, ast.Attribute | ast.Subscript):
        return link.value
    return link.func if isinstance(link, ast.Call) else None


def _follow(links: list[Any], names: dict[str, Any]) -> list[tuple[str, Any]]:
    found: list[Any] = []
    label = word = ""
    value: Any = None
    with contextlib.suppress(Exception):  # The part that failed will fail again.
        for link in links:
            # Any other call might act on the program.
            if isinstance(link, ast.Call) and not isinstance(value.__self__, _VALUES):
                break
            value = eval(compile(ast.Expression(link), "<check>", "eval"), names)
            word = getattr(link, "id", None) or getattr(link, "attr", word)
            is_list = type(value) in (list, tuple)
            items = value[:_MOST_ITEMS] if is_list else [value]
            if ours := [item for item in items if type(item) in _VALUES]:
                found = ours
                label = label or ("" if type(value) is Recording else word.replace("_", " "))
    return [(label, each) for each in found]


def _row(place: Bounds) -> list[float]:
    return [place.time, place.left, place.top, place.right, place.bottom]
