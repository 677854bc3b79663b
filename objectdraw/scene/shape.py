"""What all shapes can do, and what those with a position and a size can do besides."""

from __future__ import annotations

import itertools
from typing import Any, Protocol, overload

from objectdraw.coaching.arguments import (
    NUMBER,
    Overloads,
    checks_argument_count,
    instance_of,
    number,
    number_between,
)
from objectdraw.coaching.attributes import NotAnAttribute
from objectdraw.coaching.twins import BothSpellings
from objectdraw.scene.canvas import CANVAS, LOCK, MOST_SHAPES, DrawingCanvas
from objectdraw.scene.color import Color, as_color
from objectdraw.scene.figure import Figure, pixel
from objectdraw.scene.geometry import Box
from objectdraw.scene.location import LOCATION, POINT, Location, numbers_in

_ids = itertools.count(1)


class Witness(Protocol):
    """Is told the id of each shape that is made or moved. Only a program under test has one."""

    def made(self, shape: int) -> None: ...
    def moved(self, shape: int) -> None: ...


_witness: Witness | None = None


def set_witness(witness: Witness | None) -> None:
    global _witness
    _witness = witness


def unused_id() -> int:
    """It is greater than that of any shape so far, and less than that of any to come."""
    return next(_ids)


class Shape(BothSpellings):
    """Anything that can be drawn. A new shape is black, and in front of all the others."""

    # `ball.x = 5` would do nothing, so it is an error that names the method to call instead.
    x = NotAnAttribute("move_to(x, y)")
    y = NotAnAttribute("move_to(x, y)")
    width = NotAnAttribute("set_width(width)")
    height = NotAnAttribute("set_height(height)")
    color = NotAnAttribute("set_color(color)")
    text = NotAnAttribute("set_text(text)")

    _kind: str  # What it is drawn as, such as "oval" or "text".
    _is_rigid = False  # Can a move be shown by sliding its drawing, instead of drawing it anew?

    def __init__(self, x: float, y: float, canvas: DrawingCanvas) -> None:
        """Subclasses call this last, as the shape can be drawn from then on."""
        if type(self)._figures is Shape._figures:
            raise TypeError(
                f"A {type(self).__name__} has no look of its own. Use or extend a shape that has, "
                "such as FilledRect, or write a plain class that holds several shapes."
            )
        self._frame_id = next(_ids)
        if _witness:
            _witness.made(self._frame_id)
        self._x, self._y = x, y
        self._color = Color.BLACK
        self._hidden = False
        self._canvas: DrawingCanvas | None = None
        with LOCK:
            canvas._add(self)
        self._changed()

    def move(self, dx: float, dy: float) -> None:
        """Slide this shape dx pixels to the right and dy pixels down.

        Negative numbers go the other way: ball.move(0, -10) lifts the ball.
        """
        dx, dy = number(dx, "move", "dx"), number(dy, "move", "dy")
        with LOCK:
            self._x += dx
            self._y += dy
        if _witness:
            _witness.moved(self._frame_id)
        self._moved()

    @overload
    def move_to(self, x: float, y: float) -> None: ...
    @overload
    def move_to(self, point: Location) -> None: ...
    def move_to(self, *args: Any, **named: Any) -> None:
        """Put this shape's top left corner (or a line's start) at a point."""
        x, y = numbers_in(POINT.match("move_to", args, named))
        with LOCK:
            self._x, self._y = x, y
        if _witness:
            _witness.moved(self._frame_id)
        self._moved()

    @checks_argument_count(example="Location(10, 20)")
    def contains(self, point: Location) -> bool:
        """Is the point in this shape? Being hidden, or only a frame, makes no difference."""
        LOCATION.check(point, "contains", "point")
        self._used()
        with LOCK:
            return self._contains(point._x, point._y)

    def get_color(self) -> Color:
        return self._color

    @checks_argument_count(example="Color(255, 128, 0)")
    def set_color(self, color: Color | str) -> None:
        """Paint this shape: set_color(Color.RED) or set_color("sky blue")."""
        old, self._color = self._color, as_color(color, "set_color")
        self._changed(looks_same=self._color == old)

    def hide(self) -> None:
        """Make this shape invisible. It stays on its canvas, and show() brings it back."""
        was_hidden, self._hidden = self._hidden, True
        self._changed(looks_same=was_hidden)

    def show(self) -> None:
        was_hidden, self._hidden = self._hidden, False
        self._changed(looks_same=not was_hidden)

    def is_hidden(self) -> bool:
        self._used()
        return self._hidden

    def get_canvas(self) -> DrawingCanvas | None:
        """The canvas that this shape is on, or None once it has been removed."""
        self._used()
        return self._canvas

    def remove_from_canvas(self) -> None:
        with LOCK:
            self._canvas_for("remove_from_canvas")._remove(self)

    def add_to_canvas(self, canvas: DrawingCanvas) -> None:
        """Put a removed shape on a canvas, in front."""
        CANVAS.check(canvas, "add_to_canvas", "canvas")
        with LOCK:
            if self._canvas is not None:
                raise RuntimeError(
                    f"This {type(self).__name__} is already on a canvas. "
                    "Call remove_from_canvas() before add_to_canvas()."
                )
            canvas._add(self)
        self._changed()

    def send_to_front(self) -> None:
        canvas = self._canvas
        if canvas is None or canvas._front is not self:  # A loop may ask for this at every step.
            with LOCK:
                self._canvas_for("send_to_front")._put_in_front(self)

    def send_to_back(self) -> None:
        with LOCK:
            self._canvas_for("send_to_back")._shift(self, -MOST_SHAPES)

    def send_forward(self) -> None:
        """Pass the one shape that is just in front of this one."""
        with LOCK:
            self._canvas_for("send_forward")._shift(self, 1)

    def send_backward(self) -> None:
        """Slip behind the one shape that is just behind this one."""
        with LOCK:
            self._canvas_for("send_backward")._shift(self, -1)

    def __copy__(self) -> Shape:
        """Python's own copy would name a canvas that did not hold it."""
        twin = object.__new__(type(self))
        with LOCK:
            vars(twin).update(vars(self))
            twin._frame_id = next(_ids)
            if _witness:
                _witness.made(twin._frame_id)
            if self._canvas is not None:
                self._canvas._add(twin)
        return twin

    def _canvas_for(self, call: str) -> DrawingCanvas:
        if self._canvas is None:
            raise RuntimeError(
                f"{call}() needs a shape that is on a canvas, but this {type(self).__name__} has "
                "already been removed, by remove_from_canvas() or by canvas.clear()."
            )
        return self._canvas

    def _changed(self, *, looks_same: bool = False) -> None:
        """Have this shape drawn again. Call it after a change, with the lock let go."""
        canvas = self._canvas
        if canvas is not None:
            for log in () if looks_same else canvas._logs:  # A grid is often repainted whole.
                log.dirty[self] = None
            if heartbeat := canvas._heartbeat:
                heartbeat()

    def _moved(self) -> None:
        """Like _changed, when nothing but the position is new."""
        canvas = self._canvas
        if canvas is not None:
            for log in canvas._logs:
                log.moved[self._frame_id] = self
            if heartbeat := canvas._heartbeat:
                heartbeat()

    def _used(self) -> None:
        """Keep the window alive while a script's loop, with no pause, waits on this shape."""
        canvas = self._canvas
        if canvas is not None and (heartbeat := canvas._heartbeat):
            heartbeat()

    def _contains(self, x: float, y: float) -> bool:
        raise NotImplementedError

    def _figures(self) -> list[Figure]:
        """How to draw this shape when it is not hidden. Called with the lock held."""
        raise NotImplementedError


