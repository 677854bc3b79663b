"""Disguises that add nothing, but draw the same things in another way."""

from __future__ import annotations

import copy
import itertools
import sys
from collections.abc import Callable
from typing import Any

from objectdraw import ActiveObject, Color, DrawingCanvas, Shape, Sprite, Text, TileLayer
from objectdraw.course.verify.disguises.base import (
    Disguise,
    box_around,
    is_through_graphics,
    put_in_front,
)
from objectdraw.graphics.base import GraphicsObject
from objectdraw.program.base import Program
from objectdraw.testing.driver.program import VirtualProgram

_FRAME_MILLISECONDS = 16


class Colours(Disguise):
    """Each colour but white becomes another, about as light. The program is told of the old one."""

    def apply(self) -> None:
        super().apply()
        self._asked_for: dict[object, Color] = {}
        self.intercept(Shape, "get_color", self._recall)
        self.intercept(DrawingCanvas, "get_background", self._recall)
        self.intercept(DrawingCanvas, "set_background", self._set_background)

    def made(self, shape: Shape) -> None:
        shape.set_color(self._other(shape, shape.get_color()))

    def change(self, shape: Any, method: str, call: Callable[..., Any], *arguments: Any) -> Any:
        result = call(*arguments)
        if method == "set_color":
            self.made(shape)
        return result

    def _set_background(self, real: Callable[..., None], canvas: Any, *colour: Any) -> None:
        real(canvas, *colour)
        if self.is_students_call():
            canvas.set_background(self._other(canvas, canvas.get_background()))

    def _recall(self, real: Callable[..., Color], thing: object) -> Color:
        return self._asked_for.get(thing, real(thing)) if self.is_students_call() else real(thing)

    def _other(self, thing: object, colour: Color) -> Color:
        self._asked_for[thing] = colour
        if colour == Color.WHITE:  # It may be meant to match the canvas.
            return colour
        self.has_changed_something = True
        red, green, blue = colour.get_red(), colour.get_green(), colour.get_blue()
        return Color(blue * 3 // 4 + 10, red * 3 // 4 + 25, green * 3 // 4 + 60)


class Order(Disguise):
    """Shapes are stacked newest at the back, except where that would change the picture."""

    def apply(self) -> None:
        super().apply()
        self._depths: dict[Shape, int] = {}  # Where the program put each: more is further forward.
        self._counter = itertools.count(1)

    def made(self, shape: Shape) -> None:
        for each in shape.get_canvas() or ():  # Given files may have drawn too.
            if each not in self._depths:
                self._depths[each] = next(self._counter)
                self.has_changed_something |= len(self._depths) > 1
        shape.send_to_back()

    def change(self, shape: Any, method: str, call: Callable[..., Any], *arguments: Any) -> Any:
        result = call(*arguments)
        if method in ("send_to_front", "add_to_canvas", "send_to_back"):
            self._depths[shape] = next(self._counter) * (-1 if method == "send_to_back" else 1)
        return result

    def changed(self, shape: Shape) -> None:
        depth, box = self._depths[shape], box_around(shape)
        near = [each for each in shape.get_canvas() or () if _touch(box, box_around(each))]
        if shape not in near:
            return
        place = near.index(shape)
        if covering := [each for each in near[place:] if self._depths.get(each, depth) < depth]:
            put_in_front(shape, covering[-1])
            place = near.index(covering[-1])
        for each in near[:place]:
            if self._depths.get(each, depth) > depth:
                self.changed(each)


def _touch(one: tuple[float, ...], other: tuple[float, ...]) -> bool:
    reach = 4  # A pen spreads beyond its shape's box.
    return all(
        one[axis] <= other[axis] + other[axis + 2] + reach
        and other[axis] <= one[axis] + one[axis + 2] + reach
        for axis in (0, 1)
    )


class _Vanishing(Disguise):
    """Keeps what the program believes of each shape, and makes one vanish in a way of its own."""

    def apply(self) -> None:
        super().apply()
        self._believed: dict[Shape, dict[str, Any]] = {}
        for question in ("is_hidden", "get_canvas"):
            self.intercept(Shape, question, self._answer)

    def made(self, shape: Shape) -> None:
        if not is_through_graphics():
            self._believed[shape] = {"is_hidden": False, "get_canvas": shape.get_canvas()}

    def change(self, shape: Any, method: str, call: Callable[..., Any], *arguments: Any) -> Any:
        if (believed := self._believed.get(shape)) is None:
            return call(*arguments)
        if method in ("hide", "show"):
            believed["is_hidden"] = method == "hide"
        elif method in ("remove_from_canvas", "add_to_canvas"):
            believed["get_canvas"] = arguments[0] if arguments else None
        elif method.startswith("send_") and not shape.get_canvas():
            return None
        else:
            return call(*arguments)
        canvas = None if believed["is_hidden"] else believed["get_canvas"]
        if canvas is None:
            self.vanish(shape)
        elif shape.get_canvas() is not canvas or method == "add_to_canvas":
            if shape.get_canvas():
                shape.remove_from_canvas()
            shape.add_to_canvas(canvas)
        if canvas:
            shape.show()
        self.has_changed_something |= shape.is_hidden() != believed["is_hidden"]
        return None

    def vanish(self, shape: Shape) -> None:
        raise NotImplementedError

    def _answer(self, real: Any, shape: Shape) -> Any:
        if shape in self._believed and self.is_students_call():
            return self._believed[shape][real.func.__name__]
        return real(shape)


class Hiding(_Vanishing):
    def vanish(self, shape: Shape) -> None:
        shape.hide()


class Removing(_Vanishing):
    def vanish(self, shape: Shape) -> None:
        if shape.get_canvas():
            shape.remove_from_canvas()


class Late(Disguise):
    """A game with one loop notes a click, and draws what it made on the next frame."""

    def made(self, shape: Shape) -> None:
        def show_later() -> None:
            ActiveObject.pause(_FRAME_MILLISECONDS)
            self.reveal(shape)

        program = Program.current
        if isinstance(program, VirtualProgram) and not isinstance(shape, Text):
            actions = program.record.actions
            if actions and actions[-1].time == program.now:
                self.conceal(shape)
                program.start("Late.run", show_later)


class Redrawing(Disguise):
    """A shape is never moved: it is removed, and a new one is drawn in the new place."""

    def apply(self) -> None:
        Disguise.in_use = self

        def new(cls: Any, *arguments: Any, **named: Any) -> object:
            is_plain = cls.__module__.startswith("objectdraw.")
            is_plain = is_plain and cls not in (Text, Sprite, TileLayer)
            if is_plain and self.is_submitted(sys._getframe(1)):
                return _Redrawn(cls(*arguments, **named), self)
            return object.__new__(cls)

        Shape.__new__ = staticmethod(new)  # type: ignore[assignment, method-assign]
        self.intercept(GraphicsObject, "move", self._move_graphics)

    def _move_graphics(self, real: Callable[..., None], thing: Any, *distance: float) -> None:
        if window := thing.canvas if self.is_students_call() else None:
            thing.undraw()
        real(thing, *distance)
        if window and not window.isClosed():
            thing.draw(window)
            self.has_changed_something = True


class _Redrawn:
    """Stands for whichever shape was drawn last, as the student's variable would."""

    def __init__(self, shape: Shape, disguise: Disguise) -> None:
        self._shape, self._disguise = shape, disguise

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return type(self._shape)

    def __getattr__(self, name: str) -> Any:
        if name in ("move", "move_to", "moveTo") and (old := self._shape).get_canvas():
            self._shape = copy.copy(old)
            put_in_front(self._shape, old)
            old.remove_from_canvas()
            self._disguise.has_changed_something = True
        return getattr(self._shape, name)
