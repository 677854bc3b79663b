"""Writing the record of a launch, beside the program as it runs."""

from __future__ import annotations

import contextlib
import enum
from collections.abc import Callable, Container, Iterator
from typing import Any

from objectdraw.runtime.clocks import MILLISECOND, SECOND, VirtualClock
from objectdraw.runtime.scheduler import Scheduler
from objectdraw.scene.frame import Observer
from objectdraw.scene.shape import unused_id
from objectdraw.scene.window import Window
from objectdraw.testing.errors import ProgramError
from objectdraw.testing.recording.owners import Owners
from objectdraw.testing.recording.pictures import LONGEST_TEXT, Pictures
from objectdraw.testing.recording.record import Glide, Moves, PlainWidget, RunRecord, Step, Surround
from objectdraw.widgets.area import widgets_of

MOST_BYTES = 6_000_000  # Roughly, for one watch.

_BYTES_OF_A_SHAPE = 100
_BYTES_OF_A_GLIDE = 200_000
# Between steps that nobody watches. The observer holds on to removed shapes until the next.
_LONGEST_GAP, _GAP_IN_A_LONG_WAIT, _GAP_WHEN_BUSY = 5 * SECOND, SECOND // 4, 20 * MILLISECOND
_ENDS_OF_A_WAIT = 3 * SECOND  # A replay is nearly always of one of these.
_STACK_FOR_SLIDES, _STACK_FOR_DRAWING = 3, 25


class Detail(enum.Enum):
    """Which instants are noted, besides those that the toolkit watches."""

    LEAST = enum.auto()  # One every few seconds, which costs next to nothing.
    FOR_REPLAYS = enum.auto()  # All, but for the middle of a long wait, and fewer in a huge record.
    ALL = enum.auto()


