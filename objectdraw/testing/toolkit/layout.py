"""The areas and lines that a person sees in still scenery, whichever shapes they are made of."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import replace
from itertools import combinations, permutations

from objectdraw.testing.toolkit.paths import Bounds

_THICKEST_LINE = 12
_MOST_COMPARED = 30  # Only this many of the largest shapes are tried in pairs.
_LEAST_INKED = 1 / 8  # Of a dotted line's length.


def nearest_area(
    shapes: list[Bounds], width: float, height: float, canvas: Bounds
) -> Bounds | None:
    """Nothing under a third of the size counts, and a backdrop is the last resort."""

    def misfit(area: Bounds) -> tuple[bool, float]:
        error = abs(area.width - width) + abs(area.height - height)
        return error > 4 and area.holds(canvas), error

    large = [area for area in _areas(shapes) if area.width > width / 3 and area.height > height / 3]
    return min(large, key=misfit, default=None)


def nearest_line(shapes: list[Bounds], area: Bounds, y: float) -> Bounds | None:
    """Any shape's top or bottom edge may be the line, but not the area's own border."""
    rows = defaultdict(list)  # A dashed line is many pieces at one height.
    for box in shapes:
        middle = box.center_y if box.height <= _THICKEST_LINE else box.top
        for edge in {box.top, middle, box.bottom}:
            piece = replace(box, top=edge, bottom=edge)
            is_inside = area.top + _THICKEST_LINE < edge < area.bottom - _THICKEST_LINE
            if is_inside and piece.overlaps(area):
                rows[edge].append(piece)
    lines = []
    for pieces in rows.values():
        line = Bounds.around(pieces)
        gaps = line.left - area.left, area.right - line.right
        is_inked = sum(piece.width for piece in pieces) > _LEAST_INKED * area.width
        if is_inked and max(gaps) <= area.width / 10:
            lines.append(line)
    return min(lines, key=lambda line: abs(line.top - y), default=None)


def _areas(shapes: list[Bounds]) -> list[Bounds]:
    """Each shape, each stack of them, and what lies between two walls."""
    areas = [box for box in shapes if min(box.width, box.height) > _THICKEST_LINE]
    areas.sort(key=lambda box: box.width * box.height, reverse=True)
    for upper, lower in permutations(areas[:_MOST_COMPARED], 2):
        gaps = upper.bottom - lower.top, upper.left - lower.left, upper.right - lower.right
        if max(map(abs, gaps)) <= 2:
            areas.append(Bounds.around([upper, lower]))
    areas += _stacks(shapes)
    walls = [box for box in shapes if box.width <= _THICKEST_LINE < box.height]
    walls.sort(key=lambda wall: wall.height, reverse=True)
    for one, other in combinations(walls[:_MOST_COMPARED], 2):
        if max(abs(one.top - other.top), abs(one.bottom - other.bottom)) <= _THICKEST_LINE:
            outer = Bounds.around([one, other])
            left, right = min(one.right, other.right), max(one.left, other.left)
            areas += [outer, replace(outer, left=left, right=right)]
    return areas


def _stacks(shapes: list[Bounds]) -> list[Bounds]:
    """What stripes of one width add up to, as in a sky that shades from dark to light."""
    stacks: list[list[Bounds]] = []
    for box in sorted(shapes, key=lambda box: (box.left, box.right, box.top)):
        last = stacks[-1][-1] if stacks else None
        if last and (last.left, last.right) == (box.left, box.right) and box.top <= last.bottom + 1:
            stacks[-1].append(box)
        else:
            stacks.append([box])
    return [Bounds.around(stack) for stack in stacks if len(stack) > 2]
