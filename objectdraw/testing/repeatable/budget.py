"""When a program has taken too many steps: in one turn, at one instant, or in one check.

The meter calls review() from inside the student's code, so a stop lands there, at the same step on
every machine, and never in the middle of a change to the scene.
"""

from __future__ import annotations

import threading
from collections.abc import Callable, Hashable
from types import FrameType
from typing import ClassVar

from objectdraw.coaching.blame import Place, place_of
from objectdraw.coaching.hints import Hint
from objectdraw.runtime.scheduler import Scheduler
from objectdraw.runtime.stopping import raise_stop
from objectdraw.runtime.task import Task, current
from objectdraw.testing import errors
from objectdraw.testing.errors import OutOfSteps, ProgramError
from objectdraw.testing.repeatable import meter
from objectdraw.testing.repeatable.waiting import BusyWaits

# A program is launched dozens of times, and its endless loop would be waited out in each. So what
# has been found endless gets this share of the steps that it took the first time.
_SECOND_CHANCE = 1 / 500
_STEPS_OF_A_LOOK = 1000  # What a loop that waits for shapes gets in each turn.

TIMED = "It was stopped by the clock and not by a count of steps, so another machine may differ."


def doubt(reason: str) -> None:
    """Tell the grader, if there is one, why a person should look at the check that is running."""
    if Allowance.current is not None and reason not in Allowance.current.doubts:
        Allowance.current.doubts.append(reason)


