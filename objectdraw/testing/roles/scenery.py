"""The areas, lines and gaps that a person sees in still shapes, whichever shapes those are."""

from __future__ import annotations

import functools
from collections import defaultdict
from dataclasses import replace
from itertools import combinations, pairwise, product

from objectdraw.scene.geometry import distance_to_segment, in_polygon
from objectdraw.testing.toolkit.paths import Bounds

_THICKEST_LINE = 12
_MOST_COMPARED = 30  # Only this many of the largest shapes are tried in pairs.
_LEAST_INKED = 1 / 8  # Of a dotted line's length.


def areas_in(shapes: list[Bounds]) -> list[Bounds]:
    """Each shape, what tiles or stripes add up to, and what lies between two walls."""
    areas = [box for box in shapes if min(box.width, box.height) > _THICKEST_LINE]
    largest = sorted(areas, key=lambda box: -box.width * box.height)[:_MOST_COMPARED]
    areas += [Bounds.around(pair) for pair in combinations(largest, 2) if _abut(*pair)]
    alike: dict[tuple[str, float, float], list[Bounds]] = defaultdict(list)
    for box in shapes:
        alike["size", round(box.width / 3), round(box.height / 3)].append(box)
        alike["column", box.left, box.right].append(box)
        alike["row", box.top, box.bottom].append(box)
    areas += [Bounds.around(pieces) for pieces in alike.values() if _have_edges(pieces)]
    walls = [box for box in shapes if box.width <= _THICKEST_LINE < box.height]
    walls.sort(key=lambda wall: wall.height, reverse=True)
    for one, other in combinations(walls[:_MOST_COMPARED], 2):
        if max(abs(one.top - other.top), abs(one.bottom - other.bottom)) <= _THICKEST_LINE:
            outer = Bounds.around([one, other])
            left, right = min(one.right, other.right), max(one.left, other.left)
            areas += [outer, replace(outer, left=left, right=right)]
    return [each for each in dict.fromkeys(areas) if min(each.width, each.height) > _THICKEST_LINE]


def nearest_area(areas: list[Bounds], width: float, height: float, canvas: Bounds) -> Bounds | None:
    """Nothing under a third of the size counts, and a backdrop is the last resort."""

    def misfit(area: Bounds) -> tuple[bool, float]:
        error = abs(area.width - width) + abs(area.height - height)
        return error > 4 and area.holds(canvas), error

    large = [area for area in areas if area.width > width / 3 and area.height > height / 3]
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


def emptiest_spot(shapes: list[Bounds], area: Bounds) -> Bounds:
    """A backdrop is in nobody's way."""
    small = [box for box in shapes if box.width * box.height < area.width * area.height / 3]

    def room(spot: Bounds) -> float:
        x, y = spot.center
        gaps = (max(b.left - x, x - b.right, b.top - y, y - b.bottom) for b in small)
        return min(gaps, default=0)

    shares = [(number + 0.5) / 12 for number in range(12)]
    points = product(
        (round(area.left + share * area.width) for share in shares),
        (round(area.top + share * area.height) for share in shares),
    )
    return max((Bounds(x, y, x, y) for x, y in points), key=room)


@functools.lru_cache(maxsize=64)
def core_of(corners: tuple[tuple[int, int], ...]) -> Bounds:
    """The box of about the largest circle in a polygon, whose own middle may be hollow."""
    box = Bounds.around(Bounds(x, y, x, y) for x, y in corners)
    sides = list(pairwise([*corners, corners[0]]))

    def room(point: tuple[int, int]) -> float:
        gap = min(distance_to_segment(point, *side) for side in sides)
        return gap * in_polygon(point, corners)

    shares = product([number / 8 for number in range(1, 8)], repeat=2)
    spots = sorted((box.spot(*each) for each in shares), key=box.distance_to)
    middle = max((spot.center for spot in spots), key=room)
    return Bounds.centered(*middle, 2 * room(middle), 2 * room(middle))


def _abut(one: Bounds, other: Bounds) -> bool:
    is_column = max(abs(one.left - other.left), abs(one.right - other.right)) <= 2
    is_row = max(abs(one.top - other.top), abs(one.bottom - other.bottom)) <= 2
    return (is_column or is_row) and one.overlaps(other, slack=3)


def _have_edges(pieces: list[Bounds]) -> bool:
    """Do they mark out both sides of the box around them? Scattered stars do not."""
    whole = Bounds.around(pieces)
    left = sum(each.height for each in pieces if each.left <= whole.left + 2)
    right = sum(each.height for each in pieces if each.right >= whole.right - 2)
    return len(pieces) > 2 and min(left, right) >= 0.35 * whole.height
