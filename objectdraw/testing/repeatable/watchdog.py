"""The backstop, for a program that is stuck where no steps can be counted.

That is a wait for something outside the program, a loop of long calls into C, or a class that was
handed to launch ready-made, and so counts no steps. It goes by processor time, so it is generous.
"""

from __future__ import annotations

import sys
from time import process_time, thread_time
from typing import NamedTuple

from objectdraw.coaching.blame import stack
from objectdraw.coaching.loops import StackSamples, is_excused
from objectdraw.runtime.scheduler import Scheduler
from objectdraw.runtime.task import Task
from objectdraw.testing import errors
from objectdraw.testing.repeatable.idleness import Idleness

LOOK_SECONDS = 0.02
BLOCKED_SECONDS = 10  # How long a program may wait on something outside it, using no processor.


def backstop_seconds(cpu_seconds: float) -> float:
    """Long enough for the step budget to run out first, even on a very slow machine."""
    return 5 * cpu_seconds + 1


def is_decoding_a_picture(thread_id: int) -> bool:
    frames = stack(sys._current_frames().get(thread_id))
    return any(str(each.f_globals.get("__name__")).startswith(_PICTURES) for each in frames)


_PICTURES = "objectdraw.images."


class Stall(NamedTuple):
    error: errors.ProgramError
    culprit: Task | None  # None if many tasks kept running while virtual time stood still.


class Watchdog:
    """The test's own thread calls look() while it waits for the program."""

    def __init__(self, scheduler: Scheduler, cpu_seconds: float) -> None:
        self._scheduler = scheduler
        self._seconds = backstop_seconds(cpu_seconds)
        self._instant: int | None = None

    def restart(self) -> None:
        self._instant = None

    def look(self) -> Stall | None:
        scheduler, task = self._scheduler, self._scheduler.running
        cpu = process_time() - thread_time()  # That of every thread but this one.
        # Virtual time has moved on, or a debugger or an import holds the program up: start over.
        if task is None or scheduler.clock.now() != self._instant or is_excused(task.thread_id):
            self._instant = scheduler.clock.now()
            self._cpu_at_start = self._cpu_at_last_look = cpu
            self._turn, self._looks_at_turn = -1, 0
            self._idleness = Idleness(LOOK_SECONDS, cpu)
            self._samples = StackSamples()
            return None

        self._looks_at_turn = self._looks_at_turn + 1 if scheduler.turns == self._turn else 0
        self._turn = scheduler.turns
        used, self._cpu_at_last_look = cpu - self._cpu_at_last_look, cpu
        self._idleness.look(cpu)
        if is_decoding_a_picture(task.thread_id):
            self._cpu_at_start += used
        samples = self._samples
        samples.take(task.thread_id)

        if self._idleness.seconds > BLOCKED_SECONDS:
            return Stall(errors.blocked(task.name, samples.last_place()), task)
        if cpu - self._cpu_at_start > self._seconds:
            # One task is to blame if it has kept the turn for several looks.
            if self._looks_at_turn >= 2 and (samples.loop() or self._looks_at_turn >= 5):
                error = errors.never_pauses(task.name, samples.loop(), samples.last_place())
                return Stall(error, task)
            if cpu - self._cpu_at_start > 2 * self._seconds:
                return Stall(errors.time_stands_still(task.name, samples.last_place()), None)
        return None
