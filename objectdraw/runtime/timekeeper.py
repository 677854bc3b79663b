"""The thread that keeps real time: it starts turns when due, and sets aside tasks that run long."""

from __future__ import annotations

import contextlib
import queue
import sys
import threading
from collections.abc import Callable

from objectdraw.runtime.clocks import MILLISECOND, SECOND, RealClock
from objectdraw.runtime.scheduler import Scheduler

LONGEST_TURN = 100 * MILLISECOND
# How often to check on the tasks.
_INTERVAL, _IDLE_INTERVAL = 25 * MILLISECOND, 100 * MILLISECOND
_QUIET_BEFORE_IDLE = 500 * MILLISECOND

# Python lets a busy thread run for 5 ms before each switch, which would starve all the others.
_QUICK_SWITCH_SECONDS = 0.00005


class Timekeeper:
    def __init__(
        self,
        scheduler: Scheduler,
        clock: RealClock,
        on_check: Callable[[], None],
        is_exempt: Callable[[], bool],
        is_at_breakpoint: Callable[[], bool],
    ) -> None:
        self._scheduler = scheduler
        self._clock = clock
        self._on_check = on_check
        self._is_exempt = is_exempt  # Is the turn being held up by us, and not by the program?
        self._is_at_breakpoint = is_at_breakpoint
        self._usual_switch_seconds = sys.getswitchinterval()
        self._turn_seen = (0, 0)  # The latest turn's number, and when we first saw it.
        self._stopping = False
        self._thread = threading.Thread(target=self._keep_time, name="timekeeper", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopping = True
        self._clock.note_idle()
        self._thread.join()
        sys.setswitchinterval(self._usual_switch_seconds)

    def is_idle(self) -> bool:
        """Has nothing run for a while? Then checks and frames can be less frequent."""
        scheduler, (number, since) = self._scheduler, self._turn_seen
        is_quiet = scheduler.turns == number and not (scheduler.running or scheduler.long_running)
        return is_quiet and self._clock.now() - since >= _QUIET_BEFORE_IDLE

    def _keep_time(self) -> None:
        last_check = 0
        while not self._stopping:
            self._scheduler.start_due_turn()
            if self._clock.now() >= last_check + _INTERVAL:
                self._scheduler.is_at_breakpoint = self._is_at_breakpoint()
                if self._scheduler.is_at_breakpoint:  # Then the program's time stands still.
                    self._clock.set_back_to(last_check)
                self._check()
                last_check = self._clock.now()
            wake_at = last_check + (_IDLE_INTERVAL if self.is_idle() else _INTERVAL)
            if self._scheduler.running is None and (due := self._scheduler.next_due()) is not None:
                wake_at = min(due, wake_at)
            with contextlib.suppress(queue.Empty):
                self._clock.alarm.get(timeout=max(wake_at - self._clock.now(), 0) / SECOND)

    def _check(self) -> None:
        scheduler, now = self._scheduler, self._clock.now()
        number, since = self._turn_seen
        if scheduler.turns != number or self._is_exempt():
            self._turn_seen = (scheduler.turns, now)
        elif (task := scheduler.running) and now - since >= LONGEST_TURN:
            scheduler.pass_over(task)
        usual = self._usual_switch_seconds
        sys.setswitchinterval(_QUICK_SWITCH_SECONDS if scheduler.long_running else usual)
        self._on_check()
