"""A character in a game: a picture that changes its pose, turns round and bumps into things."""

from __future__ import annotations

from typing import Any, overload

from objectdraw.coaching.arguments import instance_of, number, number_between
from objectdraw.scene.canvas import CANVAS, LOCK, LONGEST_SIDE, DrawingCanvas
from objectdraw.scene.figure import Figure, pixel
from objectdraw.scene.geometry import Box
from objectdraw.scene.image import IMAGE, Image
from objectdraw.scene.image_shape import (
    ImageShape,
    box_of,
    note_use,
    redraw,
    set_box,
    share_canvas,
)
from objectdraw.scene.location import POINT, Location, numbers_in
from objectdraw.scene.shape_2d import SHAPE_2D, Shape2D
from objectdraw.sprites.sheet import WHOLE_NUMBER, SpriteSheet
from objectdraw.sprites.tile_layer import TileLayer

_FORMS = POINT.preceded_by(
    sheet=IMAGE, frame_width=WHOLE_NUMBER, frame_height=WHOLE_NUMBER
).followed_by(canvas=CANVAS)
_TRUTH = instance_of(bool, "True or False")


class Sprite(ImageShape):
    """One frame at a time from a sheet of them: Sprite(get_image("hero.png"), 32, 32, x, y, c).

    Frames are numbered from 0, across the sheet and then down.
    """

    @overload
    def __init__(
        self,
        sheet: Image,
        frame_width: int,
        frame_height: int,
        x: float,
        y: float,
        canvas: DrawingCanvas,
    ) -> None: ...
    @overload
    def __init__(
        self,
        sheet: Image,
        frame_width: int,
        frame_height: int,
        point: Location,
        canvas: DrawingCanvas,
    ) -> None: ...
    def __init__(self, *args: Any, **named: Any) -> None:
        call = type(self).__name__
        given = _FORMS.match(call, args, named)
        self._sheet = SpriteSheet(given["sheet"], given["frame_width"], given["frame_height"], call)
        width, height = float(self._sheet.width), float(self._sheet.height)
        self._frame = 0
        self._mirrored = self._upside_down = False
        # These two are measured in the frame as it is on the sheet, before any flipping.
        self._reference: Box = (width / 2, height / 2, 0, 0)
        self._solid: Box = (0, 0, width, height)
        corner = given.get("point") or Location(given["x"], given["y"])
        box = (corner.get_x(), corner.get_y(), width, height)
        super().__init__(box, given["canvas"], _figures, is_rigid=True)

    # Frames

    def get_frame_count(self) -> int:
        return self._sheet.count

    def get_frame(self) -> int:
        return self._frame

    def set_frame(self, frame: int) -> None:
        self._frame = self._sheet.checked(frame, "set_frame", "frame")
        redraw(self)

    def next_frame(self) -> None:
        """Show the next frame. After the last comes the first again."""
        self.set_frame((self._frame + 1) % self._sheet.count)

    # Flipping

    def set_flipped(self, horizontal: bool, vertical: bool = False) -> None:
        """Show the frames mirrored, upside down, or both. The reference point stays put."""
        _TRUTH.check(horizontal, "set_flipped", "horizontal")
        _TRUTH.check(vertical, "set_flipped", "vertical")
        with LOCK:
            old_x, old_y, _, _ = self._flipped(self._reference)
            self._mirrored, self._upside_down = horizontal, vertical
            new_x, new_y, _, _ = self._flipped(self._reference)
            x, y, width, height = box_of(self)
            set_box(self, (x + (old_x - new_x), y + (old_y - new_y), width, height))
        redraw(self)

    def is_flipped_horizontally(self) -> bool:
        return self._mirrored

    def is_flipped_vertically(self) -> bool:
        return self._upside_down

    # The reference point

    def set_reference_point(self, x: float, y: float) -> None:
        """Choose the point to flip about and to place by, from the unflipped frame's top left.

        It is the middle at first, and may be outside the frame. The sprite does not move.
        """
        call = "set_reference_point"
        self._reference = (number(x, call, "x"), number(y, call, "y"), 0, 0)

    def get_reference_location(self) -> Location:
        """Where on the canvas the reference point is."""
        note_use(self)
        with LOCK:
            return Location(*self._on_canvas(self._reference)[:2])

    @overload
    def move_reference_to(self, x: float, y: float) -> None: ...
    @overload
    def move_reference_to(self, point: Location) -> None: ...
    def move_reference_to(self, *args: Any, **named: Any) -> None:
        """Move the sprite so that its reference point lands on a point of the canvas."""
        x, y = numbers_in(POINT.match("move_reference_to", args, named))
        with LOCK:
            across, down, _, _ = self._flipped(self._reference)
            set_box(self, (x - across, y - down, *box_of(self)[2:]))
        redraw(self)

    # Collision

    def set_collision_box(self, x: float, y: float, width: float, height: float) -> None:
        """Choose the part that collides, from the unflipped frame's top left. At first all does."""
        call = "set_collision_box"
        self._solid = (
            number(x, call, "x"),
            number(y, call, "y"),
            number_between(0, LONGEST_SIDE, width, call, "width"),
            number_between(0, LONGEST_SIDE, height, call, "height"),
        )

    def collides_with(self, other: Shape2D) -> bool:
        """Does the collision box cover part of a sprite's, a layer's tiles, or a shape's box?

        Sharing an edge is no collision, so a sprite can stand against a wall and slide along it.
        Both must be on the same canvas. Being hidden makes no difference.
        """
        SHAPE_2D.check(other, "collides_with", "other")
        note_use(self)
        with LOCK:
            if other is self or not share_canvas(self, other):
                return False
            box = self._on_canvas(self._solid)
            if isinstance(other, TileLayer):
                return bool(other._cells_in(box))
            if isinstance(other, Sprite):
                return _share_area(box, other._on_canvas(other._solid))
            return _share_area(box, box_of(other))

    def _flipped(self, part: Box) -> Box:
        x, y, width, height = part
        return (
            self._sheet.width - x - width if self._mirrored else x,
            self._sheet.height - y - height if self._upside_down else y,
            width,
            height,
        )

    def _on_canvas(self, part: Box) -> Box:
        x, y, width, height = self._flipped(part)
        left, top, _, _ = box_of(self)
        return left + x, top + y, width, height


def _figures(sprite: Sprite) -> list[Figure]:
    x, y, _, _ = box_of(sprite)
    image = sprite._sheet.frame(sprite._frame, sprite._mirrored, sprite._upside_down)
    return [Figure("image", (pixel(x), pixel(y)), image=image)]


def _share_area(one: Box, other: Box) -> bool:
    x1, y1, width1, height1 = one
    x2, y2, width2, height2 = other
    across = max(x1, x2) < min(x1 + width1, x2 + width2)
    return across and max(y1, y2) < min(y1 + height1, y2 + height2)
