"""Filming a launched program: every change to its window, as plain JSON.

A film is a dict:

    steps    [time, slides, gone, drawn, raised, surround] for each instant that changed something.
             The middle four are scene.frame.Changes, and `surround` is all that is not a shape
    images   the PNG files that figures refer to by number, in base 64
    actions  [time, words, x, y] for each thing that the check did. A key has no x and y
    crash    the time of the first error, or None
    unopened whether the program opened no window, so that its controller was started for it
    end      the time at which filming stopped
    origin   the names of the lab's functions that launched it, innermost first
"""

from __future__ import annotations

import base64
import math
from collections.abc import Sequence
from typing import Any

from objectdraw.images.codecs import png
from objectdraw.images.resizing import resized
from objectdraw.scene.figure import Figure
from objectdraw.scene.font import Font
from objectdraw.scene.frame import Changes, Observer
from objectdraw.scene.image import Raster
from objectdraw.scene.window import Window
from objectdraw.testing.driver import monitor

Film = dict[str, Any]

AFTERWARDS = 2000  # Milliseconds that the program runs on for, once the check is done with it.

_CHANGES_AT_FULL_RATE = 100_000  # After each lot of this many, steps are taken half as often.
_MOST_IMAGES = 60
_MOST_PIXELS = 60_000  # A larger image is filmed at a lower resolution.


class Camera:
    def __init__(self, app: monitor.Session, origin: Sequence[str] = ()) -> None:
        self.app = app
        self.origin = list(origin)
        self.let_go_at: float | None = None  # When the check was done with the program.
        self._window: Window | None = None
        self._observer: Observer | None = None
        self._state: object = None
        self._steps: list[list[Any]] = []
        self._numbers: dict[int, int] = {}  # By id, as ids depend on what was launched before.
        self._images: dict[Raster, int] = {}
        self._changes = 0
        self._crash: float | None = None
        self._is_closed = False
        monitor.at_each_instant(app, self._note)
        monitor.before_stopping(app, self._run_on)

    def film(self) -> Film | None:
        """End the program. None if it has opened no window."""
        self.app.stop()
        self._take_step()
        if not self._steps:
            return None
        actions = monitor.actions_of(self.app)
        return {
            "steps": self._steps,
            "images": [_encoded(image) for image in self._images],
            "actions": [[time, words, *point] for time, words, point in actions],
            "crash": self._crash,
            "unopened": any(hint.kind == "no-window" for hint in self.app.hints),
            "end": self.app.now,
            "origin": self.origin,
        }

    def _run_on(self) -> None:
        self.let_go_at = self.app.now
        monitor.run_on(self.app, AFTERWARDS)

    def _note(self) -> None:
        halvings = min(self._changes // _CHANGES_AT_FULL_RATE, 30)
        if not halvings or self.app.now >= self._steps[-1][0] + 20 * 2**halvings:
            self._take_step()
        if self._window is not None and not self._is_closed and not self.app.canvases:
            self._show_closed(self._window)

    def _show_closed(self, window: Window) -> None:
        """Otherwise a window that has closed would look like one that stays open."""
        notice = ["text", [20, 20, 300, 44], "#ffffff", 0, "The window has closed.", "sans", 0, 20]
        gone, surround = list(self._numbers.values()), [*window.layout(), "#555555", []]
        self._steps.append([self.app.now, [], gone, [[-1, [notice]]], [-1], surround])
        self._is_closed = True

    def _take_step(self) -> None:
        if self._crash is None and self.app.errors:
            self._crash = self.app.now
        if (window := monitor.window_of(self.app)) is None:
            return
        if self._is_closed:
            if not self.app.canvases:
                return
            self._steps.append([self.app.now, [], [-1], [], [], None])  # Another has opened.
            self._is_closed = False
        if self._observer is None or window is not self._window:
            self._add(Changes([], list(self._numbers), {}, []), None)
            if self._observer is not None:
                self._observer.close()
            self._window, self._observer, self._state = window, Observer(window.canvas), None
        surround = None
        if window.state() != self._state:
            self._state = window.state()
            widgets = [self._figure(each) for each in window.widgets.figures()]
            surround = [*window.layout(), window.background(), widgets]
        self._add(self._observer.take_changes(), surround)

    def _add(self, changes: Changes, surround: list[Any] | None) -> None:
        if not (surround or any(changes)):
            return
        slides = [part for each, dx, dy in changes.slides for part in (self._number(each), dx, dy)]
        drawn = [
            [self._number(each), [self._figure(figure) for figure in figures]]
            for each, figures in changes.redrawn.items()
        ]
        gone, raised = (list(map(self._number, ids)) for ids in (changes.gone, changes.raised))
        self._steps.append([self.app.now, slides, gone, drawn, raised, surround])
        self._changes += len(changes.slides) + 5 * len(drawn) + len(raised)

    def _number(self, shape_id: int) -> int:
        return self._numbers.setdefault(shape_id, len(self._numbers))

    def _figure(self, figure: Figure) -> list[object]:
        """Its kind, points, colour and line width; then its words and font, or its image."""
        parts: list[object] = list(figure[:4])
        if font := figure.font:
            style = Font.BOLD * font.bold + Font.ITALIC * font.italic
            parts += [figure.text[:1000], font.face, style, font.size]
        if image := figure.image:
            if len(self._images) < _MOST_IMAGES:
                self._images.setdefault(image, len(self._images))
            parts += [self._images.get(image), image.pixels.width, image.pixels.height]
        return parts


def _encoded(image: Raster) -> str:
    width, height = image.pixels.width, image.pixels.height
    shrink = math.ceil(math.sqrt(max(width * height / _MOST_PIXELS, 1)))
    smaller = resized(image, max(width // shrink, 1), max(height // shrink, 1))
    return base64.b64encode(png.encode(smaller.pixels)).decode()
