"""The two clocks. Both count whole nanoseconds from the start of the program, so sums are exact."""

from __future__ import annotations

import queue
from collections.abc import Callable
from time import perf_counter_ns

MILLISECOND = 1_000_000
SECOND = 1000 * MILLISECOND


def nanoseconds(milliseconds: float) -> int:
    # Rounded down, so that 60 pauses of 1000 / 60 fit in a second. The 0.1 absorbs float error.
    return int(milliseconds * MILLISECOND + 0.1)


class VirtualClock:
    """The clock of a test. It stands still during turns, and jumps from wake-up to wake-up."""

    def __init__(self) -> None:
        self._now = 0
        self._last_reading = -1000
        self.listener: Callable[[int], None] = lambda now: None  # Called as an instant ends.
        self.quiet_until = 0  # Before this time, it is not.

    def now(self) -> int:
        return self._now

    def read(self) -> int:
        """The time as a program sees it. No two are equal, as it may divide by their difference."""
        self._last_reading = max(self._last_reading + 1000, self._now)
        return self._last_reading

    def due_after(self, last_due: int, delay: int) -> int:
        return self._now + delay

    def reach(self, due: int) -> bool:
        """Say whether a turn that is due at this time may start."""
        if self._now >= self.quiet_until and due != self._now:
            try:  # noqa: SIM105  # suppress() would need room on the stack.
                self.listener(self._now)
            except RecursionError:  # The turn must still be handed over.
                pass
        self._now = due
        return True

    def note_idle(self) -> None:
        """Called when no task is running. On the virtual clock this means that none is ready."""


class RealClock:
    """The clock of a window."""

    # A task that has fallen less than this far behind catches up. Further behind, it does not try.
    LONGEST_CATCH_UP = 100 * MILLISECOND

    def __init__(self) -> None:
        self._start = perf_counter_ns()
        self._last_reading = 0
        self.alarm: queue.SimpleQueue[None] = queue.SimpleQueue()

    def now(self) -> int:
        return perf_counter_ns() - self._start

    def read(self) -> int:
        """The time as a program sees it, which goes forward even when the clock is set back."""
        self._last_reading = max(self._last_reading + 1, perf_counter_ns() - self._start)
        return self._last_reading

    def set_back_to(self, instant: int) -> None:
        self._start = perf_counter_ns() - instant

    def due_after(self, last_due: int, delay: int) -> int:
        """Count from when the last turn was due, so that an animation does not drift."""
        now = perf_counter_ns() - self._start
        if not delay or now - last_due > self.LONGEST_CATCH_UP:
            return now + delay
        return last_due + delay

    def reach(self, due: int) -> bool:
        return due <= perf_counter_ns() - self._start

    def note_idle(self) -> None:
        """Called when no task is running. It wakes the timekeeper, to time the next turn."""
        self.alarm.put(None)


Clock = VirtualClock | RealClock
