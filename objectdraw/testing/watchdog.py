"""Noticing that virtual time has stopped, in a way that a busy machine cannot set off.

What counts is the processor time that the program uses, never the time on the wall.
"""

from __future__ import annotations

from time import process_time, thread_time
from typing import NamedTuple

from objectdraw.coaching.loops import StackSamples, is_excused
from objectdraw.runtime.scheduler import Scheduler
from objectdraw.runtime.task import Task

LOOK_SECONDS = 0.02
BLOCKED_SECONDS = 10  # How long a program may wait on something outside it, using no processor.
_IDLE_CPU_SECONDS = LOOK_SECONDS / 100


class Jam(NamedTuple):
    message: str
    culprit: Task | None  # None if turns were being taken, and yet no time passed.


class Watchdog:
    """The test's own thread calls look() while it waits for the program."""

    def __init__(self, scheduler: Scheduler, cpu_seconds: float) -> None:
        self._scheduler = scheduler
        self._cpu_seconds = cpu_seconds
        self._instant: int | None = None

    def look(self) -> Jam | None:
        scheduler, task = self._scheduler, self._scheduler.running
        cpu = process_time() - thread_time()
        if task is None or scheduler.clock.now() != self._instant or is_excused(task.thread_id):
            self._instant = scheduler.clock.now()
            self._cpu_at_start = self._cpu_at_last_look = cpu
            self._turn, self._looks_at_turn, self._idle_looks = -1, 0, 0
            self._samples = StackSamples()
            return None

        self._looks_at_turn = self._looks_at_turn + 1 if scheduler.turns == self._turn else 0
        self._turn = scheduler.turns
        is_idle = cpu - self._cpu_at_last_look < _IDLE_CPU_SECONDS
        self._idle_looks = self._idle_looks + 1 if is_idle else 0
        self._cpu_at_last_look = cpu
        self._samples.take(task.thread_id)

        if self._idle_looks * LOOK_SECONDS > BLOCKED_SECONDS:
            return self._jam(self._blocked(task), task)
        if cpu - self._cpu_at_start > self._cpu_seconds:
            if self._looks_at_turn >= 2 and (self._samples.loop() or self._looks_at_turn >= 5):
                return self._jam(self._spinning(task), task)
            if cpu - self._cpu_at_start > 2 * self._cpu_seconds:
                return self._jam(self._crowded(task), None)
        return None

    def _jam(self, message: str, culprit: Task | None) -> Jam:
        self._instant = None
        return Jam(message, culprit)

    def _spinning(self, task: Task) -> str:
        if loop := self._samples.loop():
            return (
                f"A loop in {task.name} never pauses, so nothing else can happen:\n"
                f"  {loop.quoted()}\n"
                "Check that it can end. If it animates or waits, call pause(10) inside it."
            )
        return f"{task.name} kept working and never paused or finished.{self._last_seen()}"

    def _blocked(self, task: Task) -> str:
        return f"{task.name} is waiting for something that never comes.{self._last_seen()}"

    def _crowded(self, task: Task) -> str:
        return (
            f"Time stands still: {task.name} is run over and over without a pause. "
            f"Do active objects keep starting each other?{self._last_seen()}"
        )

    def _last_seen(self) -> str:
        place = self._samples.last_place()
        return f" It was last seen here:\n  {place.quoted()}" if place else ""
