"""Turning the figures of a frame, and the images in them, into a record's plain data."""

from __future__ import annotations

import base64
import functools
import math
import re
from weakref import WeakKeyDictionary

from objectdraw.display.png import as_png
from objectdraw.images.resizing import resized
from objectdraw.scene.figure import Figure
from objectdraw.scene.image import Raster
from objectdraw.testing.recording.record import Picture, PlainFigure, RunRecord

LONGEST_TEXT = 1000

_MOST_PNGS = 60
_MOST_PIXELS = 60_000  # A larger image is kept at a lower resolution.


class Pictures:
    def __init__(self, record: RunRecord) -> None:
        self.originals: list[Raster] | None = None  # A GIF gives a list, to have them kept.
        self._record = record
        self._numbers: WeakKeyDictionary[Raster, int] = WeakKeyDictionary()

    def plain(self, figure: Figure) -> PlainFigure:
        kind, points, color, line_width, text, font, image = figure
        picture = None if image is None else self._number_of(image)
        return PlainFigure(kind, points, color, line_width, text[:LONGEST_TEXT], font, picture)

    def _number_of(self, image: Raster) -> int:
        if (number := self._numbers.get(image)) is None:
            number = len(self._record.pictures)
            name = re.split(r"[/\\]", image.name)[-1][:LONGEST_TEXT]
            png = _as_text(image) if number < _MOST_PNGS else ""
            self._record.add(Picture(name, *image.pixels[:2], _is_solid(image), png))
            self._numbers[image] = number
            if self.originals is not None:
                self.originals.append(image)
        return number


@functools.lru_cache(maxsize=64)
def _is_solid(image: Raster) -> bool:
    opacities = image.pixels.rgba[3::4]
    return opacities.count(255) >= 0.9 * len(opacities)


@functools.lru_cache(maxsize=64)
def _as_text(image: Raster) -> str:
    width, height = image.pixels.width, image.pixels.height
    shrink = math.ceil(math.sqrt(max(width * height / _MOST_PIXELS, 1)))
    smaller = resized(image, max(width // shrink, 1), max(height // shrink, 1))
    return base64.b64encode(as_png(smaller.pixels)).decode()
