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
    """Each shape may have a second, which moves, hides and goes with it."""

    is_behind = False

    def __init__(self, submitted: list[str]) -> None:
        super().__init__(submitted)
        self._companions: dict[Shape, Shape] = {}

    def companion_for(self, shape: Shape, canvas: DrawingCanvas) -> Shape | None:
        raise NotImplementedError

    def fit(self, companion: Any, shape: Shape) -> None:
        raise NotImplementedError

    def made(self, shape: Shape) -> None:
        canvas = shape.get_canvas()
        if canvas and (companion := self.companion_for(shape, canvas)):
            self._companions[shape] = companion
            self._stack(companion, shape)

    def change(self, shape: Any, method: str, call: Any, *arguments: Any) -> Any:
        result = call(*arguments)
        if method.startswith(("send_", "add_")) and (companion := self._companions.get(shape)):
            self._stack(companion, shape)
        return result

    def changed(self, shape: Shape) -> None:
        if companion := self._companions.get(shape):
            self.fit(companion, shape)
            (companion.hide if shape.is_hidden() else companion.show)()
            if companion.get_canvas() and not shape.get_canvas():
                companion.remove_from_canvas()

    def _stack(self, companion: Shape, shape: Shape) -> None:
        if (canvas := shape.get_canvas()) and not companion.get_canvas():
            companion.add_to_canvas(canvas)
        put_in_front(companion, shape)
        if self.is_behind:
            companion.send_backward()


class Outlines(_Companions):
    """A solid shape gets a frame, and a frame a second one around it."""

    def companion_for(self, shape: Shape, canvas: DrawingCanvas) -> Shape | None:
        if isinstance(shape, FilledOval | FramedOval):
            return self.add(FramedOval(0, 0, 1, 1, canvas), "navy")
        if isinstance(shape, FilledRect | FramedRect | VisibleImage):
            return self.add(FramedRect(0, 0, 1, 1, canvas), "navy")
        return None

    def fit(self, companion: Any, shape: Shape) -> None:
        x, y, width, height = box_around(shape)
        gap = 2 if isinstance(shape, FramedOval | FramedRect) else 0
        companion.move_to(x - gap, y - gap)
        companion.set_size(width + 2 * gap, height + 2 * gap)


class Shadows(_Companions):
    is_behind = True

    def companion_for(self, shape: Shape, canvas: DrawingCanvas) -> Shape | None:
        if type(shape) in (FilledOval, FilledRect, FramedOval, FramedRect, Text):
            return self.add(copy.copy(shape), "light gray")
        if isinstance(shape, VisibleImage):
            return self.add(FilledOval(0, 0, 1, 1, canvas), "light gray")
        return None

    def fit(self, companion: Any, shape: Shape) -> None:
        x, y, width, height = box_around(shape)
        if isinstance(shape, Text):
            companion.set_text(shape.get_text())
            companion.set_font(shape.get_font())
            companion.move_to(x + 1, y + 1)
        else:
            companion.set_size(width, height)
            companion.move_to(x + 4, y + 4)


class Labels(_Companions):
    """Small things carry a name, and the window its author's."""

    def companion_for(self, shape: Shape, canvas: DrawingCanvas) -> Shape | None:
        is_small = max(box_around(shape)[2:]) < canvas.get_width() / 4
        if is_small and not isinstance(shape, Text | Line):
            return self.add(Text("Pip", 0, 0, canvas), "purple")
        return None

    def fit(self, companion: Any, shape: Shape) -> None:
        x, y, width, height = box_around(shape)
        companion.move_to(
            x + (width - companion.get_width()) / 2, y + (height - companion.get_height()) / 2
        )

    def scenery(self, canvas: DrawingCanvas) -> Iterator[float]:
        self.add(Text("Made by Sam", canvas.get_width() - 90, 2, canvas), "purple")
        yield from ()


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
        for step in itertools.count():
            yield 70
            cloud.move(-1 if step // 150 % 2 else 1, 0)
            (star.hide if step // 9 % 2 else star.show)()
