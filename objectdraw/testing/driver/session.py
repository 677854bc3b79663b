"""Running a launched program's clock, and looking at it. App adds mouse and keyboard actions."""

from __future__ import annotations

import contextlib
import os
import random
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, overload

from objectdraw.coaching.arguments import number_between
from objectdraw.coaching.hints import Hint
from objectdraw.program.controller import ControllerListener
from objectdraw.runtime.clocks import nanoseconds
from objectdraw.scene.canvas import DrawingCanvas, shown_on
from objectdraw.scene.frame import frame_of
from objectdraw.scene.shape import Shape
from objectdraw.scene.text import Text
from objectdraw.scene.window import Window
from objectdraw.testing.driver.program import VirtualProgram
from objectdraw.testing.errors import ProgramError
from objectdraw.testing.recording.playback import Playback
from objectdraw.testing.recording.record import Sound
from objectdraw.testing.recording.transfer import page_of
from objectdraw.testing.toolkit.lookout import Lookout
from objectdraw.testing.toolkit.stripes import stripes_of
from objectdraw.widgets.area import widgets_of
from objectdraw.widgets.base import Widget
from objectdraw.widgets.controls import Label

if TYPE_CHECKING:
    from PIL.Image import Image
    from typing_extensions import Self

Result = TypeVar("Result")
SomeShape = TypeVar("SomeShape", bound=Shape)
SomeWidget = TypeVar("SomeWidget", bound=Widget)

_YEAR = 365 * 24 * 3600 * 1000


