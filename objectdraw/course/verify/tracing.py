"""Finding what follows each of a lab's values: change the value, and see what else changes."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from objectdraw.course.verify.comparison import Comparison
from objectdraw.course.verify.variants import Variant, solution_of

Key = TypeVar("Key")


def trace(
    comparison: Comparison, observe: Callable[[Variant], Mapping[Key, Any]]
) -> dict[str, dict[Key, tuple[Any, Any]]]:
    """For each value, the observations that follow it, as they were and as they became.

    `observe` is given the solution, and then the solution with each value in turn `nudged`.
    """
    lab = comparison.lab
    variants = [solution_of(lab)]
    for name, value in lab.values.items():
        other = replace(lab, values=lab.values | {name: nudged(value)}, solution_copy=None)
        variants.append(Variant(f"another {name}", other, other.model()))
    before, *others = comparison.map("Values", observe, variants)
    return {
        name: {key: (old, after[key]) for key, old in before.items() if after.get(key, old) != old}
        for name, after in zip(lab.values, others, strict=True)
    }


def nudged(value: Any) -> Any:
    """Another value of its kind: far enough away to show, and near enough to keep the game."""
    match value:
        case bool():
            return not value
        case int():
            return value + max(1, abs(value) // 5)
        case float():
            return value * 1.2 or 1.0
        case str():
            return f"x{value}"
        case tuple() | list():
            return type(value)(map(nudged, value))
    return value
