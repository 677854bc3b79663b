"""A point on the canvas."""

from __future__ import annotations

import math
from typing import Any, overload

from objectdraw.coaching.arguments import (
    NUMBER,
    Overloads,
    checks_argument_count,
    instance_of,
    number,
)
from objectdraw.coaching.attributes import NotAnAttribute
from objectdraw.coaching.twins import BothSpellings


class Location(BothSpellings):
    """A point: x pixels from the left edge and y pixels down from the top."""

    x = NotAnAttribute("translate(dx, dy)")
    y = NotAnAttribute("translate(dx, dy)")

    @overload
    def __init__(self, x: float, y: float) -> None: ...
    @overload
    def __init__(self, point: Location) -> None: ...
    def __init__(self, *args: Any, **named: Any) -> None:
        self._x, self._y = numbers_in(POINT.match("Location", args, named))

    def get_x(self) -> float:
        return self._x

    def get_y(self) -> float:
        return self._y

    def translate(self, dx: float, dy: float) -> None:
        """Shift this point. Shapes that were made from it stay where they are."""
        dx, dy = number(dx, "translate", "dx"), number(dy, "translate", "dy")
        self._x += dx
        self._y += dy

    @checks_argument_count(example="Location(10, 20)")
    def distance_to(self, point: Location) -> float:
        LOCATION.check(point, "distance_to", "point")
        return math.hypot(point._x - self._x, point._y - self._y)

    def equals(self, other: object) -> bool:
        """Java's way to write ==."""
        return self == other

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Location) and (self._x, self._y) == (other._x, other._y)

    def __hash__(self) -> int:
        return hash((self._x, self._y))

    def __repr__(self) -> str:
        return f"Location({self._x:g}, {self._y:g})"


LOCATION = instance_of(Location, "a Location", "Make one like this: Location(10, 20).")
POINT = Overloads({"x": NUMBER, "y": NUMBER}, {"point": LOCATION})


def numbers_in(arguments: dict[str, Any]) -> list[float]:
    """The numbers among checked arguments, in order, with each Location as its x and y."""
    numbers: list[float] = []
    for value in arguments.values():
        if isinstance(value, Location):
            numbers += (value._x, value._y)
        elif isinstance(value, float):
            numbers.append(value)
    return numbers
