"""The canvas: a stack of shapes, and a note of which have changed since the last frame."""

from __future__ import annotations

import operator
import threading
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from objectdraw.coaching.arguments import checks_argument_count, instance_of, number_between
from objectdraw.coaching.twins import BothSpellings
from objectdraw.scene.color import Color, as_color

if TYPE_CHECKING:
    from objectdraw.scene.shape import Shape

# Held for any change that takes more than one step, so that no thread sees half of it.
LOCK = threading.RLock()

MOST_SHAPES = 200_000
LONGEST_SIDE = 10_000


class ChangeLog:
    """The changes that one observer has yet to take. The dicts are sets that keep their order."""

    def __init__(self) -> None:
        self.dirty: dict[Shape, None] = {}  # Added, removed or changed in looks.
        self.moved: dict[int, Shape] = {}  # By id. A lesser change, which is quicker to copy.
        self.raised: dict[Shape, None] = {}  # Added, or brought to the front.
        self.reordered = False  # In any other way.


class DrawingCanvas(BothSpellings):
    """Something to draw on. Looping over it gives its shapes, back to front."""

    def __init__(self, width: float = 400, height: float = 400) -> None:
        self._resize(width, height, type(self).__name__)
        self._background = Color.WHITE
        self._shapes: dict[Shape, None] = {}
        self._front: Shape | None = None  # The frontmost shape, when that is known.
        self._logs: tuple[ChangeLog, ...] = ()  # One for each observer: see frame.py.
        # Called whenever a shape is used. It lets a window live through a script's endless loop.
        self._heartbeat: Callable[[], None] | None = None

    def get_width(self) -> int:
        return self._size[0]

    def get_height(self) -> int:
        return self._size[1]

    def get_background(self) -> Color:
        return self._background

    @checks_argument_count(example="Color(255, 128, 0)")
    def set_background(self, color: Color | str) -> None:
        self._background = as_color(color, "set_background")

    def clear(self) -> None:
        """Remove every shape. Each can be put back with add_to_canvas."""
        with LOCK:
            for shape in self:
                self._remove(shape)

    def repaint(self) -> None:
        """Do nothing: the window keeps itself up to date. Programs from Java may call it."""

    def __iter__(self) -> Iterator[Shape]:
        with LOCK:
            return iter(list(self._shapes))

    def __repr__(self) -> str:
        return f"{type(self).__name__}{self._size}"

    def _resize(self, width: float, height: float, call: str) -> None:
        self._size = (
            round(number_between(1, LONGEST_SIDE, width, call, "width")),
            round(number_between(1, LONGEST_SIDE, height, call, "height")),
        )

    # The rest is called by shapes, with the lock held.

    def _add(self, shape: Shape) -> None:
        if len(self._shapes) >= MOST_SHAPES:
            raise RuntimeError(
                f"This canvas already holds {MOST_SHAPES:,} shapes, which is the limit.\n"
                "Is a loop making new shapes for ever? Move one shape instead, or call "
                "remove_from_canvas() on those that you have finished with."
            )
        self._shapes[shape] = None
        self._front = shape
        shape._canvas = self
        for log in self._logs:
            log.dirty[shape] = log.raised[shape] = None

    def _put_in_front(self, shape: Shape) -> None:
        self._front = shape
        if next(reversed(self._shapes)) is not shape:
            self._shapes[shape] = self._shapes.pop(shape)
            for log in self._logs:
                log.raised[shape] = log.raised.pop(shape, None)

    def _remove(self, shape: Shape) -> None:
        del self._shapes[shape]
        shape._canvas = self._front = None
        for log in self._logs:
            log.dirty[shape] = None
            log.raised.pop(shape, None)

    def _shift(self, shape: Shape, places: int) -> None:
        """Move a shape towards the front by some places, or towards the back if negative."""
        order = list(self._shapes)
        index = order.index(shape)
        order.insert(max(index + places, 0), order.pop(index))
        self._shapes, self._front = dict.fromkeys(order), None
        for log in self._logs:
            log.reordered = True


CANVAS = instance_of(DrawingCanvas, "a canvas", "In a controller, that is self.canvas.")


def set_heartbeat(canvas: DrawingCanvas, heartbeat: Callable[[], None] | None) -> None:
    """Have a function called whenever one of a canvas's shapes is used. None stops that."""
    canvas._heartbeat = heartbeat


def tuck_in(canvas: DrawingCanvas, newest: Shape, neighbour: Shape) -> None:
    """Send the frontmost shape back until it is just in front of another."""
    with LOCK:
        if between := operator.indexOf(reversed(canvas._shapes), neighbour) - 1:
            canvas._shift(newest, -between)


def shown_on(canvas: DrawingCanvas) -> list[Shape]:
    """The shapes that are not hidden, back to front."""
    return [shape for shape in canvas if not shape._hidden]
