"""Pictures whose pixels can be read and changed."""

from __future__ import annotations

import operator
import os
from pathlib import Path
from typing import Any

from objectdraw.coaching.files import FileName, find_file
from objectdraw.graphics.bitmap import Bitmap, BitmapView
from objectdraw.graphics.drawing import Drawing
from objectdraw.graphics.errors import TclError, advised
from objectdraw.graphics.options import rgba_of
from objectdraw.graphics.pace import PIXEL, count_work
from objectdraw.graphics.shapes import Point
from objectdraw.graphics.text import Anchored
from objectdraw.images.codecs import MAX_PIXELS
from objectdraw.images.files import read_image
from objectdraw.scene.figure import pixel
from objectdraw.scene.image import raster_of


class Image(Anchored):
    """A picture centred on a point: Image(p, "cat.gif"), or a blank Image(p, width, height)."""

    _tk_attributes = ("img",)

    def __init__(self, p: Point, *pixmap: Any) -> None:
        Anchored.__init__(self, p)
        if len(pixmap) == 1:
            self._pixel_store = _load(pixmap[0]) if pixmap[0] else Bitmap(0, 0)
        elif len(pixmap) == 2:
            width, height = (max(_whole(side), 0) for side in pixmap)
            self._pixel_store = Bitmap(*_within_limit(width, height))
        else:
            raise ValueError('Image() needs a Point, then a "file name" or a width and a height.')
        # In Tk, only a picture that was given its size keeps it when pixels are set beyond it.
        self._stretches = len(pixmap) == 1 or not self._pixel_store.width

    def getWidth(self) -> int:
        return self._pixel_store.width

    def getHeight(self) -> int:
        return self._pixel_store.height

    def getPixel(self, x: int, y: int) -> list[int]:
        """The red, green and blue of a pixel, counting from the picture's top left."""
        bitmap = self._pixel_store
        if type(x) is not int or type(y) is not int:
            x, y = _whole(x), _whole(y)
        if not (0 <= x < bitmap.width and 0 <= y < bitmap.height):
            raise self._outside("getPixel", x, y)
        return bitmap.get(x, y)

    def setPixel(self, x: int, y: int, color: str) -> None:
        bitmap, rgba = self._pixel_store, rgba_of(color)
        if type(x) is not int or type(y) is not int:
            x, y = _whole(x), _whole(y)
        if x < 0 or y < 0:
            raise self._outside("setPixel", x, y)
        if x >= bitmap.width or y >= bitmap.height:
            if not self._stretches:
                return
            size = max(bitmap.width, x + 1), max(bitmap.height, y + 1)
            bitmap.width, bitmap.height = _within_limit(*size)
        bitmap.put(x, y, rgba)
        count_work(PIXEL)

    def save(self, filename: FileName) -> None:
        """Write a file whose name ends in .gif, .png or .ppm."""
        from objectdraw.images.codecs import gif, png, ppm

        name = os.fspath(filename)
        ending = name.rpartition(".")[2]
        encode = {"gif": gif.encode, "png": png.encode, "ppm": ppm.encode}.get(ending.lower())
        if encode is None:
            error = TclError(f'image file format "{ending}" is unknown')
            raise advised(error, "End the name with .png, .gif or .ppm.")
        try:
            Path(name).write_bytes(encode(self._pixel_store.pixels()))
        except ValueError as error:
            raise TclError(f"{name} cannot be saved: {error}") from None
        except OSError as error:
            raise _unopened(name, error) from None

    def clone(self) -> Image:
        other = Image(self.anchor, 0, 0)
        other._pixel_store = Bitmap.of(self._pixel_store.pixels())
        return other

    def __repr__(self) -> str:
        return f"Image({self.anchor}, {self._pixel_store.width}, {self._pixel_store.height})"

    def _make_parts(self, drawing: Drawing) -> None:
        bitmap, (x, y) = self._pixel_store, drawing.points[0]
        left, top = pixel(x) - bitmap.width // 2, pixel(y) - bitmap.height // 2
        drawing.add(BitmapView(bitmap, left, top, drawing.canvas))

    def _outside(self, call: str, x: int, y: int) -> TclError:
        size = f"{self._pixel_store.width} by {self._pixel_store.height}"
        advice = f"{call}() was given ({x}, {y}), but the image is {size}, counting from 0."
        return advised(TclError("coordinates out of range"), advice)


def _load(file_name: FileName) -> Bitmap:
    """Look where the original does, in the current folder, and then beside the program."""
    try:
        here = isinstance(file_name, (str, os.PathLike)) and os.path.isfile(file_name)
        path = os.fspath(file_name) if here else find_file(file_name, "Image")
        return Bitmap.of(raster_of(read_image(path)).pixels)
    except OSError as error:
        raise _unopened(file_name, error) from None
    except ValueError as error:
        problem = TclError(f'couldn\'t recognize data in image file "{file_name}"')
        raise advised(problem, str(error)) from None


def _unopened(file_name: FileName, error: OSError) -> TclError:
    reason = (error.strerror or "No such file or directory").lower()
    return advised(TclError(f'couldn\'t open "{file_name}": {reason}'), str(error))


def _whole(value: Any) -> int:
    try:
        return int(value) if isinstance(value, str) else operator.index(value)
    except (TypeError, ValueError):
        advice = "Pixels are counted in whole numbers. Use int(), or divide with // instead of /."
        raise advised(TclError(f'expected integer but got "{value}"'), advice) from None


def _within_limit(width: int, height: int) -> tuple[int, int]:
    if width * height > MAX_PIXELS:
        raise TclError(f"An image of {width} by {height} is past the limit, {MAX_PIXELS:,} pixels.")
    return width, height
