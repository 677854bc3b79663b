"""Telling the layout that a lab's values state from that which is the solution's own taste."""

from __future__ import annotations

from objectdraw.course.verify.comparison import Comparison
from objectdraw.course.verify.tracing import nudged, trace


def free_layout(comparison: Comparison) -> set[str]:
    """The places, sizes and fonts that are the same in every play, and that no value states.

    A place only counts as stated if it is the value, since most places follow the window's size.
    """
    values, usual = comparison.lab.values, comparison.usual.constants()
    if not values or not usual:
        return set()
    free = {name for name in usual if name.endswith(("x", "y", "width", "height", "font"))}
    for value, followers in trace(comparison, lambda it: comparison.play(it).constants()).items():
        for name, (before, after) in followers.items():
            is_value = values[value] in before and nudged(values[value]) in after
            if is_value or not name.endswith(("x", "y")):
                free.discard(name)
    return free
