"""When a script's changes are shown, and how much time they take.

In the original every change waits for Tk, so a loop with no sleep in it is still an animation.
"""

from __future__ import annotations

import time

from objectdraw.graphics import updates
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
_PIXEL_TIME = 8 * MILLISECOND // 1000
_SLICE = 1000  # How much is done between two rests.
_SHORTEST_WAIT = 2 * MILLISECOND  # A shorter sleep only pays for the work that fits in it.
_STEPS_PER_PIXEL = 80  # So many of the program's own steps take as long as a pixel does.


class _Tally:
    """What the running program has done lately."""

    def __init__(self, scheduler: Scheduler | None = None) -> None:
        self.scheduler = scheduler
        self.is_real = Program.current is not None and Program.current.is_real_time
        self.last_update = 0
        # In a window
        self.turn = -1
        self.work = 0
        self.rest_at = 0
        # Under test
        self.credit: float = _FREE_UNDER_TEST  # The work that is left before the next rest.
        self.changed_at: int | None = None  # None just after a click or a key.
        self.steps = 0  # How many the program had taken by then.


_tally = _Tally()


def update(rate: float | None = None) -> None:
    """Show every change so far. In a loop, update(30) also holds it to 30 rounds a second."""
    show_changes(rate)
    updates.note()


def show_changes(rate: float | None = None) -> None:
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
    tally = _tally_of(task)
    if tally.is_real:
        _count_in_a_window(task, tally, work)
    elif Program.current is not None:
        _count_under_test(task, tally, work, Program.current)


def start_afresh() -> None:
    """Call this when the program is given a click or a key: its answer takes no time."""
    _tally.changed_at = None


def flush_change(*, moved: bool) -> None:
    """Do what autoflush asks for."""
    if (task := current.task) and (tally := _tally_of(task)).is_real:
        if moved:
            task.scheduler.note_poll(task)  # Slows a loop of moves to about the original's speed.
        if tally.work <= _PAINTED_SINGLY:
            paint()


def _count_in_a_window(task: Task, tally: _Tally, work: int) -> None:
    if task.scheduler.turns != tally.turn:
        tally.turn, tally.work, tally.rest_at = task.scheduler.turns, 0, _BATCH
    tally.work += work
    if tally.work >= tally.rest_at:
        task.scheduler.pause(task, 0)
        tally.turn = task.scheduler.turns
        tally.rest_at += _BATCH


def _count_under_test(task: Task, tally: _Tally, work: int, program: Program) -> None:
    clock = task.scheduler.clock
    waited = _SHORTEST_WAIT if tally.changed_at is None else clock.now() - tally.changed_at
    if waited >= _SHORTEST_WAIT:
        tally.credit = _FREE_UNDER_TEST
    elif waited:
        tally.credit = min(tally.credit, _SLICE) + waited / _PIXEL_TIME

    # A loop that works hard between its changes must rest before it is taken for an endless one.
    steps, is_long_turn = program.steps_taken()
    if is_long_turn:
        tally.credit = 0
    elif tally.credit < 2 * _SLICE:  # The free changes are over.
        work = max(work, (steps - tally.steps) // _STEPS_PER_PIXEL)
    tally.steps = steps

    tally.credit -= work
    if tally.credit <= 0:
        slices, polls = 1 + int(-tally.credit // _SLICE), task.polls
        task.scheduler.pause(task, slices * _SLICE * _PIXEL_TIME)
        task.polls = polls  # The rest was ours, so it earns the program no free polls.
        tally.credit += slices * _SLICE
    tally.changed_at = clock.now()


def _tally_of(task: Task) -> _Tally:
    global _tally
    if _tally.scheduler is not task.scheduler:
        _tally = _Tally(task.scheduler)
    return _tally
