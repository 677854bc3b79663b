"""A loop that never pauses, but only watches shapes until another object moves them.

In Java and in a window such a loop works, since the others run beside it. On the virtual clock
nobody else would get a turn, so it is given the pause that it lacks.
"""

from __future__ import annotations

from collections.abc import Callable

from objectdraw.coaching.blame import Place
from objectdraw.coaching.hints import Hint
from objectdraw.coaching.loop_hints import no_pause_hint
from objectdraw.runtime.clocks import MILLISECOND
from objectdraw.runtime.scheduler import Scheduler
from objectdraw.runtime.task import Task
from objectdraw.testing.repeatable import meter

_LONGEST_PAUSE = 10 * MILLISECOND


class BusyWaits:
    def __init__(
        self, scheduler: Scheduler, known: set[Place], hint: Callable[[Hint], None]
    ) -> None:
        """`known` holds the loops that have been found to wait, in this launch or earlier ones."""
        self._scheduler = scheduler
        self._known = known
        self._hint = hint
        self._waiters: set[Task] = set()

    def loop_of(self, task: Task, steps: int, is_out_of_steps: bool) -> Place | None:
        """The loop in which a task has been waiting for so many steps, if it has.

        Until it runs out of steps, a loop that has not been seen before may be honest work.
        """
        if not (is_out_of_steps or self._known) or not meter.has_only_read_shapes(steps):
            return None
        loop = meter.innermost_loop(steps)
        if loop and is_out_of_steps and self._others_than(task):
            self._known.add(loop)
        return loop if loop in self._known else None

    def pause(self, task: Task, loop: Place) -> None:
        """Wait until another object has had its turn, so that the loop sees each of its moves."""
        self._hint(no_pause_hint(loop))
        now = self._scheduler.clock.now()
        delay = min([_LONGEST_PAUSE, *(other.due - now for other in self._others_than(task))])
        self._waiters.add(task)
        try:
            self._scheduler.pause(task, delay)
        finally:
            self._waiters.remove(task)

    def _others_than(self, task: Task) -> list[Task]:
        """The tasks that will do something by themselves, once they get a turn."""
        return [
            other
            for other in self._scheduler.tasks
            if other is not task and not other.waiting and other not in self._waiters
        ]
