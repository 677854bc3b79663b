"""Parts of ovals. Angles are in degrees, counter-clockwise from three o'clock."""

from __future__ import annotations

import math
from typing import Any, overload

from objectdraw.coaching.arguments import NUMBER, number
from objectdraw.scene.canvas import CANVAS, DrawingCanvas
from objectdraw.scene.figure import Figure, pixels
from objectdraw.scene.geometry import curve, on_unit_circle
from objectdraw.scene.location import Location
from objectdraw.scene.shape import Outlined, pen_of
from objectdraw.scene.shape_2d import BOX, Resizable

_FORMS = BOX.followed_by(start_angle=NUMBER, arc_angle=NUMBER, canvas=CANVAS)


class _Arc(Resizable):
    @overload
    def __init__(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        start_angle: float,
        arc_angle: float,
        canvas: DrawingCanvas,
    ) -> None: ...
    @overload
    def __init__(
        self,
        origin: Location,
        width: float,
        height: float,
        start_angle: float,
        arc_angle: float,
        canvas: DrawingCanvas,
    ) -> None: ...
    @overload
    def __init__(
        self,
        corner1: Location,
        corner2: Location,
        start_angle: float,
        arc_angle: float,
        canvas: DrawingCanvas,
    ) -> None: ...
    def __init__(self, *args: Any, **named: Any) -> None:
        given = _FORMS.match(type(self).__name__, args, named)
        self._start_angle: float = given["start_angle"]
        self._arc_angle: float = given["arc_angle"]
        super().__init__(given)

    def get_start_angle(self) -> float:
        return self._start_angle

    def get_arc_angle(self) -> float:
        return self._arc_angle

    def set_start_angle(self, start_angle: float) -> None:
        self._start_angle = number(start_angle, "set_start_angle", "start_angle")
        self._changed()

    def set_arc_angle(self, arc_angle: float) -> None:
        """Set how far round the arc goes. A negative angle goes clockwise."""
        self._arc_angle = number(arc_angle, "set_arc_angle", "arc_angle")
        self._changed()

    def _contains(self, x: float, y: float) -> bool:
        if self._width <= 0 or self._height <= 0:
            return False
        across, up = on_unit_circle((x, y), self._box())
        turned = math.degrees(math.atan2(up, across)) - self._start_angle
        if self._arc_angle < 0:
            turned = -turned
        in_slice = abs(self._arc_angle) >= 360 or turned % 360 < abs(self._arc_angle)
        return in_slice and math.hypot(across, up) < 1

    def _figures(self) -> list[Figure]:
        pen = pen_of(self)
        if not self._arc_angle or not self._pixel_corners(pen):
            return []
        outline = curve(self._box(), self._start_angle, self._arc_angle)
        if not pen and abs(self._arc_angle) < 360:
            outline.append((self._x + self._width / 2, self._y + self._height / 2))
        return [Figure(self._kind, pixels(outline), self._color._hex, pen)]


class FilledArc(_Arc):
    """A slice of pie, cut from the oval in a box: from start_angle, on round by arc_angle."""

    _kind = "polygon"


class FramedArc(_Arc, Outlined):
    """Part of the outline of the oval in a box: from start_angle, on round by arc_angle."""

    _kind = "line"
