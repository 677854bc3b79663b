"""Where something was: at one moment, and over time."""

from __future__ import annotations

import bisect
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise, starmap, takewhile

from objectdraw.testing.toolkit.view import Edges, around, overlap

_WAYS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


@dataclass(frozen=True, slots=True)
class Bounds:
    """The box around something, at `time` in the run of `app`. Only its edges count for ==."""

    left: float
    top: float
    right: float
    bottom: float
    time: float = field(default=0, compare=False)
    app: object = field(default=None, compare=False, repr=False)

    @classmethod
    def around(cls, boxes: Iterable[Bounds]) -> Bounds:
        """The smallest bounds that hold them all, at the time of the last."""
        listed = list(boxes)
        return cls(*around(map(edges_of, listed)), listed[-1].time, listed[-1].app)

    @classmethod
    def centered(cls, x: float, y: float, width: float, height: float) -> Bounds:
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def center(self) -> tuple[int, int]:
        """In whole pixels, to click on or to put in a message."""
        return round(self.center_x), round(self.center_y)

    @property
    def center_x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def center_y(self) -> float:
        return (self.top + self.bottom) / 2

    def holds(self, other: Bounds, slack: float = 1) -> bool:
        """Is the other inside, or sticking out by no more than `slack`?"""
        across = self.left - slack <= other.left and other.right <= self.right + slack
        return across and self.top - slack <= other.top and other.bottom <= self.bottom + slack

    def __or__(self, other: Bounds) -> Bounds:
        return Bounds.around([self, other])

    def __and__(self, other: Bounds) -> Bounds:
        """What both cover."""
        left, top = max(self.left, other.left), max(self.top, other.top)
        return Bounds(left, top, min(self.right, other.right), min(self.bottom, other.bottom))

    def row_across(self, area: Bounds, count: int) -> list[Bounds]:
        """The same box so many times, evenly spread from one side of an area to the other."""
        middles = (area.left + area.width * (n + 0.5) / count for n in range(count))
        return [self.shifted(x - self.center_x, 0) for x in middles]

    def contains(self, x: float, y: float) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom

    def __str__(self) -> str:
        return f"from ({self.left:g}, {self.top:g}) to ({self.right:g}, {self.bottom:g})"

    def shifted(self, dx: float, dy: float) -> Bounds:
        """The same box, that far to the right and down."""
        edges = self.left + dx, self.top + dy, self.right + dx, self.bottom + dy
        return Bounds(*edges, self.time, self.app)

    def spot(self, across: float, down: float) -> Bounds:
        """The point at those shares of its width and height."""
        x, y = self.left + across * self.width, self.top + down * self.height
        return Bounds(x, y, x, y, self.time, self.app)

    def overlaps(self, other: Bounds, slack: float = 0) -> bool:
        """A gap of less than `slack` counts too. If it is negative, they must overlap by more."""
        return overlap(edges_of(self), edges_of(other), slack)

    def distance_to(self, other: Bounds) -> float:
        """From centre to centre."""
        return math.hypot(other.center_x - self.center_x, other.center_y - self.center_y)

    def way_to(self, other: Bounds) -> str:
        """Whichever of "up", "down", "left" and "right" leads most nearly to the other's centre."""
        dx, dy = other.center_x - self.center_x, other.center_y - self.center_y
        return max(_WAYS, key=lambda way: _WAYS[way][0] * dx + _WAYS[way][1] * dy)

    def towards(self, way: str, distance: float) -> Bounds:
        """The same box, that far "up", "down", "left" or "right"."""
        return self.shifted(_WAYS[way][0] * distance, _WAYS[way][1] * distance)

    def beyond(self, area: Bounds, way: str) -> Bounds:
        """The same box, slid that way or back until it is just outside that side of an area."""
        distances = {
            "up": self.bottom - area.top,
            "down": area.bottom - self.top,
            "left": self.right - area.left,
            "right": area.right - self.left,
        }
        return self.towards(way, distances[way])


