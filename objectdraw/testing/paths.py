"""Where something was: at one moment, and over time."""

from __future__ import annotations

import bisect
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from objectdraw.testing.view import Edges, around, overlap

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
        return cls(*around(map(_edges, listed)), listed[-1].time, listed[-1].app)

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

    def __str__(self) -> str:
        return f"from ({self.left:g}, {self.top:g}) to ({self.right:g}, {self.bottom:g})"

    def shifted(self, dx: float, dy: float) -> Bounds:
        """The same box, that far to the right and down."""
        edges = self.left + dx, self.top + dy, self.right + dx, self.bottom + dy
        return Bounds(*edges, self.time, self.app)

    def overlaps(self, other: Bounds, slack: float = 0) -> bool:
        """A gap of less than `slack` counts too. If it is negative, they must overlap by more."""
        return overlap(_edges(self), _edges(other), slack)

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
        self.places = list(places)
        self.vanished = vanished
        self.start, self.end = self.places[0], self.places[-1]
        self.app = self.start.app

    def at(self, time: float) -> Bounds:
        """Where it was at a time. Before its start, the start; after its end, the end."""
        index = bisect.bisect_right(self.places, time, key=lambda place: place.time)
        place = self.places[max(index - 1, 0)]
        return Bounds(*_edges(place), time, place.app)

    def between(self, start: float, end: float) -> Path:
        """The part from one time to another."""
        first, last = (
            bisect.bisect_right(self.places, time, key=lambda place: place.time)
            for time in (start, end)
        )
        has_vanished = self.vanished is not None and self.vanished <= end
        places = [self.at(start), *self.places[first:last]]
        return Path(places, self.vanished if has_vanished else None)

    def reaches(self, target: Bounds, slack: float = 0) -> Bounds | None:
        """Where it was when it first overlapped a target, or None if it never did."""
        return next((place for place in self.places if place.overlaps(target, slack)), None)

    @cached_property
    def extent(self) -> Bounds:
        """The bounds of everywhere that it went."""
        return Bounds.around(self.places)

    @cached_property
    def moved(self) -> bool:
        """Growing or shrinking on the spot does not count."""
        return any(any(_shift(self.start, place)) for place in self.places)

    @cached_property
    def legs(self) -> list[Path]:
        """The stretches between its turns. Each starts where the one before ends."""
        legs = [[self.start]]
        across = down = 0.0
        for before, place in pairwise(self.places):
            dx, dy = _shift(before, place)
            if dx * across < 0 or dy * down < 0:
                legs.append([before])
                across = down = 0
            across, down = dx or across, dy or down
            legs[-1].append(place)
        while self.moved and len(legs[-1]) > 2 and not any(_shift(*legs[-1][-2:])):
            legs[-1].pop()  # It has stopped, and is only growing or shrinking.
        return [Path(leg, self.vanished if leg is legs[-1] else None) for leg in legs]

    @property
    def turns(self) -> list[Bounds]:
        """Each place where it turned back, across or down."""
        return [leg.end for leg in self.legs[:-1]]

    @cached_property
    def velocity(self) -> tuple[float, float]:
        """Pixels a second to the right and down, over the leg that has the most steps."""
        places = max((leg.places for leg in self.legs), key=len)
        # The first step may follow a wait, and the last may be cut short by a wall.
        first, last = (places[1], places[-2]) if len(places) > 3 else (places[0], places[-1])
        if not (seconds := (last.time - first.time) / 1000):
            return 0, 0
        dx, dy = _shift(first, last)
        return dx / seconds, dy / seconds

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
        moves = (math.hypot(*_shift(*pair)) for pair in pairwise(self.places))
        lengths = sorted(filter(None, moves))
        return lengths[len(lengths) // 2] if lengths else 0

    def __repr__(self) -> str:
        return f"<Path from {self.start!r} to {self.end!r}>"


def _edges(box: Bounds) -> Edges:
    return box.left, box.top, box.right, box.bottom


def _shift(old: Bounds, new: Bounds) -> tuple[float, float]:
    """How far it went. It has gone a way only as far as both of its edges have."""
    return (
        _common(new.left - old.left, new.right - old.right),
        _common(new.top - old.top, new.bottom - old.bottom),
    )


def _common(one: float, other: float) -> float:
    return 0 if one * other <= 0 else min(one, other, key=abs)