class Session:
    # Told of each launch before its program runs: pytest's plugin and the grader listen in.
    _observers: ClassVar[list[Callable[[Session], None]]] = []

    def __init__(self, program: VirtualProgram, strict: bool) -> None:
        self._program = program
        self._cleanup = contextlib.ExitStack()
        self._strict = strict
        self._errors_raised = 0
        self._playback = Playback(program.record)
        self._stopped = False

    # Time

    @property
    def now(self) -> float:
        """Virtual milliseconds since the launch."""
        return self._program.now

    def advance(self, milliseconds: float) -> None:
        """Let time pass, up to and including the instant that is this far off."""
        self._run_until(self._deadline(milliseconds, "advance", "milliseconds"))

    def until(self, condition: Callable[[], Result], within: float = 10_000) -> Result:
        """Let time pass until the condition is true, and return its value. Fails if it is not."""
        scheduler = self._program.scheduler
        deadline = self._deadline(within, "until", "within")
        while not (result := condition()):
            if scheduler.clock.now() >= deadline:
                raise AssertionError(f"What was waited for did not happen within {within:g} ms.")
            due = scheduler.next_due()
            self._run_until(deadline if due is None else min(due, deadline))
        return result

    def observe(self, request: dict[str, Any]) -> Any:
        """Answer the toolkit in plain JSON. With "since", it asks for a page of the record."""
        if "stripes" in request:
            return stripes_of(frame_of(self._window()), *request["stripes"])
        if "seed" in request:
            random.seed(request["seed"])
        reply = self._watch(request) if "for" in request else {}
        self._program.recorder.catch_up()
        if "since" in request:
            reply["page"] = page_of(self._program.record, request["since"])
        return reply

    # Looking

    @property
    def canvas(self) -> DrawingCanvas:
        """The canvas of the window that actions go to. After closing, as it last looked."""
        return self._window().canvas

    @property
    def canvases(self) -> list[DrawingCanvas]:
        """The canvas of each open window, oldest first."""
        return [window.canvas for window in self._program.windows]

    @property
    def controller(self) -> Any:
        """The controller that was started last, or None if the program has none."""
        listeners = [
            each for _, each in self._program.opened if isinstance(each, ControllerListener)
        ]
        return listeners[-1].controller if listeners else None

    @property
    def finished(self) -> bool:
        """Has the program ended, or have all its windows been closed?"""
        program = self._program
        return not program.scheduler.tasks or bool(program.opened and not program.windows)

    @property
    def sounds(self) -> list[Sound]:
        """Every play, loop and stop so far, in order."""
        return list(self._program.record.sounds)

    @property
    def hints(self) -> list[Hint]:
        """The hints that the student has been given."""
        return list(self._program.hints)

    @property
    def errors(self) -> list[ProgramError]:
        """Every crash and endless loop so far. With strict=False this is the only sign of them."""
        return list(self._program.errors)

    @overload
    def shapes(self) -> list[Shape]: ...
    @overload
    def shapes(self, kind: type[SomeShape], /) -> list[SomeShape]: ...
    @overload
    def shapes(self, *kinds: type[Shape]) -> list[Shape]: ...
    def shapes(self, *kinds: Any) -> list[Any]:
        """The shapes that are not hidden, back to front; with classes, only shapes of those."""
        shapes = shown_on(self.canvas) if self._program.opened else []
        return [each for each in shapes if isinstance(each, kinds)] if kinds else shapes

    @overload
    def widgets(self) -> list[Widget]: ...
    @overload
    def widgets(self, kind: type[SomeWidget]) -> list[SomeWidget]: ...
    def widgets(self, kind: type[Widget] = Widget) -> list[Any]:
        """The window's widgets: north, south, west, then east, each in the order added."""
        placed = widgets_of(self._window()).boxes() if self._program.opened else ()
        return [widget for widget in placed if isinstance(widget, kind)]

    def texts(self) -> list[str]:
        """What each visible Text says, back to front, and then each Label. Blanks are left out."""
        worded: list[Text | Label] = [*self.shapes(Text), *self.widgets(Label)]
        return [text for each in worded if (text := each.get_text())]

    def picture(self, path: str | os.PathLike[str] | None = None) -> Image:
        """Draw the window as a Pillow image, and save it if a path is given."""
        from objectdraw.images.picture import draw_frame

        picture = draw_frame(frame_of(self._window()))
        if path is not None:
            picture.save(path)
        return picture

    # Ending

    def stop(self) -> None:
        """End the program and all its threads. Leaving the `with` block does this."""
        if not self._stopped:
            self._program.recorder.close()
            self._stopped = True
            self._cleanup.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()

    # Inside

    def _window(self) -> Window:
        if (window := self._program.window()) is None:
            raise ProgramError("The program has not opened a window.")
        return window

    def _watch(self, request: dict[str, Any]) -> dict[str, Any]:
        """Let time pass, and say which of the record's steps came meanwhile."""
        clock, recorder, start = self._program.clock, self._program.recorder, self.now
        deadline = self._deadline(request["for"], "watch", "milliseconds")
        self._window()
        first = recorder.catch_up()
        recorder.require_room()
        with recorder.watching(request["for"]):
            if (words := request["until"]) is not None:
                lookout = Lookout(self._playback, request["ignoring"], request["anywhere"])

                def is_over() -> bool:
                    recorder.note(clock.now())
                    recorder.end_glide()
                    return lookout.sees(words) or clock.now() >= deadline

                self.until(is_over, request["for"])
            elif deadline > clock.now():
                self._run_until(deadline)
            last = recorder.catch_up()
            recorder.require_room()
        has_news = bool(self.errors or self.hints or self.finished)
        return {"times": [start, self.now], "steps": [first, last], "has_news": has_news}

    def _deadline(self, milliseconds: float, call: str, parameter: str) -> int:
        delay = nanoseconds(number_between(0, _YEAR, milliseconds, call, parameter))
        return self._program.scheduler.clock.now() + delay

    def _settle(self) -> None:
        self._run_until(self._program.scheduler.clock.now())

    def _run_until(self, instant: int) -> None:
        if self._stopped:
            raise RuntimeError("This program has been stopped. Launch it again to go on.")
        program = self._program
        program.run_until(instant)
        program.look_for_unstarted()
        if self._strict and len(program.errors) > self._errors_raised:
            error, self._errors_raised = program.errors[self._errors_raised], len(program.errors)
            raise error
