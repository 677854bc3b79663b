"""Rectangles and ovals."""

from __future__ import annotations

import math
from typing import Any, overload

from objectdraw.scene.canvas import CANVAS, DrawingCanvas
from objectdraw.scene.figure import Figure
from objectdraw.scene.geometry import on_unit_circle
from objectdraw.scene.location import Location
from objectdraw.scene.shape import Outlined, pen_of
from objectdraw.scene.shape_2d import BOX, Resizable

_FORMS = BOX.followed_by(canvas=CANVAS)


class _Boxed(Resizable):
    _is_rigid = True

    @overload
    def __init__(
        self, x: float, y: float, width: float, height: float, canvas: DrawingCanvas
    ) -> None: ...
    @overload
    def __init__(
        self, origin: Location, width: float, height: float, canvas: DrawingCanvas
    ) -> None: ...
    @overload
    def __init__(self, corner1: Location, corner2: Location, canvas: DrawingCanvas) -> None: ...
    def __init__(self, *args: Any, **named: Any) -> None:
        super().__init__(_FORMS.match(type(self).__name__, args, named))

    def _figures(self) -> list[Figure]:
        pen = pen_of(self)
        corners = self._pixel_corners(pen)
        return [Figure(self._kind, corners, self._color._hex, pen)] if corners else []


class _Rect(_Boxed):
    _kind = "rectangle"


class _Oval(_Boxed):
    _kind = "oval"

    def _contains(self, x: float, y: float) -> bool:
        if self._width <= 0 or self._height <= 0:
            return False
        return math.hypot(*on_unit_circle((x, y), self._box())) < 1


class FilledRect(_Rect):
    """A solid rectangle: FilledRect(x, y, width, height, canvas)."""


class FramedRect(_Rect, Outlined):
    """The outline of a rectangle: FramedRect(x, y, width, height, canvas)."""


class FilledOval(_Oval):
    """A solid oval that just fits in a box: FilledOval(x, y, width, height, canvas)."""


class FramedOval(_Oval, Outlined):
    """The outline of an oval that just fits in a box: FramedOval(x, y, width, height, canvas)."""
