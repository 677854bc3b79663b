"""What a graphics object has put on a canvas."""

from __future__ import annotations

from typing import TypeVar

from objectdraw.graphics.options import color_of
from objectdraw.scene.canvas import DrawingCanvas, tuck_in
from objectdraw.scene.geometry import Point
from objectdraw.scene.shape import Shape

SomeShape = TypeVar("SomeShape", bound=Shape)


class Drawing:
    """A few objectdraw shapes that lie together in the stack, and their points in pixels.

    As in the original, only move() moves them: changing p1.x later has no effect on the picture.
    """

    def __init__(self, canvas: DrawingCanvas, points: list[Point]) -> None:
        self.canvas = canvas
        self.points = points
        self.parts: list[Shape] = []

    def add(self, part: SomeShape) -> SomeShape:
        """Take in a shape that has just been made, and keep it next to the others."""
        if self.parts:
            tuck_in(self.canvas, part, self.parts[-1])
        self.parts.append(part)
        return part

    def keep(self, count: int) -> None:
        """Remove all but the first few parts."""
        while len(self.parts) > count:
            self.parts.pop().remove_from_canvas()

    def remove(self) -> None:
        self.keep(0)

    def move(self, dx: float, dy: float) -> None:
        self.points = [(x + dx, y + dy) for x, y in self.points]
        for part in self.parts:
            part.move(dx, dy)


def tint(part: Shape, color_name: object) -> None:
    """Colour a part, or hide it if it is to be see-through."""
    if color := color_of(color_name):
        part.set_color(color)
        part.show()
    else:
        part.hide()