class Path:
    """Each place where a thing was seen, in order. There is always at least one.

    `vanished` is the time at which it went out of sight for good, or None if it did not.
    """

    def __init__(self, places: Sequence[Bounds], vanished: float | None = None) -> None:
        times = [place.time for place in places]
        self._set_up(times, list(map(edges_of, places)), places[0].app, vanished)

    def _set_up(
        self, times: list[float], boxes: list[Edges], app: object, vanished: float | None
    ) -> None:
        self._times, self._boxes = times, boxes
        self.app, self.vanished = app, vanished
        self.start, self.end = (Bounds(*boxes[n], times[n], app) for n in (0, -1))

    @cached_property
    def places(self) -> list[Bounds]:
        pairs = zip(self._boxes, self._times, strict=True)
        return [Bounds(*box, time, self.app) for box, time in pairs]

    def at(self, time: float) -> Bounds:
        """Where it was at a time. Before its start, the start; after its end, the end."""
        index = bisect.bisect_right(self._times, time)
        return Bounds(*self._boxes[max(index - 1, 0)], time, self.app)

    def between(self, start: float, end: float) -> Path:
        """The part from one time to another."""
        first, last = (bisect.bisect_right(self._times, time) for time in (start, end))
        has_vanished = self.vanished is not None and self.vanished <= end
        times = [start, *self._times[first:last]]
        boxes = [self._boxes[max(first - 1, 0)], *self._boxes[first:last]]
        return path_through(times, boxes, self.app, self.vanished if has_vanished else None)

    def reaches(self, target: Bounds, slack: float = 0) -> Bounds | None:
        """Where it was when it first overlapped a target, or None if it never did."""
        return next((place for place in self.places if place.overlaps(target, slack)), None)

    @cached_property
    def extent(self) -> Bounds:
        """The bounds of everywhere that it went."""
        return Bounds(*around(self._boxes), self.end.time, self.app)

    def line_up(self, thing: Bounds, side: str, overhang: float, within: Bounds) -> Bounds:
        """A thing, slid across so that all along this path it sticks out at the "left" or "right".

        With a negative overhang it is that far in. The other side will do, to keep within an area.
        """
        lefts, _, rights, _ = zip(*self._boxes, strict=True)
        left, right = (min(lefts), max(rights)) if overhang > 0 else (max(lefts), min(rights))
        reach = max((right - left - thing.width) / 2 + overhang, 0) * _WAYS[side][0]
        middle = thing.shifted((left + right) / 2 - thing.center_x, 0)
        places = middle.shifted(reach, 0), middle.shifted(-reach, 0)
        return max(places, key=lambda place: within.left + 5 < place.center_x < within.right - 5)

    @cached_property
    def moved(self) -> bool:
        """Growing or shrinking on the spot does not count."""
        return any(any(shift_between(self._boxes[0], box)) for box in self._boxes)

    @cached_property
    def legs(self) -> list[Path]:
        """The stretches between its turns. Each starts where the one before ends."""
        shifts, firsts = self._shifts, [0]
        across = down = 0.0
        for index, (dx, dy) in enumerate(shifts):
            if dx * across < 0 or dy * down < 0:
                firsts.append(index)
                across = down = 0
            across, down = dx or across, dy or down
        end = len(shifts)
        while self.moved and end - firsts[-1] > 1 and not any(shifts[end - 1]):
            end -= 1  # It has stopped, and is only growing or shrinking.
        parts = [slice(first, last + 1) for first, last in pairwise([*firsts, end])]
        legs = [path_through(self._times[part], self._boxes[part], self.app) for part in parts]
        legs[-1].vanished = self.vanished
        return legs

    @property
    def turns(self) -> list[Bounds]:
        """Each place where it turned back, across or down."""
        return [leg.end for leg in self.legs[:-1]]

    @cached_property
    def velocity(self) -> tuple[float, float]:
        """Pixels a second to the right and down, over the leg that has the most steps."""
        return max(self.legs, key=lambda leg: len(leg._times)).mean_velocity

    @property
    def mean_velocity(self) -> tuple[float, float]:
        """The same over the whole of it, turns and all."""
        # The first step may follow a wait, and the last may be cut short by a wall.
        first, last = (1, -2) if len(self._times) > 3 else (0, -1)
        if not (seconds := (self._times[last] - self._times[first]) / 1000):
            return 0, 0
        dx, dy = shift_between(self._boxes[first], self._boxes[last])
        return dx / seconds, dy / seconds

    def along(self, is_down: bool) -> Path:
        """The part until it first stops going one way, up and down or else across."""
        steps = [(index, shift[is_down]) for index, shift in enumerate(self._shifts, 1)]
        steps = [pair for pair in steps if pair[1]]
        onward = list(takewhile(lambda pair: pair[1] * steps[0][1] > 0, steps))
        end = onward[-1][0] + 1 if onward else len(self._times)
        return path_through(self._times[:end], self._boxes[:end], self.app)

    @property
    def way(self) -> str:
        """Whether it mostly goes "up", "down", "left" or "right", on that same leg."""
        return self.start.way_to(self.start.shifted(*self.velocity))

    @property
    def speed(self) -> float:
        return math.hypot(*self.velocity)

    @cached_property
    def step(self) -> float:
        """How far it usually goes in one move, or 0 if it never moves."""
        lengths = sorted(filter(None, starmap(math.hypot, self._shifts)))
        return lengths[len(lengths) // 2] if lengths else 0

    def __repr__(self) -> str:
        return f"<Path from {self.start!r} to {self.end!r}>"

    @cached_property
    def _shifts(self) -> list[tuple[float, float]]:
        return list(starmap(shift_between, pairwise(self._boxes)))


def path_through(
    times: list[float], boxes: list[Edges], app: object, vanished: float | None = None
) -> Path:
    """A path from plain numbers. Most paths are long, and few are asked for all their Bounds."""
    path = Path.__new__(Path)
    path._set_up(times, boxes, app, vanished)
    return path


def edges_of(box: Bounds) -> Edges:
    return box.left, box.top, box.right, box.bottom


def shift_between(old: Edges, new: Edges) -> tuple[float, float]:
    """How far it went. It has gone a way only as far as both of its edges have."""
    left, top, right, bottom = new[0] - old[0], new[1] - old[1], new[2] - old[2], new[3] - old[3]
    if left == right and top == bottom:
        return left, top
    return _common(left, right), _common(top, bottom)


def _common(one: float, other: float) -> float:
    return 0 if one * other <= 0 else min(one, other, key=abs)