class Shape2D(Shape):
    """A shape that fits in a box: any shape but a line. Its position is the box's top left."""

    _width: float
    _height: float

    def get_x(self) -> float:
        self._used()
        return self._x

    def get_y(self) -> float:
        self._used()
        return self._y

    def get_location(self) -> Location:
        self._used()
        return Location(*self._box()[:2])

    def get_width(self) -> float:
        return self._width

    def get_height(self) -> float:
        return self._height

    def overlaps(self, other: Shape2D) -> bool:
        """Do the boxes around the two shapes touch, on the same canvas?"""
        SHAPE_2D.check(other, "overlaps", "other")
        self._used()
        with LOCK:
            return (
                self._canvas is not None
                and self._canvas is other._canvas
                and min(self._width, self._height, other._width, other._height) >= 0
                and self._x <= other._x + other._width
                and other._x <= self._x + self._width
                and self._y <= other._y + other._height
                and other._y <= self._y + self._height
            )

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{part:g}' for part in self._box())})"

    def _box(self) -> Box:
        with LOCK:
            return self._x, self._y, self._width, self._height

    def _contains(self, x: float, y: float) -> bool:
        return self._x <= x <= self._x + self._width and self._y <= y <= self._y + self._height

    def _pixel_corners(self, line_width: int) -> tuple[int, int, int, int] | None:
        """Where to draw the box, or None if it has no size to show."""
        if self._width < 0 or self._height < 0:
            return None
        left, top = pixel(self._x), pixel(self._y)
        # The size is rounded by itself, or a moving shape would grow and shrink by a pixel.
        right, bottom = pixel(left + self._width), pixel(top + self._height)
        if abs(self._x - left) > 1 or abs(self._y - top) > 1:  # So far off that pixel() cut it.
            right, bottom = pixel(self._x + self._width), pixel(self._y + self._height)
        if not line_width and (left == right or top == bottom):
            return None
        return left, top, right, bottom


