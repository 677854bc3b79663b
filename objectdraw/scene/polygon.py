"""Shapes with any number of straight sides."""

from __future__ import annotations

from collections.abc import Iterable

from objectdraw.coaching.arguments import checks_argument_count, number, wrong_type
from objectdraw.scene.canvas import CANVAS, LOCK, DrawingCanvas
from objectdraw.scene.figure import Figure, pixels
from objectdraw.scene.geometry import Point, in_polygon
from objectdraw.scene.location import Location
from objectdraw.scene.shape import Outlined, pen_of
from objectdraw.scene.shape_2d import Shape2D

_EXAMPLE = "[(0, 0), (40, 0), (20, 30)], canvas"


def _checked_corners(value: object, call: str) -> list[Point]:
    example = f"For example: {call}({_EXAMPLE})."
    if not isinstance(value, Iterable) or isinstance(value, (str, DrawingCanvas)):
        raise wrong_type(call, "corners", "a list of points", value, example)
    corners = []
    for corner in value:
        if isinstance(corner, Location):
            corner = (corner.get_x(), corner.get_y())
        if not isinstance(corner, (tuple, list)) or len(corner) != 2:
            raise wrong_type(call, "each corner", "a Location or a pair", corner, example)
        x, y = corner
        corners.append((number(x, call, "a corner's x"), number(y, call, "a corner's y")))
    if len(corners) < 3:
        raise ValueError(f"{call}() needs at least 3 corners, not {len(corners)}.\n{example}")
    return corners


class _Polygon(Shape2D):
    _kind = "polygon"

    @checks_argument_count(example=_EXAMPLE)
    def __init__(self, corners: Iterable[Location | Point], canvas: DrawingCanvas) -> None:
        points = _checked_corners(corners, type(self).__name__)
        CANVAS.check(canvas, type(self).__name__, "canvas")
        xs, ys = zip(*points, strict=True)
        left, top = min(xs), min(ys)
        self._width, self._height = max(xs) - left, max(ys) - top
        self._offsets: list[Point] = [(x - left, y - top) for x, y in points]
        super().__init__(left, top, canvas)

    def get_corners(self) -> list[Location]:
        return [Location(x, y) for x, y in self._corners()]

    def _corners(self) -> list[Point]:
        with LOCK:
            return [(self._x + dx, self._y + dy) for dx, dy in self._offsets]

    def _contains(self, x: float, y: float) -> bool:
        return in_polygon((x, y), self._corners())

    def _figures(self) -> list[Figure]:
        return [Figure(self._kind, pixels(self._corners()), self._color._hex, pen_of(self))]


class Polygon(_Polygon):
    """A solid shape with straight sides: Polygon([(0, 0), (40, 0), (20, 30)], canvas)."""


class FramedPolygon(_Polygon, Outlined):
    """The outline of a shape with straight sides."""
