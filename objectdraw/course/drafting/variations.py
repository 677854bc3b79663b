"""The solution with other numbers: the lab's values, and those that students choose."""

from __future__ import annotations

import ast
import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any

from objectdraw.course.authoring import markers
from objectdraw.course.authoring.edits import Edit, ParsedFile
from objectdraw.course.authoring.lab import Lab
from objectdraw.course.encoding import text_of
from objectdraw.course.verify.tracing import nudged
from objectdraw.course.verify.variants import Variant, marked_sources

_SMALL = 20  # A fifth more of this is lost in an expectation's slack, so it is doubled.
_MOST_TASTES = 12


def with_other_values(lab: Lab, smaller: Collection[str] = ()) -> dict[str, Variant]:
    """The solution with each numeric value changed in turn. Its lines keep their numbers."""
    variants = {}
    for name, value in lab.values.items():
        if (changed := _changed(value, name in smaller)) != value:
            other = replace(lab, values=lab.values | {name: changed}, solution_copy=None)
            variants[name] = Variant(f"another {name}", other, other.marked_up())
    return variants


def other_tastes(lab: Lab) -> Iterator[Variant]:
    """The solution with each constant that students may choose made smaller, and then larger."""
    constants = [(x, *each) for x in marked_sources(lab) for each in _free_constants(lab, x)]
    for source, name, numbers in constants[:_MOST_TASTES]:
        for factor in (0.7, 1.4):
            edits = [Edit(*source.span(each), _scaled(each.value, factor)) for each in numbers]
            files = lab.marked_up() | {source.name: source.edited(edits).encode()}
            yield Variant(f"{name} at {factor:.0%}", lab, files)


def _free_constants(lab: Lab, source: ParsedFile) -> Iterator[tuple[str, list[ast.Constant]]]:
    """Those in a marked part that are no colour, and are not just what the values say."""
    answer = markers.answer_lines(source.text, source.name)
    lines = text_of((lab.folder / "solution" / source.name).read_bytes()).splitlines()
    for node in ast.walk(source.tree):
        if isinstance(node, ast.Assign) and node.lineno in answer:
            name, line = source.code(node.targets[0]), lines[node.lineno - 1]
            is_stated = re.search(r"# VALUE:[^-+]*$", line)
            is_plain = not isinstance(node.value, ast.BinOp | ast.Dict) and "Color" not in line
            constants = (each for each in ast.walk(node.value) if isinstance(each, ast.Constant))
            numbers = [each for each in constants if type(each.value) in (int, float)]
            if name.isupper() and is_plain and numbers and not is_stated:
                yield name, numbers


def _changed(value: Any, is_smaller: bool) -> Any:
    if isinstance(value, tuple | list):
        # Its items change unevenly, so that no difference between two passes for a third.
        items = [_changed(each, is_smaller) for each in value]
        return type(value)(x + 2 * n * n if type(x) is int else x for n, x in enumerate(items))
    if isinstance(value, bool) or not isinstance(value, int | float):
        return value
    if is_smaller and value != 1:
        return round(0.6 * value) if isinstance(value, int) else 0.6 * value
    return 2 * value if 0 < abs(value) <= _SMALL else nudged(value)


def _scaled(number: Any, factor: float) -> str:
    if isinstance(number, float):
        return repr(number * factor)
    scaled = round(number * factor)
    return repr(number + 1 if 0 < scaled == number and factor > 1 else scaled)
