"""Making a copy of an image in another size."""

from __future__ import annotations

import struct

from objectdraw.images import pillow
from objectdraw.scene.image import Pixels, Raster


def resized(raster: Raster, width: int, height: int) -> Raster:
    old = raster.pixels
    if (width, height) == (old.width, old.height):
        return raster
    if isinstance(old, pillow.PillowPixels):
        return Raster(pillow.resize(old, width, height), raster.name)
    return Raster(_nearest_neighbour(old, width, height), raster.name)


def _nearest_neighbour(old: Pixels, width: int, height: int) -> Pixels:
    """Each new pixel is a copy of the old one under its centre."""
    columns = [(2 * x + 1) * old.width // (2 * width) for x in range(width)]
    rows = [(2 * y + 1) * old.height // (2 * height) for y in range(height)]
    whole_pixels = memoryview(old.rgba).cast("I")
    stretched = {}
    for y in set(rows):
        row = whole_pixels[y * old.width : (y + 1) * old.width]
        stretched[y] = struct.pack(f"{width}I", *[row[x] for x in columns])
    return Pixels(width, height, b"".join(stretched[y] for y in rows))
