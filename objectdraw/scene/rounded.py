"""Rectangles with rounded corners."""

from __future__ import annotations

import math
from typing import Any, overload

from objectdraw.coaching.arguments import NUMBER, number
from objectdraw.scene.canvas import CANVAS, DrawingCanvas
from objectdraw.scene.figure import Figure, pixels
from objectdraw.scene.geometry import curve
from objectdraw.scene.location import Location
from objectdraw.scene.shape import Outlined, pen_of
from objectdraw.scene.shape_2d import BOX, Resizable

_FORMS = BOX.followed_by(arc_width=NUMBER, arc_height=NUMBER, canvas=CANVAS)


class _RoundedRect(Resizable):
    _kind = "polygon"

    @overload
    def __init__(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        arc_width: float,
        arc_height: float,
        canvas: DrawingCanvas,
    ) -> None: ...
    @overload
    def __init__(
        self,
        origin: Location,
        width: float,
        height: float,
        arc_width: float,
        arc_height: float,
        canvas: DrawingCanvas,
    ) -> None: ...
    @overload
    def __init__(
        self,
        corner1: Location,
        corner2: Location,
        arc_width: float,
        arc_height: float,
        canvas: DrawingCanvas,
    ) -> None: ...
    def __init__(self, *args: Any, **named: Any) -> None:
        given = _FORMS.match(type(self).__name__, args, named)
        self._arc_width: float = given["arc_width"]
        self._arc_height: float = given["arc_height"]
        super().__init__(given)

    def get_arc_width(self) -> float:
        return self._arc_width

    def get_arc_height(self) -> float:
        return self._arc_height

    def set_arc_width(self, arc_width: float) -> None:
        self._arc_width = number(arc_width, "set_arc_width", "arc_width")
        self._changed()

    def set_arc_height(self, arc_height: float) -> None:
        self._arc_height = number(arc_height, "set_arc_height", "arc_height")
        self._changed()

    def _corner_oval(self) -> tuple[float, float]:
        return min(abs(self._arc_width), self._width), min(abs(self._arc_height), self._height)

    def _contains(self, x: float, y: float) -> bool:
        if self._width <= 0 or self._height <= 0 or not super()._contains(x, y):
            return False
        across, down = (diameter / 2 for diameter in self._corner_oval())
        # How far the point reaches into a corner, past where the straight sides end.
        past_x = across - min(x - self._x, self._x + self._width - x)
        past_y = down - min(y - self._y, self._y + self._height - y)
        if not across or not down or past_x <= 0 or past_y <= 0:
            return True
        return math.hypot(past_x / across, past_y / down) <= 1

    def _figures(self) -> list[Figure]:
        pen = pen_of(self)
        if not (corners := self._pixel_corners(pen)):
            return []
        left, top, right, bottom = corners
        width, height = self._corner_oval()
        outline = [
            *curve((right - width, top, width, height), 0, 90),
            *curve((left, top, width, height), 90, 90),
            *curve((left, bottom - height, width, height), 180, 90),
            *curve((right - width, bottom - height, width, height), 270, 90),
        ]
        return [Figure(self._kind, pixels(outline), self._color._hex, pen)]


class FilledRoundedRect(_RoundedRect):
    """A solid rectangle whose corners are quarters of an oval, arc_width by arc_height."""


class FramedRoundedRect(_RoundedRect, Outlined):
    """The outline of a rectangle whose corners are quarters of an oval, arc_width by arc_height."""
