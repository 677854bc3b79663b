"""How a disguise gets at a running program: it hears of each shape that the submitted files draw.

The source is left alone, so checks that read it see the solution. Nothing is ever put back, since
the process serves one grading only.
"""

from __future__ import annotations

import contextlib
import functools
import sys
from collections.abc import Callable, Iterator
from types import FrameType
from typing import Any, ClassVar, TypeVar

import objectdraw
from objectdraw import ActiveObject, DrawingCanvas, Line, Shape, Shape2D
from objectdraw.coaching.blame import stack, student_frames
from objectdraw.coaching.spelling import other_spelling
from objectdraw.program.base import Program
from objectdraw.scene.canvas import tuck_in
from objectdraw.scene.frame import id_of
from objectdraw.scene.geometry import Box
from objectdraw.scene.image_shape import box_of
from objectdraw.scene.window import Window

SomeShape = TypeVar("SomeShape", bound=Shape)

_CHANGES = ("move", "set_", "send_", "hide", "show", "add_to_canvas", "remove_from_canvas")


class Disguise:
    """A subclass overrides what it wants to hear of. Its own drawing sets off nothing further."""

    in_use: ClassVar[Disguise | None] = None

    def __init__(self, submitted: list[str]) -> None:
        self.has_changed_something = False
        self.added: set[int] = set()  # The ids of its decorations.
        self.own: set[Shape] = set()  # What the submitted files have drawn.
        self.conceals = True  # Off while it is played, so that the two pictures can be compared.
        self._concealed: dict[Shape, bool] = {}  # Whether the program takes each to be hidden.
        self._endings = tuple(f"/{name}" for name in submitted)
        self._is_busy = False

    def apply(self) -> None:
        Disguise.in_use = self
        self.intercept(Shape, "__init__", self._make)
        self.intercept(DrawingCanvas, "clear", self._clear)
        self.intercept(Shape, "is_hidden", self._is_hidden)
        self.intercept(Program, "open", self._open)
        public = (getattr(objectdraw, name) for name in objectdraw.__all__)
        shapes = [each for each in public if isinstance(each, type) and issubclass(each, Shape)]
        for cls in {base for each in shapes for base in each.__mro__ if issubclass(base, Shape)}:
            for name in list(vars(cls)):
                if name.startswith(_CHANGES) and name.islower():
                    self.intercept(cls, name, functools.partial(self._change, name))

    # What a disguise can override

    def made(self, shape: Shape) -> None:
        """A submitted file has drawn this."""

    def change(self, shape: Any, method: str, call: Callable[..., Any], *arguments: Any) -> Any:
        """One of its methods that alter a shape has been called. `call` does what was asked."""
        return call(*arguments)

    def changed(self, shape: Shape) -> None:
        """It has been drawn or altered."""

    def scenery(self, canvas: DrawingCanvas) -> Iterator[float]:
        """Decorate a window that has just been set up, yielding the length of each pause."""
        yield from ()

    # What a disguise can use

    def add(self, decoration: SomeShape, colour: str) -> SomeShape:
        decoration.set_color(colour)
        self.added.add(id_of(decoration))
        self.has_changed_something = True
        return decoration

    def conceal(self, shape: Shape) -> None:
        """Hide a shape, unknown to the program."""
        self.has_changed_something = True
        if self.conceals:
            self._concealed[shape] = shape.is_hidden()
            shape.hide()

    def reveal(self, shape: Shape) -> None:
        if not self._concealed.pop(shape, True):
            shape.show()

    def seems_hidden(self, shape: Shape) -> bool:
        return self._concealed[shape] if shape in self._concealed else shape.is_hidden()

    def is_submitted(self, frame: FrameType) -> bool:
        return frame.f_code.co_filename.replace("\\", "/").endswith(self._endings)

    def is_students_call(self) -> bool:
        """Was it a submitted file that called the library, and not a given one or a check?"""
        return any(map(self.is_submitted, student_frames(sys._getframe())[:1]))

    def intercept(self, cls: type, name: str, handler: Callable[..., Any]) -> None:
        """Have a method, in either spelling, call handler(the real method, self, ...) instead."""
        real = vars(cls)[name]

        @functools.wraps(real)
        def method(*arguments: Any, **named: Any) -> Any:
            if self._is_busy:
                return real(*arguments, **named)
            with self._busy():
                return handler(functools.partial(real, **named), *arguments)

        for spelling in {name, other_spelling(name)} & vars(cls).keys():
            setattr(cls, spelling, method)

    # Inside

    @contextlib.contextmanager
    def _busy(self) -> Iterator[None]:
        self._is_busy = True
        try:
            yield
        finally:
            self._is_busy = False

    def _make(self, real: Callable[..., None], shape: Shape, *arguments: Any) -> None:
        real(shape, *arguments)
        if self.is_students_call():
            self.own.add(shape)
            self.made(shape)
            self.changed(shape)

    def _change(self, method: str, real: Callable[..., Any], shape: Shape, *arguments: Any) -> Any:
        if shape not in self.own:
            return real(shape, *arguments)
        if method in ("hide", "show") and shape in self._concealed:
            self._concealed[shape], result = method == "hide", None
        else:
            result = self.change(shape, method, functools.partial(real, shape), *arguments)
        self.changed(shape)
        return result

    def _is_hidden(self, real: Callable[..., bool], shape: Shape) -> bool:
        is_deceived = shape in self._concealed and self.is_students_call()
        return self._concealed[shape] if is_deceived else real(shape)

    def _clear(self, real: Callable[..., None], canvas: DrawingCanvas) -> None:
        cleared = [shape for shape in canvas if shape in self.own]
        real(canvas)
        for shape in cleared:
            self.changed(shape)

    def _open(self, real: Callable[..., Any], program: Program, window: Window, ear: Any) -> Any:
        result = real(program, window, ear)
        if type(self).scenery is not Disguise.scenery:
            program.start("Scenery.run", functools.partial(self._decorate, window.canvas))
        return result

    def _decorate(self, canvas: DrawingCanvas) -> None:
        pauses = self.scenery(canvas)
        pause: float | None = 0  # Lets begin() go first.
        while pause is not None:
            ActiveObject.pause(pause)
            with self._busy():
                pause = next(pauses, None)


def box_around(shape: Shape) -> Box:
    if isinstance(shape, Line):
        ends = shape.get_start(), shape.get_end()
        left, right = sorted(end.get_x() for end in ends)
        top, bottom = sorted(end.get_y() for end in ends)
        return left, top, right - left, bottom - top
    assert isinstance(shape, Shape2D)
    return box_of(shape)


def put_in_front(shape: Shape, neighbour: Shape) -> None:
    """Just in front, and no further."""
    if canvas := neighbour.get_canvas():
        shape.send_to_front()
        tuck_in(canvas, shape, neighbour)


def is_through_graphics() -> bool:
    """Is Zelle's API at work? Its users never meet the shapes that it draws with."""
    modules = (frame.f_globals.get("__name__", "") for frame in stack(sys._getframe()))
    return any(name.startswith("objectdraw.graphics.") for name in modules)