SHAPE_2D = instance_of(
    Shape2D,
    "a shape with a width and a height",
    "For a point, use contains(). For an object of your own, pass one of its shapes.",
)

BOX = Overloads(
    {"x": NUMBER, "y": NUMBER, "width": NUMBER, "height": NUMBER},
    {"origin": LOCATION, "width": NUMBER, "height": NUMBER},
    {"corner1": LOCATION, "corner2": LOCATION},
)


class Resizable(Shape2D):
    """A shape whose size can be set. Its top left corner stays put when it changes."""

    def __init__(self, given: dict[str, Any]) -> None:
        """`given` holds checked arguments: one of the forms of BOX first, and a canvas."""
        x, y, self._width, self._height = numbers_in(given)[:4]
        if "corner2" in given:
            other_x, other_y = self._width, self._height
            self._width, self._height = abs(other_x - x), abs(other_y - y)
            x, y = min(x, other_x), min(y, other_y)
        super().__init__(x, y, given["canvas"])

    def set_width(self, width: float) -> None:
        self._resize(number(width, "set_width", "width"), None)

    def set_height(self, height: float) -> None:
        self._resize(None, number(height, "set_height", "height"))

    def set_size(self, width: float, height: float) -> None:
        self._resize(number(width, "set_size", "width"), number(height, "set_size", "height"))

    def _resize(self, width: float | None, height: float | None) -> None:
        with LOCK:
            self._width = self._width if width is None else width
            self._height = self._height if height is None else height
        self._changed()


class Outlined(Shape):
    """A shape that is drawn with a pen: a line, or a frame."""

    _line_width = 1.0

    def get_line_width(self) -> float:
        return self._line_width

    def set_line_width(self, width: float) -> None:
        """Set the pen's thickness in pixels. It spreads to both sides of the line."""
        self._line_width = number_between(0, 1000, width, "set_line_width", "width")
        self._changed()


def pen_of(shape: Shape) -> int:
    """The line width to draw a shape with, or 0 to fill it."""
    return max(pixel(shape._line_width), 1) if isinstance(shape, Outlined) else 0
