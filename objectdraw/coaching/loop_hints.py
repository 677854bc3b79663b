"""In a window, a loop that never pauses earns one hint."""

from __future__ import annotations

from collections.abc import Callable
from time import monotonic, process_time
from typing import TYPE_CHECKING, NamedTuple

from objectdraw.coaching.blame import Place
from objectdraw.coaching.hints import Hint

if TYPE_CHECKING:
    from objectdraw.coaching.loops import StackSamples

_PATIENCE_SECONDS = 0.4
_BUSY_SHARE = 0.15  # Below this share of a processor, a thread is waiting for something.


class _Watch(NamedTuple):
    samples: StackSamples
    turn: int
    since: float
    cpu_before: float


class LoopHints:
    def __init__(self, hint: Callable[[Hint], None]) -> None:
        self._hint = hint
        self._watched: dict[int, _Watch] = {}
        self._hinted: set[int] = set()

    def look(self, turns: dict[int, int]) -> None:
        """Call this many times a second, with the id of each thread that has run long.

        Beside each id is a number that changes whenever that thread pauses.
        """
        self._hinted &= turns.keys()
        self._watched = {each: watch for each, watch in self._watched.items() if each in turns}
        for thread_id in turns.keys() - self._hinted:
            self._look_at(thread_id, turns[thread_id])

    def _look_at(self, thread_id: int, turn: int) -> None:
        from objectdraw.coaching.loops import StackSamples, is_excused  # Slow, and seldom needed.

        watch = self._watched.get(thread_id)
        if watch is None or watch.turn != turn or is_excused(thread_id):
            self._watched[thread_id] = _Watch(StackSamples(), turn, monotonic(), process_time())
            return
        watch.samples.take(thread_id)
        if (waited := monotonic() - watch.since) < _PATIENCE_SECONDS:
            return
        del self._watched[thread_id]
        is_busy = process_time() - watch.cpu_before > _BUSY_SHARE * waited
        if is_busy and (loop := watch.samples.loop()):
            self._hinted.add(thread_id)
            self._hint(no_pause_hint(loop))


def no_pause_hint(loop: Place) -> Hint:
    message = (
        f"This loop has been running without a pause: {loop.quoted()}\n"
        "If it animates or waits for something, call pause(10) inside it."
    )
    return Hint(message, "no-pause", *loop)
