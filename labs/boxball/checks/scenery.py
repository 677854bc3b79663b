"""Recognising the court, the line and the box, however they were drawn."""

from collections import defaultdict
from dataclasses import replace
from itertools import permutations

from values import COURT_SIZE, LINE_SHARE

from objectdraw.testing import Bounds

THICKEST_LINE = 12


def find_court(still, window):
    """A rectangle, two that are stacked, or the space between walls; or else None."""
    least = COURT_SIZE / 3
    zones = [box for box in still if box.width >= least]
    for upper, lower in permutations(zones[:30], 2):
        if abs(upper.bottom - lower.top) <= 2 and abs(upper.width - lower.width) <= 2:
            zones.append(Bounds.around([upper, lower]))
    if walls := [box for box in still if box.height >= least and box.width <= THICKEST_LINE]:
        outer = Bounds.around(walls)
        left, right = min(wall.right for wall in walls), max(wall.left for wall in walls)
        zones += [outer, replace(outer, left=left, right=right)]

    def misfit(box):
        error = abs(box.width - COURT_SIZE) + abs(box.height - COURT_SIZE)
        return error > 4 and box.holds(window), error  # A backdrop is the last resort.

    large = [box for box in zones if min(box.width, box.height) >= least]
    return min(large, key=misfit, default=None)


def find_line(still, court):
    """The level edge across the court that is nearest to where the line belongs, or None."""
    pieces = defaultdict(list)  # A dashed line is many pieces at one height.
    for box in still:
        for y in {box.top, box.bottom}:
            if court.top + THICKEST_LINE < y < court.bottom - THICKEST_LINE:
                pieces[y].append(replace(box, top=y, bottom=y))
    rows = [row for row in pieces.values() if sum(box.width for box in row) > court.width / 8]
    lines = [line for line in map(Bounds.around, rows) if line.width >= 0.8 * court.width]
    proper = court.top + court.height * LINE_SHARE
    return min(lines, key=lambda line: abs(line.top - proper), default=None)


def find_box(run, court):
    """What is most like a square on the floor, and if possible moves; or else None."""

    def could_be_box(thing):
        box = thing.bounds
        is_small = 10 < box.width < court.width / 2 and box.height < court.height / 2
        is_in_play = thing.path.moved or court.holds(box, slack=box.height)
        is_low = box.top > court.top + court.height / 3
        return thing.kind != "text" and is_small and is_low and is_in_play

    def misfit(thing):
        box = thing.bounds
        error = abs(box.width - box.height) + abs(box.bottom - court.bottom) - box.width / 2
        return error + 50 * (not thing.path.moved) + 50 * (thing.path.vanished is not None)

    bodies = [body for thing in run.things for body in thing.bodies]
    return min(filter(could_be_box, bodies), key=misfit, default=None)
