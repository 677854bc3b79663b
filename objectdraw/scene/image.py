"""Images in memory. Reading them from files is the job of objectdraw.images."""

from __future__ import annotations

from typing import NamedTuple

from objectdraw.coaching.arguments import instance_of
from objectdraw.coaching.twins import BothSpellings


class Pixels(NamedTuple):
    """Four bytes a pixel (red, green, blue, opacity), in rows from top to bottom."""

    width: int
    height: int
    rgba: bytes


class Raster:
    """An image as a figure holds it: its pixels, and the name of the file that they came from.

    It is not a tuple, because a window needs a weak reference to know when it can let go of one.
    """

    def __init__(self, pixels: Pixels, name: str) -> None:
        self.pixels = pixels
        self.name = name

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Raster) and (self.name, self.pixels) == (other.name, other.pixels)

    def __hash__(self) -> int:
        return hash((self.name, self.pixels))


class Image(BothSpellings):
    """A picture from get_image. It never changes; put it on a canvas with VisibleImage."""

    def __init__(self, pixels: Pixels, name: str = "") -> None:
        if not isinstance(pixels, Pixels):
            raise TypeError('To load an image, call get_image: get_image("cat.png").')
        self._raster = Raster(pixels, name)

    def get_width(self) -> int:
        return self._raster.pixels.width

    def get_height(self) -> int:
        return self._raster.pixels.height

    def __repr__(self) -> str:
        return f"get_image({self._raster.name!r})"


IMAGE = instance_of(Image, "an image", 'Load one first: get_image("cat.png").')


def raster_of(image: Image) -> Raster:
    return image._raster
