"""An image on the canvas."""

from __future__ import annotations

from typing import Any, overload

from objectdraw.coaching.arguments import NUMBER, Overloads, number
from objectdraw.images.codecs import MAX_PIXELS
from objectdraw.images.resizing import resized
from objectdraw.scene.canvas import CANVAS, LOCK, DrawingCanvas
from objectdraw.scene.figure import Figure
from objectdraw.scene.image import IMAGE, Image, raster_of
from objectdraw.scene.image_shape import (
    ImageShape,
    box_of,
    pixel_corners,
    redraw,
    set_box,
)
from objectdraw.scene.location import LOCATION, Location, numbers_in
from objectdraw.scene.shape_2d import BOX

_FORMS = (
    Overloads({"x": NUMBER, "y": NUMBER}, {"origin": LOCATION}, *BOX.forms[:2])
    .preceded_by(image=IMAGE)
    .followed_by(canvas=CANVAS)
)


class VisibleImage(ImageShape):
    """An image on a canvas: VisibleImage(get_image("cat.png"), x, y, canvas)."""

    @overload
    def __init__(self, image: Image, x: float, y: float, canvas: DrawingCanvas) -> None: ...
    @overload
    def __init__(self, image: Image, origin: Location, canvas: DrawingCanvas) -> None: ...
    @overload
    def __init__(
        self, image: Image, x: float, y: float, width: float, height: float, canvas: DrawingCanvas
    ) -> None: ...
    @overload
    def __init__(
        self, image: Image, origin: Location, width: float, height: float, canvas: DrawingCanvas
    ) -> None: ...
    def __init__(self, *args: Any, **named: Any) -> None:
        given = _FORMS.match(type(self).__name__, args, named)
        self._image: Image = given["image"]
        raster = raster_of(self._image)
        self._as_shown = (raster, raster)  # An image, and its copy in the size shown.
        given.setdefault("width", float(raster.pixels.width))
        given.setdefault("height", float(raster.pixels.height))
        x, y, width, height = numbers_in(given)
        _require_drawable(width, height)
        super().__init__((x, y, width, height), given["canvas"], _figures, is_rigid=True)

    def get_image(self) -> Image:
        return self._image

    def set_image(self, image: Image) -> None:
        """Show another image in the same place, at the same size."""
        self._image = IMAGE.check(image, "set_image", "image")
        redraw(self)

    def set_width(self, width: float) -> None:
        _resize(self, number(width, "set_width", "width"), box_of(self)[3])

    def set_height(self, height: float) -> None:
        _resize(self, box_of(self)[2], number(height, "set_height", "height"))

    def set_size(self, width: float, height: float) -> None:
        _resize(self, number(width, "set_size", "width"), number(height, "set_size", "height"))


def _resize(shape: VisibleImage, width: float, height: float) -> None:
    _require_drawable(width, height)
    with LOCK:
        set_box(shape, (*box_of(shape)[:2], width, height))
    redraw(shape)


def _figures(shape: VisibleImage) -> list[Figure]:
    if not (corners := pixel_corners(shape, line_width=0)):
        return []
    left, top, right, bottom = corners
    size = (right - left, bottom - top)
    raster, (source, shown) = raster_of(shape._image), shape._as_shown
    if source is not raster or size != shown.pixels[:2]:
        shown = resized(raster, *size)
        shape._as_shown = (raster, shown)
    return [Figure("image", (left, top), image=shown)]


def _require_drawable(width: float, height: float) -> None:
    if width > 0 and width * height > MAX_PIXELS:
        raise ValueError(
            f"An image cannot be shown at {width:g} by {height:g}: "
            f"the limit is {MAX_PIXELS:,} pixels."
        )
