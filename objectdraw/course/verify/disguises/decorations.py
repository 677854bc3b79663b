"""Disguises that add something to the picture."""

from __future__ import annotations

import copy
import itertools
import math
from collections import deque
from collections.abc import Iterator
from typing import Any

from objectdraw import (
    DrawingCanvas,
    FilledArc,
    FilledOval,
    FilledRect,
    FramedOval,
    FramedRect,
    Line,
    Shape,
    Text,
    VisibleImage,
)
from objectdraw.course.verify.disguises.base import Disguise, box_around, put_in_front
from objectdraw.program.base import Program

_TRAIL_LENGTH = 4


class _Companions(Disguise):
    """Each shape may have others, which move, hide and go with it."""

    is_behind = False

    def __init__(self, submitted: list[str]) -> None:
        super().__init__(submitted)
        self._companions: dict[Shape, list[Shape]] = {}

    def companions_for(self, shape: Shape, canvas: DrawingCanvas) -> Iterator[Shape]:
        raise NotImplementedError

    def fit(self, shape: Any, *companions: Any) -> None:
        raise NotImplementedError

    def made(self, shape: Shape) -> None:
        if canvas := shape.get_canvas():
            self._companions[shape] = list(self.companions_for(shape, canvas))
            self._stack(shape)

    def change(self, shape: Any, method: str, call: Any, *arguments: Any) -> Any:
        result = call(*arguments)
        if method.startswith(("send_", "add_")):
            self._stack(shape)
        return result

    def changed(self, shape: Shape) -> None:
        if companions := self._companions.get(shape, []):
            self.fit(shape, *companions)
        for companion in companions:
            (companion.hide if self.seems_hidden(shape) else companion.show)()
            if companion.get_canvas() and not shape.get_canvas():
                companion.remove_from_canvas()

    def _stack(self, shape: Shape) -> None:
        for companion in self._companions.get(shape, []):
            if (canvas := shape.get_canvas()) and not companion.get_canvas():
                companion.add_to_canvas(canvas)
            put_in_front(companion, shape)
            if self.is_behind:
                companion.send_backward()


class Outlines(_Companions):
    """A solid shape gets a frame, and a frame a second one around it."""

    def companions_for(self, shape: Shape, canvas: DrawingCanvas) -> Iterator[Shape]:
        if isinstance(shape, FilledOval | FramedOval):
            yield self.add(FramedOval(0, 0, 1, 1, canvas), "navy")
        elif isinstance(shape, FilledRect | FramedRect | VisibleImage):
            yield self.add(FramedRect(0, 0, 1, 1, canvas), "navy")

    def fit(self, shape: Any, *companions: Any) -> None:
        x, y, width, height = box_around(shape)
        gap = 2 if isinstance(shape, FramedOval | FramedRect) else 0
        _place(companions[0], x - gap, y - gap, width + 2 * gap, height + 2 * gap)


class Shadows(_Companions):
    is_behind = True

    def companions_for(self, shape: Shape, canvas: DrawingCanvas) -> Iterator[Shape]:
        if type(shape) in (FilledOval, FilledRect, FramedOval, FramedRect, Text):
            yield self.add(copy.copy(shape), "light gray")
        elif isinstance(shape, VisibleImage):
            yield self.add(FilledOval(0, 0, 1, 1, canvas), "light gray")

    def fit(self, shape: Any, *companions: Any) -> None:
        (shadow,), (x, y, width, height) = companions, box_around(shape)
        if isinstance(shape, Text):
            shadow.set_text(shape.get_text())
            shadow.set_font(shape.get_font())
            shadow.move_to(x + 1, y + 1)
        else:
            _place(shadow, x + 4, y + 4, width, height)


class Labels(_Companions):
    """Small things carry a name, and the window its author's."""

    def companions_for(self, shape: Shape, canvas: DrawingCanvas) -> Iterator[Shape]:
        is_small = max(box_around(shape)[2:]) < canvas.get_width() / 4
        if is_small and not isinstance(shape, Text | Line):
            yield self.add(Text("Pip", 0, 0, canvas), "purple")

    def fit(self, shape: Any, *companions: Any) -> None:
        (label,), (x, y, width, height) = companions, box_around(shape)
        label.move_to(x + (width - label.get_width()) / 2, y + (height - label.get_height()) / 2)

    def scenery(self, canvas: DrawingCanvas) -> Iterator[float]:
        self.add(Text("Made by Sam", canvas.get_width() - 90, 2, canvas), "purple")
        yield from ()