class Allowance:
    """What the grader allows one submission. Outside the grader there is none."""

    current: ClassVar[Allowance | None] = None

    def __init__(self, cpu_seconds: float) -> None:
        self.cpu_seconds = cpu_seconds
        self.steps = cpu_seconds * meter.STEPS_PER_SECOND
        self.endless_loops: dict[Place, int] = {}  # The steps that each now gets.
        self.waiting_loops: set[Place] = set()
        self.other_overruns: dict[Hashable, int] = {}
        self.doubts: list[str] = []  # Why a person should look at the check that is running.
        self.renewals = 0  # The backstop starts afresh whenever this changes.
        self._start = 0
        self._stopping: tuple[FrameType, ProgramError] | None = None

    def renew(self) -> None:
        """Start afresh, as each check does and each launch in it."""
        self._start, self._stopping = meter.count, None
        self.renewals += 1
        meter.forget_loops()
        meter.review_after(1)

    def review(self) -> None:
        """For the student's functions that a check calls itself."""
        if threading.current_thread() is not threading.main_thread():
            return
        used = meter.count - self._start
        if self._stopping is None:
            loop = self.known_loop(used)
            if loop is None and used <= min(self.steps, self.other_overruns.get(None, self.steps)):
                return
            loop = loop or meter.innermost_loop(used // 2)
            self.remember(loop, None, used)
            frames = meter.counted_frames()
            error = errors.too_much_work(self.steps, loop or place_of(frames[0]))
            self._stopping = frames[-1], error
        call, error = self._stopping
        if call not in meter.counted_frames():
            self.renew()
            return
        meter.review_after(0)  # A bare `except:` may swallow this, so each step raises it anew.
        raise OutOfSteps(error)

    def known_loop(self, used: int) -> Place | None:
        """A loop that was found endless before, and has now run out of its second chance."""
        for loop, steps in self.endless_loops.items():
            if used >= steps and meter.innermost_loop(steps) == loop:
                return loop
        return None

    def remember(self, loop: Place | None, otherwise: Hashable, used: int) -> None:
        if loop is not None:
            self.endless_loops.setdefault(loop, max(int(used * _SECOND_CHANCE), 1))
        else:  # With no loop to know it by, other work might be mistaken for it. So it gets more.
            self.other_overruns.setdefault(otherwise, used // 10)


class LaunchBudget:
    """`stop` is given the error, and the one task to end or else None for them all."""

    def __init__(
        self,
        scheduler: Scheduler,
        cpu_seconds: float,
        stop: Callable[[ProgramError, Task | None], None],
        hint: Callable[[Hint], None],
    ) -> None:
        self._is_overdue = False
        self.ended_check: ProgramError | None = None
        self._scheduler = scheduler
        self._steps = cpu_seconds * meter.STEPS_PER_SECOND
        self._stop = stop
        self._allowance = Allowance.current or Allowance(float("inf"))
        self._allowance.renew()
        self._waits = BusyWaits(scheduler, self._allowance.waiting_loops, hint)
        self._stopped: set[Task] = set()
        self._turn = self._instant = -1
        self._launch_start = self._turn_start = self._instant_start = meter.count

    def begin_action(self) -> None:
        """However many clicks come at one instant, each is allowed its own work."""
        self._instant = -1

    def is_half_spent(self) -> bool:
        """Has the running turn taken half of the steps that it may?"""
        steps = meter.count - self._turn_start if self._turn == self._scheduler.turns else 0
        return 2 * steps > min(self._steps, self._allowance.steps)

    def stop_at_next_step(self) -> bool:
        """For the backstop: have the running turn ended cleanly. False if it takes no steps."""
        is_stepping = self._turn == self._scheduler.turns and meter.count > self._turn_start
        self._is_overdue = is_stepping and not self._is_overdue
        meter.review_after(0)
        return self._is_overdue

    def review(self) -> None:
        if (task := current.task) is None:
            self._allowance.review()
            return
        if task not in self._stopped and not task.stopped:
            self._review_turn(task)
        if task in self._stopped:
            meter.review_after(0)  # A bare `except:` may swallow this, so each step raises it anew.
            raise_stop()

    def _review_turn(self, task: Task) -> None:
        scheduler, allowance, count = self._scheduler, self._allowance, meter.count
        if scheduler.turns != self._turn:
            self._turn, self._turn_start = scheduler.turns, count
            if scheduler.clock.now() != self._instant:
                self._instant, self._instant_start = scheduler.clock.now(), count
        in_turn, at_instant = count - self._turn_start, count - self._instant_start
        limit = allowance.other_overruns.get
        is_turn_over = in_turn > limit(("turn", task.name), self._steps)
        is_launch_over = count - self._launch_start > allowance.steps

        if loop := self._waits.loop_of(task, in_turn // 2, is_turn_over or is_launch_over):
            self._refund()
            self._waits.pause(task, loop)
            self._turn, self._turn_start = scheduler.turns, meter.count
            self._instant, self._instant_start = scheduler.clock.now(), meter.count
            meter.review_after(_STEPS_OF_A_LOOK)
        elif (loop := allowance.known_loop(in_turn)) or is_turn_over or self._is_overdue:
            loop = loop or meter.innermost_loop(in_turn // 2)
            allowance.remember(loop, ("turn", task.name), in_turn)
            self._end(task, errors.never_pauses(task.name, loop, _here()), everything=False)
        elif at_instant - in_turn > limit(("instant", task.name), 2 * self._steps):
            allowance.other_overruns.setdefault(("instant", task.name), at_instant // 100)
            self._end(task, errors.time_stands_still(task.name, _here()), everything=True)
        elif is_launch_over:
            place = meter.innermost_loop(in_turn // 2) or _here()
            self.ended_check = errors.too_much_work(allowance.steps, place, task.name)
            self._end(task, self.ended_check, everything=True)

    def _refund(self) -> None:
        """A mistake is paid for once: the steps that it wasted are not charged to what follows."""
        self._launch_start += meter.count - self._instant_start
        self._allowance.renewals += 1

    def _end(self, task: Task, error: ProgramError, *, everything: bool) -> None:
        self._refund()
        self._instant = -1
        self._is_overdue = False
        self._stopped.add(task)
        self._stop(error, None if everything else task)


def _here() -> Place:
    return place_of(meter.counted_frames()[0])
