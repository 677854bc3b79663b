"""What is on screen, and what has changed, as plain data. Tk, pictures and replays draw from it.

Every shape has an id, a number that it keeps for life. Nothing handed out here is a live shape,
so it can be kept, compared or sent elsewhere while the program runs on.
"""

from __future__ import annotations

from math import floor
from typing import NamedTuple

from objectdraw.scene.canvas import LOCK, ChangeLog, DrawingCanvas
from objectdraw.scene.figure import Figure, PixelBox
from objectdraw.scene.shape import Shape
from objectdraw.scene.window import Window

# Each shape's figures by its id, back to front. A hidden shape has its place, but no figures.
FiguresById = dict[int, list[Figure]]

_NEAR = 10_000


class Frame(NamedTuple):
    """A whole window at one moment."""

    size: tuple[int, int]
    canvas: PixelBox
    background: str
    shapes: FiguresById  # Measured from the canvas's corner, and cut off at its edges.
    widgets: list[Figure]  # Measured from the window's corner.

    def shape_figures(self) -> list[Figure]:
        """Everything on the canvas, in the order to draw it."""
        return [figure for figures in self.shapes.values() for figure in figures]


class Changes(NamedTuple):
    """How a canvas differs from last time. Apply the four parts in this order."""

    slides: list[tuple[int, int, int]]  # The id, dx and dy of shapes that have only moved.
    gone: list[int]
    redrawn: FiguresById  # New shapes, and those that look different. In no particular order.
    raised: list[int]  # Bring each to the front in turn. Every new shape is among them.


def id_of(shape: Shape) -> int:
    return shape._frame_id


def figures_on(canvas: DrawingCanvas) -> FiguresById:
    with LOCK:
        return {shape._frame_id: _figures_of(shape) for shape in canvas._shapes}


def frame_of(window: Window) -> Frame:
    size, canvas_box = window.layout()
    shapes = figures_on(window.canvas)
    return Frame(size, canvas_box, window.background(), shapes, window.widgets.figures())


class Observer:
    """Follows a canvas, at a cost that depends only on how much changes.

    A canvas can have any number of observers. To a new one, every shape is new.
    """

    def __init__(self, canvas: DrawingCanvas) -> None:
        self._canvas = canvas
        self._log = ChangeLog()
        # Each id reported so far, with its top left pixel if it can be slid from there.
        self._corners: dict[int, tuple[int, int] | None] = {}
        with LOCK:
            self._log.dirty = dict.fromkeys(canvas._shapes)
            self._log.raised = dict.fromkeys(canvas._shapes)
            canvas._logs += (self._log,)

    def has_changes(self) -> bool:
        log = self._log
        return bool(log.moved or log.dirty or log.raised or log.reordered)

    def count(self) -> int:
        """How many shapes the canvas holds now."""
        return len(self._canvas._shapes)

    def reported(self) -> list[int]:
        """The ids of the shapes that have been reported, and not yet as gone."""
        return list(self._corners)

    def take_changes(self) -> Changes:
        """What has changed since the last call."""
        log = self._log
        with LOCK:
            changes = Changes(self.take_slides(), [], {}, [])
            while log.dirty:
                shape, _ = log.dirty.popitem()
                if shape._canvas is self._canvas:
                    figures = changes.redrawn[shape._frame_id] = _figures_of(shape)
                    self._corners[shape._frame_id] = _corner(shape) if figures else None
                elif shape._frame_id in self._corners:
                    del self._corners[shape._frame_id]
                    changes.gone.append(shape._frame_id)
            for shape in self._canvas._shapes if log.reordered else log.raised:
                changes.raised.append(shape._frame_id)
            log.raised.clear()
            log.reordered = False
        return changes

    def close(self) -> None:
        """Stop following, so that the canvas no longer keeps a log for this observer."""
        with LOCK:
            self._canvas._logs = tuple(log for log in self._canvas._logs if log is not self._log)

    def take_slides(self) -> list[tuple[int, int, int]]:
        """Only the first part of the changes. A shape that cannot simply be slid is left dirty."""
        slides = []
        moved, corners = self._log.moved, self._corners
        with LOCK:
            while moved:
                number, shape = moved.popitem()
                if (old := corners.get(number)) and (new := _corner(shape)):
                    slides.append((number, new[0] - old[0], new[1] - old[1]))
                    corners[number] = new
                else:
                    self._log.dirty[shape] = None
        return slides


def _figures_of(shape: Shape) -> list[Figure]:
    return [] if shape._hidden else shape._figures()


def _corner(shape: Shape) -> tuple[int, int] | None:
    """A rigid shape's top left pixel, unless it is so far off that its figure may be cut short."""
    x, y = shape._x, shape._y
    if shape._is_rigid and -_NEAR < x < _NEAR and -_NEAR < y < _NEAR:
        return floor(x + 0.5), floor(y + 0.5)
    return None