class InPieces(_Companions):
    """An oval becomes four slices, a solid rectangle two halves, and a frame four lines."""

    def companions_for(self, shape: Shape, canvas: DrawingCanvas) -> Iterator[Shape]:
        pieces: list[Shape] = []
        if type(shape) is FilledOval:
            pieces += (FilledArc(0, 0, 1, 1, angle, 90, canvas) for angle in (0, 90, 180, 270))
        elif type(shape) is FilledRect:
            pieces += (FilledRect(0, 0, 1, 1, canvas) for _ in range(2))
        elif type(shape) is FramedRect:
            pieces += (Line(0, 0, 1, 1, canvas) for _ in range(4))
        if pieces:
            self.conceal(shape)
        return (self.add(piece, "black") for piece in pieces)

    def fit(self, shape: Any, *companions: Any) -> None:
        x, y, width, height = box_around(shape)
        corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
        halves = [(x, y, width // 2, height), (x + width // 2, y, width - width // 2, height)]
        for number, piece in enumerate(companions):
            piece.set_color(shape.get_color())
            if isinstance(piece, Line):
                piece.set_end_points(*corners[number - 1], *corners[number])
            else:
                _place(piece, *halves[number] if type(piece) is FilledRect else box_around(shape))


def _place(shape: Any, x: float, y: float, width: float, height: float) -> None:
    shape.move_to(x, y)
    shape.set_size(width, height)


class Trails(Disguise):
    """What moves leaves a few dots behind it, which go when it does."""

    def __init__(self, submitted: list[str]) -> None:
        super().__init__(submitted)
        self._dots: dict[Shape, deque[Shape]] = {}
        self._marks: dict[Shape, tuple[int, tuple[float, float]]] = {}  # When and where.

    def changed(self, shape: Shape) -> None:
        if isinstance(shape, Text | Line) or Program.current is None:
            return
        x, y, width, height = box_around(shape)
        now, centre = Program.current.scheduler.clock.now(), (x + width / 2, y + height / 2)
        then, (last_x, last_y) = self._marks.get(shape, (now, centre))
        dots = self._dots.setdefault(shape, deque())
        canvas, size = None if shape.is_hidden() else shape.get_canvas(), min(width, height) / 2
        if canvas is None or now == then:  # Being put in its place is not yet moving.
            self._marks[shape] = now, centre
        elif math.dist(centre, (last_x, last_y)) > size:
            self._marks[shape] = now, centre
            dot = FilledOval(last_x - size / 2, last_y - size / 2, size, size, canvas)
            dots.append(self.add(dot, "orange"))
            put_in_front(dot, shape)
            dot.send_backward()
        while len(dots) > (_TRAIL_LENGTH if canvas else 0):
            if (oldest := dots.popleft()).get_canvas():
                oldest.remove_from_canvas()


class Scenery(Disguise):
    """A sun, a tree and a strip of grass."""

    def scenery(self, canvas: DrawingCanvas) -> Iterator[float]:
        width, height = canvas.get_width(), canvas.get_height()
        self.add(FilledOval(width - 50, 6, 36, 36, canvas), "gold")
        self.add(FilledRect(0, height - 6, width, 6, canvas), "green")
        self.add(FilledRect(12, height - 30, 6, 24, canvas), "brown")
        self.add(FilledOval(3, height - 48, 24, 24, canvas), "green")
        self.add(Line(width - 60, 30, width - 74, 34, canvas), "gold")
        yield from ()


class Decorations(Disguise):
    """A cloud drifts to and fro, and a star twinkles."""

    def scenery(self, canvas: DrawingCanvas) -> Iterator[float]:
        cloud = self.add(FilledOval(10, 4, 46, 16, canvas), "light gray")
        star = self.add(FilledOval(canvas.get_width() - 14, 8, 6, 6, canvas), "gold")
        if any(isinstance(shape, Text) and shape.get_y() < 20 for shape in canvas):
            cloud.send_to_back()  # No right program covers its words.
        for step in itertools.count():
            yield 70
            cloud.move(-1 if step // 150 % 2 else 1, 0)
            (star.hide if step // 9 % 2 else star.show)()
