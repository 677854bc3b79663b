"""Keeping real windows alive: painting them and polling for input, about 60 times a second."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterator
from time import thread_time_ns

from objectdraw.display import open_screen
from objectdraw.display.input import Input
from objectdraw.display.screen import HoldStill, Screen
from objectdraw.runtime.clocks import SECOND, RealClock
from objectdraw.scene.window import Window

_FRAME = SECOND // 60
# The rest is the time between the end of one frame and the start of the next.
_SHORTEST_REST, _LONGEST_REST = _FRAME // 4, 3 * _FRAME
_IDLE_REST = SECOND // 25
MOMENT_SECONDS = 0.001


class FrameLoop:
    """It has no thread of its own. The main thread calls refresh() whenever it has to wait."""

    def __init__(
        self,
        windows: dict[Window, Input],
        clock: RealClock,
        hold_still: HoldStill,
        is_idle: Callable[[], bool],
        end_program: Callable[[], None],
    ) -> None:
        self.screen: Screen | None = None
        self.is_busy = False  # Is the main thread inside a call to the screen?
        self.stopped = False
        self._windows = windows  # The program's own dict, which any task may change.
        self._opened: set[Window] = set()
        self._clock = clock
        self._hold_still = hold_still
        self._is_idle = is_idle
        self._end_program = end_program
        self._next_frame = 0

    def connect(self) -> None:
        """Open the screen now, so that a failure comes from the line that asked for a window."""
        with self._busy():
            self._connected_screen()

    def refresh(self) -> float:
        """Paint, and take in events. Returns the seconds until the next frame."""
        if self.is_busy or self.stopped:
            return MOMENT_SECONDS
        rest = _SHORTEST_REST
        if self._windows or self.screen:
            with self._busy():
                # When there is too much to draw, frames give way so that the program keeps pace.
                rest = min(max(rest, 4 * self._timed_paint()), _LONGEST_REST)
                self._connected_screen().poll()
            self._end_if_no_window_is_left()
        if self._is_idle():
            rest = max(rest, _IDLE_REST)
        now = self._clock.now()
        if now >= self._next_frame:
            self._next_frame = max(self._next_frame + _FRAME, now + rest)
        return (self._next_frame - now) / SECOND

    def refresh_if_due(self) -> None:
        if self._clock.now() >= self._next_frame or not self._windows:
            self.refresh()

    def refresh_in_shell(self) -> None:
        """Paint without polling: IDLE and the >>> prompt run Tk's event loop themselves."""
        if not self.is_busy:
            self.paint()
            self._end_if_no_window_is_left()

    def paint(self) -> None:
        """Close, open and update real windows until they match the program's."""
        screen = self._connected_screen()
        if self._windows.keys() != self._opened:
            windows = dict(self._windows)
            for window in self._opened - windows.keys():
                self._opened.remove(window)
                screen.close(window)
            for window, window_input in windows.items():
                if window not in self._opened:
                    screen.open(window, window_input)
                    self._opened.add(window)
        screen.paint(self._hold_still)

    def disconnect(self) -> None:
        if self.screen:
            while self._opened:
                self.screen.close(self._opened.pop())
            self.screen.call_when_idle(None)

    def _timed_paint(self) -> int:
        """Paint, and return the processor time that it took."""
        start, used_before = self._clock.now(), thread_time_ns()
        self.paint()
        # Windows charges whole ticks of 15.6 ms, now and then to a frame that took next to none.
        return min(thread_time_ns() - used_before, self._clock.now() - start)

    def _connected_screen(self) -> Screen:
        self.screen = self.screen or open_screen(self.refresh_in_shell)
        return self.screen

    def _end_if_no_window_is_left(self) -> None:
        if not self._windows:
            with self._hold_still():
                if not self._windows:  # The turn that closed the last may have opened another.
                    self._end_program()

    @contextlib.contextmanager
    def _busy(self) -> Iterator[None]:
        was_busy, self.is_busy = self.is_busy, True
        try:
            yield
        finally:
            self.is_busy = was_busy
