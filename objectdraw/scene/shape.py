"""What all shapes can do."""

from __future__ import annotations

import itertools
from typing import Any, Protocol, overload

from objectdraw.coaching.arguments import (
    checks_argument_count,
    number,
    number_between,
)
from objectdraw.coaching.attributes import NotAnAttribute
from objectdraw.coaching.twins import BothSpellings
from objectdraw.scene.canvas import CANVAS, LOCK, MOST_SHAPES, DrawingCanvas
from objectdraw.scene.color import Color, as_color
from objectdraw.scene.figure import Figure, pixel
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
