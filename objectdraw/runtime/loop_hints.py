"""In a window, a loop that never pauses earns one hint."""

from __future__ import annotations

from collections.abc import Callable
from time import monotonic, process_time
from typing import TYPE_CHECKING

from objectdraw.coaching.hints import Hint
from objectdraw.runtime.scheduler import Scheduler
from objectdraw.runtime.task import Task

if TYPE_CHECKING:
    from objectdraw.coaching.loops import StackSamples

_PATIENCE_SECONDS = 0.4
_BUSY_SHARE = 0.15  # Below this share of a processor, a task is waiting for something.


class LoopHints:
    def __init__(self, scheduler: Scheduler, hint: Callable[[Hint], None]) -> None:
        self._scheduler = scheduler
        self._hint = hint
        self._watched: dict[Task, tuple[StackSamples, int, float, float]] = {}
        self._dealt_with: set[Task] = set()

    def look(self) -> None:
        """Look at each task that has run long without a pause. Call this many times a second."""
        long_running = set(self._scheduler.long_running)
        self._dealt_with &= long_running
        self._watched = {task: seen for task, seen in self._watched.items() if task in long_running}
        for task in long_running - self._dealt_with:
            self._look_at(task)

    def _look_at(self, task: Task) -> None:
        from objectdraw.coaching.loops import StackSamples, is_excused

        seen = self._watched.get(task)
        if seen is None or seen[1] != task.due or is_excused(task.thread_id):
            self._watched[task] = (StackSamples(), task.due, monotonic(), process_time())
            return
        samples, _, since, cpu_before = seen
        samples.take(task.thread_id)
        if (waited := monotonic() - since) < _PATIENCE_SECONDS:
            return
        del self._watched[task]
        if process_time() - cpu_before > _BUSY_SHARE * waited and (loop := samples.loop()):
            self._dealt_with.add(task)
            message = (
                f"This loop has been running without a pause: {loop.quoted()}\n"
                "If it animates or waits for something, call pause(10) inside it."
            )
            self._hint(Hint(message, "no-pause", loop.path))
