"""When a script's changes are shown, and how much time they take.

In the original every change waits for Tk, so a loop with no sleep in it is still an animation.
"""

from __future__ import annotations

import time

from objectdraw.program.base import Program
from objectdraw.runtime.clocks import MILLISECOND, SECOND
from objectdraw.runtime.scheduler import Scheduler
from objectdraw.runtime.task import Task, current

# Work is counted in pixels set, from the last time that the script waited for anything.
PIXEL, SHAPE = 1, 20

# In a window, the first changes are painted one by one and the rest in batches, which is quicker.
_PAINTED_SINGLY = 200 * SHAPE
_BATCH = 20_000

# Under test, this much takes no time, so that a test sees a finished drawing. After it, changes
# take about as long as the original's do, so that an endless loop lets the clock run.
_FREE_UNDER_TEST = 300_000
_STEP, _STEP_TIME = 1000, 8 * MILLISECOND


class _Tally:
    """What the running program has done lately."""

    def __init__(self, scheduler: Scheduler | None = None) -> None:
        self.scheduler = scheduler
        self.is_real = Program.current is not None and Program.current.is_real_time
        self.last_update = 0
        self.turn = -1
        self.work = 0
        self.rest_at = 0


_tally = _Tally()


def update(rate: float | None = None) -> None:
    """Show every change so far. In a loop, update(30) also holds it to 30 rounds a second."""
    if (task := current.task) is None:
        time.sleep(1 / rate if rate else 0)
        return
    task.scheduler.pause(task, 0)
    if rate and current.task:
        tally, now = _tally_of(task), task.scheduler.clock.now()
        tally.last_update = max(tally.last_update + int(SECOND / rate), now)
        task.scheduler.pause(task, tally.last_update - now)
    paint()


def paint() -> None:
    """Bring real windows up to date without waiting for the next frame."""
    if Program.current is not None:
        Program.current.paint_now()


def count_work(work: int) -> None:
    """Let everything else have a turn if the script has done a great deal without waiting."""
    if (task := current.task) is None:
        return
    tally, scheduler = _tally_of(task), task.scheduler
    if scheduler.turns != tally.turn:
        tally.turn, tally.work = scheduler.turns, 0
        tally.rest_at = _BATCH if tally.is_real else _FREE_UNDER_TEST
    tally.work += work
    if tally.work >= tally.rest_at:
        scheduler.pause(task, 0 if tally.is_real else _STEP_TIME)
        tally.turn = scheduler.turns
        tally.rest_at += _BATCH if tally.is_real else _STEP


def flush_change(*, moved: bool) -> None:
    """Do what autoflush asks for."""
    if (task := current.task) and (tally := _tally_of(task)).is_real:
        if moved:
            task.scheduler.note_poll(task)  # Slows a loop of moves to about the original's speed.
        if tally.work <= _PAINTED_SINGLY:
            paint()


def _tally_of(task: Task) -> _Tally:
    global _tally
    if _tally.scheduler is not task.scheduler:
        _tally = _Tally(task.scheduler)
    return _tally
