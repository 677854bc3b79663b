"""Pixels that can be changed one at a time, and the shape that shows them."""

from __future__ import annotations

from collections.abc import Iterator

from objectdraw.images.visible_image import VisibleImage
from objectdraw.scene.canvas import DrawingCanvas
from objectdraw.scene.figure import Figure, pixel
from objectdraw.scene.image import Image, Pixels, Raster
from objectdraw.scene.image_shape import (
    ImageShape,
    box_of,
    redraw,
)

_SIDE = 64
_ROW_BYTES = 4 * _SIDE
_BLANK = bytes(_ROW_BYTES * _SIDE)

Corner = tuple[int, int]


class Bitmap:
    """Kept in square tiles, so that a window copies only those that have changed."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.view: BitmapView | None = None
        self._tiles: dict[Corner, bytearray] = {}  # One that is missing is see-through.
        self._frozen: dict[Corner, Raster] = {}  # Copies of those that are as they were last shown.

    @classmethod
    def of(cls, pixels: Pixels) -> Bitmap:
        bitmap = cls(pixels.width, pixels.height)
        for corner, in_tile, in_whole in bitmap._runs():
            if corner not in bitmap._tiles:
                bitmap._tiles[corner] = bytearray(_BLANK)
            bitmap._tiles[corner][in_tile] = pixels.rgba[in_whole]
        return bitmap

    def pixels(self) -> Pixels:
        rows = (self._tiles.get(corner, _BLANK)[in_tile] for corner, in_tile, _ in self._runs())
        return Pixels(self.width, self.height, b"".join(rows))

    def get(self, x: int, y: int) -> list[int]:
        """A pixel's red, green and blue."""
        across, down = x % _SIDE, y % _SIDE
        start = down * _ROW_BYTES + 4 * across
        return list(self._tiles.get((x - across, y - down), _BLANK)[start : start + 3])

    def put(self, x: int, y: int, rgba: bytes) -> None:
        across, down = x % _SIDE, y % _SIDE
        corner, start = (x - across, y - down), down * _ROW_BYTES + 4 * across
        if is_new := corner not in self._tiles:
            self._tiles[corner] = bytearray(_BLANK)
        self._tiles[corner][start : start + 4] = rgba
        if (self._frozen.pop(corner, None) or is_new) and self.view:
            redraw(self.view)

    def frozen_tiles(self) -> Iterator[tuple[Corner, Raster]]:
        for corner, tile in list(self._tiles.items()):
            if (image := self._frozen.get(corner)) is None:
                image = self._frozen[corner] = Raster(Pixels(_SIDE, _SIDE, bytes(tile)), "tile")
            yield corner, image

    def _runs(self) -> Iterator[tuple[Corner, slice, slice]]:
        """Each row of each tile, in reading order, with its place in the tile and in the whole."""
        for y in range(self.height):
            down = y % _SIDE
            for x in range(0, self.width, _SIDE):
                size = 4 * min(_SIDE, self.width - x)
                here, there = down * _ROW_BYTES, 4 * (y * self.width + x)
                yield (x, y - down), slice(here, here + size), slice(there, there + size)


class BitmapView(VisibleImage):
    """A VisibleImage that follows a bitmap's changes."""

    def __init__(self, bitmap: Bitmap, x: float, y: float, canvas: DrawingCanvas) -> None:
        self._bitmap = bitmap
        bitmap.view = self
        box = (float(x), float(y), float(bitmap.width), float(bitmap.height))
        ImageShape.__init__(self, box, canvas, _figures)

    def get_image(self) -> Image:
        return Image(self._bitmap.pixels(), "pixels")


def _figures(view: BitmapView) -> list[Figure]:
    left, top, _, _ = box_of(view)
    return [
        Figure("image", (pixel(left + x), pixel(top + y)), image=image)
        for (x, y), image in view._bitmap.frozen_tiles()
    ]
