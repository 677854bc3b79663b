"""What the shapes that have a position and a size can do: every shape but a line."""

from __future__ import annotations

from typing import Any

from objectdraw.coaching.arguments import (
    NUMBER,
    Overloads,
    instance_of,
    number,
)
from objectdraw.scene.canvas import LOCK
from objectdraw.scene.figure import pixel
from objectdraw.scene.geometry import Box
from objectdraw.scene.location import LOCATION, Location, numbers_in
from objectdraw.scene.shape import Shape


class Shape2D(Shape):
    """A shape that fits in a box: any shape but a line. Its position is the box's top left."""

    _width: float
    _height: float

    def get_x(self) -> float:
        self._used()
        return self._x

    def get_y(self) -> float:
        self._used()
        return self._y

    def get_location(self) -> Location:
        self._used()
        return Location(*self._box()[:2])

    def get_width(self) -> float:
        return self._width

    def get_height(self) -> float:
        return self._height

    def overlaps(self, other: Shape2D) -> bool:
        """Do the boxes around the two shapes touch, on the same canvas?"""
        SHAPE_2D.check(other, "overlaps", "other")
        self._used()
        with LOCK:
            return (
                self._canvas is not None
                and self._canvas is other._canvas
                and min(self._width, self._height, other._width, other._height) >= 0
                and self._x <= other._x + other._width
                and other._x <= self._x + self._width
                and self._y <= other._y + other._height
                and other._y <= self._y + self._height
            )

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{part:g}' for part in self._box())})"

    def _box(self) -> Box:
        with LOCK:
            return self._x, self._y, self._width, self._height

    def _contains(self, x: float, y: float) -> bool:
        return self._x <= x <= self._x + self._width and self._y <= y <= self._y + self._height

    def _pixel_corners(self, line_width: int) -> tuple[int, int, int, int] | None:
        """Where to draw the box, or None if it has no size to show."""
        if self._width < 0 or self._height < 0:
            return None
        left, top = pixel(self._x), pixel(self._y)
        # The size is rounded by itself, or a moving shape would grow and shrink by a pixel.
        right, bottom = pixel(left + self._width), pixel(top + self._height)
        if abs(self._x - left) > 1 or abs(self._y - top) > 1:  # So far off that pixel() cut it.
            right, bottom = pixel(self._x + self._width), pixel(self._y + self._height)
        if not line_width and (left == right or top == bottom):
            return None
        return left, top, right, bottom


SHAPE_2D = instance_of(
    Shape2D,
    "a shape with a width and a height",
    "For a point, use contains(). For an object of your own, pass one of its shapes.",
)

BOX = Overloads(
    {"x": NUMBER, "y": NUMBER, "width": NUMBER, "height": NUMBER},
    {"origin": LOCATION, "width": NUMBER, "height": NUMBER},
    {"corner1": LOCATION, "corner2": LOCATION},
)


class Resizable(Shape2D):
    """A shape whose size can be set. Its top left corner stays put when it changes."""

    def __init__(self, given: dict[str, Any]) -> None:
        """`given` holds checked arguments: one of the forms of BOX first, and a canvas."""
        x, y, self._width, self._height = numbers_in(given)[:4]
        if "corner2" in given:
            other_x, other_y = self._width, self._height
            self._width, self._height = abs(other_x - x), abs(other_y - y)
            x, y = min(x, other_x), min(y, other_y)
        super().__init__(x, y, given["canvas"])

    def set_width(self, width: float) -> None:
        self._resize(number(width, "set_width", "width"), None)

    def set_height(self, height: float) -> None:
        self._resize(None, number(height, "set_height", "height"))

    def set_size(self, width: float, height: float) -> None:
        self._resize(number(width, "set_size", "width"), number(height, "set_size", "height"))

    def _resize(self, width: float | None, height: float | None) -> None:
        with LOCK:
            self._width = self._width if width is None else width
            self._height = self._height if height is None else height
        self._changed()