class Recorder:
    """Takes a step for each instant at which the window changed.

    `window` gives the window that actions go to, and `open_` holds those that are open.
    """

    def __init__(
        self,
        scheduler: Scheduler,
        clock: VirtualClock,
        window: Callable[[], Window | None],
        open_: Container[Window],
    ) -> None:
        self.record = RunRecord()
        self.base_id = unused_id()  # A shape's number in the record is its id, less this.
        self.owners = Owners(self.record, scheduler, self.base_id)
        self.pictures = Pictures(self.record)
        self.detail = Detail.LEAST
        self.wait = 0, 0  # From when to when the test is now letting time pass, in nanoseconds.
        self.has_one_window = True  # While so, there is no need to ask for it at every instant.
        self._clock, self._current_window, self._open = clock, window, open_
        self._window: Window | None = None
        self._observer: Observer | None = None
        self._state: object = None
        self._surround: Surround | None = None
        self._glide: dict[int, list[Any]] = {}  # By shape: a time, dx and dy, over and over.
        self._slides: list[tuple[int, int, int]] = []  # Taken, and not yet written down.
        self._bytes = self._bytes_before_glide = 0
        self._is_closed = False
        self._watch: tuple[float, float, int] | None = None  # Its start, length and first byte.
        clock.listener = self.note

    @contextlib.contextmanager
    def watching(self, milliseconds: float) -> Iterator[None]:
        """Within this, keep to one window, and note every instant.

        A very busy program gets fewer. Half of MOST_BYTES is there from the start, and the rest
        is paid out as time passes, so the whole stretch is thinned evenly.
        """
        self._watch = self._clock.now() / MILLISECOND, milliseconds, self._bytes
        self._clock.quiet_until = 0
        try:
            yield
        finally:
            self._watch = None

    def note(self, now: int) -> None:
        """Called by whichever thread is about to move the clock on."""
        if self._watch:
            start, length, first_byte = self._watch
            share = (now / MILLISECOND - start) / length if length else 1
            if self._bytes - first_byte >= MOST_BYTES * (0.5 + 0.4 * share):
                return
        elif self.detail is not Detail.ALL:
            self._clock.quiet_until = self._next_unwatched(now)
        self._take_step(now / MILLISECOND)

    def catch_up(self) -> int:
        """Make the record complete up to now, and say how many steps it has."""
        if not self._is_closed:
            self.record.end = self._clock.now() / MILLISECOND
            self._take_step(self.record.end)
            self.end_glide()
        return len(self.record.steps)

    def end_glide(self) -> None:
        """Write down the slides that have been noted so far."""
        if self._glide:
            rows = self._glide.items()
            moves = [
                Moves(shape - self.base_id, row[::3], row[1::3], row[2::3]) for shape, row in rows
            ]
            start, end = min(row[0] for _, row in rows), max(row[-3] for _, row in rows)
            self.record.add(Glide(start, end, moves))
            self._glide, self._bytes_before_glide = {}, self._bytes

    def require_room(self) -> None:
        if self._is_crowded():
            raise ProgramError(
                "There are too many shapes on the canvas to follow. "
                "Does a loop keep making new ones, where it could move the old?"
            )

    def close(self) -> None:
        """Finish the record. What a program does as it is being stopped is no part of it."""
        self.catch_up()
        if self._observer is not None:
            self._observer.close()
        self._is_closed = True

    def _next_unwatched(self, now: int) -> int:
        if self.detail is Detail.LEAST:
            return now + _LONGEST_GAP
        if halvings := self._bytes // MOST_BYTES:
            return now + (_GAP_WHEN_BUSY << min(halvings, 30))
        start, end = self.wait
        if now < start + _ENDS_OF_A_WAIT:
            return now
        return min(now + _GAP_IN_A_LONG_WAIT, end - _ENDS_OF_A_WAIT)

    def _is_crowded(self) -> bool:
        return bool(self._observer and self._observer.count() * _BYTES_OF_A_SHAPE > MOST_BYTES)

    def _take_step(self, time: float) -> None:
        _reserve_stack(_STACK_FOR_SLIDES)
        if self._window is None or not (self.has_one_window or self._watch):
            self._turn_to(self._current_window(), time)
        if (window := self._window) is None or (observer := self._observer) is None:
            return
        slides = self._slides
        slides += observer.take_slides()
        if observer.has_changes() or (window.state(), window in self._open) != self._state:
            if self._is_crowded():
                return
            _reserve_stack(_STACK_FOR_DRAWING)
            self._take_whole_step(window, observer, time)
        elif slides:
            self._bytes += 70 + 26 * len(slides)
            glide = self._glide
            for shape, dx, dy in slides:
                if dx or dy:
                    glide.setdefault(shape, []).extend((time, dx, dy))
            if self._bytes > self._bytes_before_glide + _BYTES_OF_A_GLIDE:
                _reserve_stack(_STACK_FOR_DRAWING)
                self.end_glide()
        slides.clear()

    def _turn_to(self, window: Window | None, time: float) -> None:
        if window is None or window is self._window:
            return
        _reserve_stack(_STACK_FOR_DRAWING)
        if self._observer is not None:
            self.end_glide()
            self.record.add(Step(time, [], self._numbered(self._observer.reported()), [], [], None))
            self._observer.close()
        self._window, self._observer = window, Observer(window.canvas)
        self._slides, self._state = [], None

    def _take_whole_step(self, window: Window, observer: Observer, time: float) -> None:
        surround = self._new_surround(window)
        _, gone, redrawn, raised = observer.take_changes()
        if not (self._slides or gone or redrawn or raised or surround):
            return
        self.end_glide()
        drawn, size = [], 70 + 26 * len(self._slides) + 10 * (len(gone) + len(raised))
        for shape, figures in redrawn.items():
            self.owners.seen(shape)
            drawn.append((shape - self.base_id, list(map(self.pictures.plain, figures))))
            size += _BYTES_OF_A_SHAPE * len(figures)
        slides = [(shape - self.base_id, dx, dy) for shape, dx, dy in self._slides]
        gone, raised = self._numbered(gone), self._numbered(raised)
        self.record.add(Step(time, slides, gone, drawn, raised, surround))
        self._bytes += size + (_BYTES_OF_A_SHAPE * len(surround.figures) if surround else 0)
        self._bytes_before_glide = self._bytes

    def _numbered(self, ids: list[int]) -> list[int]:
        return [each - self.base_id for each in ids]

    def _new_surround(self, window: Window) -> Surround | None:
        if (state := (window.state(), window in self._open)) == self._state:
            return None
        self._state = state
        figures = list(map(self.pictures.plain, window.widgets.figures()))
        widgets = [
            PlainWidget(each.kind, each.box, (each.caption or str(each.value))[:LONGEST_TEXT])
            for each in widgets_of(window).states()
        ]
        surround = Surround(*window.layout(), window.background(), figures, widgets, state[1])
        if surround == self._surround:
            return None
        self._surround = surround
        return surround


def _reserve_stack(calls: int) -> None:
    """In a deep recursion, meet the RecursionError before any change has been taken and lost."""
    if calls:
        _reserve_stack(calls - 1)
