"""How other packages make shapes of their own out of images, such as sprites.

These are functions and not methods, so that a student sees no extra names on a shape, and cannot
override one by accident.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from objectdraw.scene.canvas import DrawingCanvas
from objectdraw.scene.figure import Figure
from objectdraw.scene.geometry import Box
from objectdraw.scene.shape import Shape
from objectdraw.scene.shape_2d import Shape2D


class ImageShape(Shape2D):
    """A box that a function fills with images."""

    def __init__(
        self,
        box: Box,
        canvas: DrawingCanvas,
        draw: Callable[[Any], list[Figure]],
        *,
        contains: Callable[[Any, float, float], bool] = Shape2D._contains,
        is_rigid: bool = False,
    ) -> None:
        """`draw` and `contains` are given the shape. A rigid shape is one image, at its corner."""
        x, y, self._width, self._height = box
        self.__draw, self.__contains, self._is_rigid = draw, contains, is_rigid
        super().__init__(x, y, canvas)

    def _figures(self) -> list[Figure]:
        return self.__draw(self)

    def _contains(self, x: float, y: float) -> bool:
        return self.__contains(self, x, y)


def set_box(shape: ImageShape, box: Box) -> None:
    """Move or resize a shape. Hold the lock for this, and call redraw() after letting it go."""
    shape._x, shape._y, shape._width, shape._height = box


def share_canvas(one: Shape, other: Shape) -> bool:
    return one._canvas is not None and one._canvas is other._canvas


box_of = Shape2D._box
pixel_corners = Shape2D._pixel_corners
redraw = Shape._changed
note_use = Shape._used
