"""The half of the toolkit that runs beside the program: it notes what changes, as plain JSON."""

from __future__ import annotations

import functools
import itertools
import re
from typing import Any

from objectdraw.runtime.clocks import MILLISECOND, VirtualClock
from objectdraw.scene.figure import Figure
from objectdraw.scene.font import baseline, line_height
from objectdraw.scene.frame import Observer
from objectdraw.scene.image import Raster
from objectdraw.scene.window import Window
from objectdraw.testing.errors import ProgramError
from objectdraw.testing.recording.replies import read_step
from objectdraw.testing.recording.view import Edges, Look, View, around, have_words
from objectdraw.widgets.area import widgets_of
from objectdraw.widgets.controls import Label

MOST_BYTES = 6_000_000
_LONGEST_TEXT = 1000
_STACK_FOR_SLIDES, _STACK_FOR_DRAWING = 3, 25


class Recorder:
    """Takes a step for each instant at which the window changed.

    At nearly every instant shapes only slide. A run of those is sent as one step, called a glide.
    A very busy program gets fewer instants. Half of MOST_BYTES is there from the start, and the
    rest is paid out as time passes, so the whole stretch is thinned evenly.
    """

    def __init__(self, window: Window, clock: VirtualClock, duration: float) -> None:
        self._window, self._clock = window, clock
        self._start, self._duration = clock.now() / MILLISECOND, duration
        self._observer = Observer(window.canvas)
        self._steps: list[list[Any]] = []  # As read_step takes them.
        self._glide: dict[int, list[float]] = {}  # By id: a time, dx and dy, over and over.
        self._slides: list[tuple[int, int, int]] = []  # Taken, and not yet written down.
        self._bytes = 0
        self._surround: tuple[int, int, str, list[str]] | None = None
        self._state: object = None
        self._view = View()
        self._viewed = 0

    def note(self) -> None:
        """Called by whichever thread is about to move the clock on."""
        time = self._clock.now() / MILLISECOND
        share = (time - self._start) / self._duration if self._duration else 1
        if self._bytes < MOST_BYTES * (0.5 + 0.4 * share):
            self.take_step(time)

    def take_step(self, time: float) -> None:
        _reserve_stack(_STACK_FOR_SLIDES)
        slides = self._slides
        slides += self._observer.take_slides()
        if self._observer.has_changes() or self._window.state() != self._state:
            _reserve_stack(_STACK_FOR_DRAWING)
            self._take_whole_step(time)
        elif slides:
            self._bytes += 70 + 26 * len(slides)
            glide = self._glide
            for number, dx, dy in slides:
                if dx or dy:
                    glide.setdefault(number, []).extend((time, dx, dy))
        slides.clear()

    def _take_whole_step(self, time: float) -> None:
        surround = self._new_surround()
        _, gone, redrawn, raised = self._observer.take_changes()
        if not (self._slides or gone or redrawn or raised or surround):
            return
        self._end_glide()
        flat = list(itertools.chain(*self._slides))
        self._bytes += 70 + 26 * len(self._slides)
        drawn = {number: _boil_down(figures) for number, figures in redrawn.items() if figures}
        gone += [number for number in redrawn if number not in drawn]
        rows = [[number, *look, *edges] for number, (look, edges) in drawn.items()]
        self._steps.append([time, flat, gone, rows, raised, surround and list(surround)])
        words = [look.text + look.picture for look, _ in drawn.values()]
        words += surround[3] if surround else ()
        self._bytes += 10 * len(gone + raised) + 100 * len(words)
        self._bytes += sum(len(each) * (2 if each.isascii() else 12) for each in words)

    def sees(self, words: str, ignoring: list[str], anywhere: bool) -> bool:
        """Have the words come into sight since this was last asked?"""
        self._end_glide()
        unseen, self._viewed = self._steps[self._viewed :], len(self._steps)
        steps = (step for each in unseen for step in read_step(each).steps())
        has_changed = sum(map(self._view.apply, steps))
        return bool(has_changed) and have_words(self._view.texts(anywhere), words, ignoring)

    def steps(self) -> list[list[Any]]:
        if self._bytes > MOST_BYTES:
            raise ProgramError(
                "There are too many shapes on the canvas to follow. "
                "Does a loop keep making new ones, where it could move the old?"
            )
        self._end_glide()
        return self._steps

    def close(self) -> None:
        self._observer.close()

    def _end_glide(self) -> None:
        if self._glide:
            self._steps.append([[[number, *moves] for number, moves in self._glide.items()]])
            self._glide = {}

    def _new_surround(self) -> tuple[int, int, str, list[str]] | None:
        window = self._window
        if (state := window.state()) == self._state:
            return None
        self._state = state
        labels = [each for each in widgets_of(window).boxes() if isinstance(each, Label)]
        texts = [text[:_LONGEST_TEXT] for text in map(Label.get_text, labels) if text]
        surround = (*window.canvas_size(), window.background(), texts)
        if surround == self._surround:
            return None
        self._surround = surround
        return surround


def _reserve_stack(calls: int) -> None:
    """In a deep recursion, meet the RecursionError before any change has been taken and lost."""
    if calls:
        _reserve_stack(calls - 1)


def _boil_down(figures: list[Figure]) -> tuple[Look, Edges]:
    first = figures[0]
    edges = around(map(_edges_of, figures))
    if first.image is not None:
        name = re.split(r"[/\\]", first.image.name)[-1][:_LONGEST_TEXT]
        return Look("image", len(figures) == 1 and _is_solid(first.image), "", "", name), edges
    text = "\n".join(figure.text for figure in figures)[:_LONGEST_TEXT]
    filled = not first.line_width and first.kind not in ("text", "line")
    return Look(first.kind, filled, first.color, text if text.strip() else "", ""), edges


def _edges_of(figure: Figure) -> Edges:
    xs, ys = figure.points[::2], figure.points[1::2]
    if figure.image is not None:
        return xs[0], ys[0], xs[0] + figure.image.pixels.width, ys[0] + figure.image.pixels.height
    if figure.font is not None:
        top = ys[0] - baseline(figure.font)
        return min(xs), top, max(xs), top + line_height(figure.font)
    return min(xs), min(ys), max(xs), max(ys)


@functools.lru_cache(maxsize=64)
def _is_solid(image: Raster) -> bool:
    """Can next to nothing be seen through it?"""
    opacities = image.pixels.rgba[3::4]
    return opacities.count(255) >= 0.9 * len(opacities)
