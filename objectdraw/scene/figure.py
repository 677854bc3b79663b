"""What a shape looks like, in the few terms that a window and a picture both understand."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import NamedTuple

from objectdraw.scene.font import FontSpec
from objectdraw.scene.image import Raster

PixelBox = tuple[int, int, int, int]  # x, y, width, height

_FAR = 30_000  # Screens count pixels in 16 bits.


class Figure(NamedTuple):
    """One thing to draw. `points` is x, y, x, y and so on, in whole pixels.

    rectangle, oval   two corners; filled when line_width is 0, else outlined
    polygon           its corners; likewise
    line              the points that it passes through
    text              one line: the left and right ends of its baseline
    image             its top left corner
    """

    kind: str
    points: tuple[int, ...]
    color: str = ""
    line_width: int = 0
    text: str = ""
    font: FontSpec | None = None
    image: Raster | None = None


def pixel(coordinate: float) -> int:
    """Round to the nearest pixel that a screen can count to."""
    if -_FAR < coordinate < _FAR:
        return math.floor(coordinate + 0.5)
    return _FAR if coordinate > 0 else -_FAR


def pixels(points: Iterable[tuple[float, float]]) -> tuple[int, ...]:
    return tuple(pixel(coordinate) for point in points for coordinate in point)
