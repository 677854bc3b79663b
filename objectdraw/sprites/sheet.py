"""One image cut into frames of equal size, for sprites and tile layers."""

from __future__ import annotations

import weakref

from objectdraw.coaching.arguments import Kind, is_number, whole_number
from objectdraw.scene.image import Image, Pixels, Raster, raster_of

WHOLE_NUMBER = Kind(is_number, whole_number)

# A window keeps one photo for each image, so all shapes on a sheet share the frames cut from it.
_CUT: weakref.WeakKeyDictionary[Image, dict[tuple[int, ...], Raster]] = weakref.WeakKeyDictionary()


class SpriteSheet:
    """Frames are numbered from 0, left to right and then top to bottom."""

    def __init__(self, image: Image, width: int, height: int, call: str) -> None:
        self._whole = raster_of(image)
        whole_width, whole_height, _ = self._whole.pixels
        if width < 1 or height < 1 or whole_width % width or whole_height % height:
            raise ValueError(
                f"{call}() cannot cut {self._whole.name}, which is {whole_width} by "
                f"{whole_height}, into pieces of {width} by {height}. Give a size that fits a "
                "whole number of times, both across and down."
            )
        self.width, self.height = width, height
        self._across = whole_width // width
        self.count = self._across * (whole_height // height)
        self._frames = _CUT.setdefault(image, {})

    def checked(self, value: object, call: str, parameter: str) -> int:
        """Return the number of a frame, or explain why the sheet has no such frame."""
        index = whole_number(value, call, parameter)
        if not 0 <= index < self.count:
            raise ValueError(
                f"{call}() needs {parameter} to be from 0 to {self.count - 1}, the numbers of the "
                f"pictures in {self._whole.name}, but it was given {index}."
            )
        return index

    def frame(self, index: int, mirrored: bool = False, upside_down: bool = False) -> Raster:
        key = (self.width, self.height, index, mirrored, upside_down)
        if key not in self._frames:
            self._frames[key] = self._cut(index, mirrored, upside_down)
        return self._frames[key]

    def _cut(self, index: int, mirrored: bool, upside_down: bool) -> Raster:
        whole_width, _, rgba = self._whole.pixels
        row, column = divmod(index, self._across)
        pixels = memoryview(rgba).cast("I")  # Four bytes at a time, so that a line can be reversed.
        lines = []
        for y in range(row * self.height, (row + 1) * self.height):
            start = y * whole_width + column * self.width
            line = pixels[start : start + self.width]
            lines.append((line[::-1] if mirrored else line).tobytes())
        cut = b"".join(reversed(lines) if upside_down else lines)
        return Raster(Pixels(self.width, self.height, cut), self._whole.name)
