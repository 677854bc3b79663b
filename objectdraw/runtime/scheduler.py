"""Taking turns. One task runs until it pauses, then hands over to whichever is due next.

Tasks that are due at the same instant go first come, first served. The scheduler has no thread
of its own. Each task waits on its own lock, called its gate, and the task that gives up the turn
releases the next one's.
"""

from __future__ import annotations

import contextlib
import heapq
import itertools
import math
import threading
from collections.abc import Callable, Iterable, Iterator

from objectdraw.runtime import stopping
from objectdraw.runtime.clocks import MILLISECOND, Clock
from objectdraw.runtime.cores import wake_politely
from objectdraw.runtime.task import Task, current
from objectdraw.runtime.threads import start_thread

MOST_TASKS = 5000
_RECHECK_SECONDS = 0.05

# Polling (checking for a click, or reading the clock) takes no time at first. After that each poll
# takes a little, so that a loop that polls lets the virtual clock move on.
FREE_POLLS = 100
POLL_DELAY = MILLISECOND // 5


class Scheduler:
    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.tasks: dict[Task, None] = {}  # Those with a thread of ours, oldest first.
        self.running: Task | None = None
        self.turns = 0
        self.long_running: set[Task] = set()  # They would not pause, so others run beside them.
        self.is_at_breakpoint = False  # A turn may then last for minutes.
        self._lock = threading.Lock()
        self._queue: list[tuple[int, float, Task]] = []
        self._arrivals = itertools.count()
        self._leaving: list[threading.Thread] = []

    # What a task does to itself

    def pause(self, task: Task, delay: int) -> None:
        """Let the others run for `delay` nanoseconds."""
        if delay:
            task.polls = 0
        else:
            task.polls += 1
            delay = POLL_DELAY if task.polls > FREE_POLLS else 0
        with self._lock:
            if not task.stopped:
                due = task.due = self.clock.due_after(task.due, delay)
                is_next = self.running is task and (not self._queue or due < self._queue[0][0])
                if is_next and self.clock.reach(due):  # It need not hand the turn to itself.
                    self.turns += 1
                    return
                heapq.heappush(self._queue, (due, next(self._arrivals), task))
                self._give_up_turn(task)
        task.wait_for_turn()

    def note_poll(self, task: Task) -> None:
        """Like pause(0), but keeping the turn for as long as polls are free."""
        if task.polls < FREE_POLLS:
            task.polls += 1
        else:
            self.pause(task, 0)

    def wait(self, task: Task) -> None:
        """Let the others run until somebody wakes this task."""
        with self._lock:
            if task.woken and not task.stopped:
                task.woken = False
                return
            task.polls = 0
            task.waiting = not task.stopped
            self._give_up_turn(task)
        task.wait_for_turn()

    def stand_back(self, task: Task, until: int) -> None:
        """Queue behind everything that is or becomes due by then. The caller waits at its gate."""
        with self._lock:
            heapq.heappush(self._queue, (until, math.inf, task))
            self._give_up_turn(task)

    @contextlib.contextmanager
    def between_turns(self, task: Task) -> Iterator[None]:
        """Hold up all tasks once this turn ends, to see no half-done work. `task` stays queued."""
        running = self.running
        if running is task or (running and not running.awake):  # No turn is partway through.
            yield
            return
        guest = Task(self, task.name)
        try:
            with self._lock:
                heapq.heappush(self._queue, (0, -1, guest))
                if self.running is task:  # It was given the turn since the test above.
                    guest.gate.release()
                elif self.running is None:
                    self._hand_over()
            while not (self.is_at_breakpoint or guest.gate.acquire(timeout=_RECHECK_SECONDS)):
                pass
            yield
        finally:
            self.withdraw(guest)

    # What is done to a task

    def start(self, name: str, work: Callable[[], object]) -> Task:
        """Give some work a thread, and a first turn after those that are already due."""
        if len(self.tasks) >= MOST_TASKS:
            raise RuntimeError(
                f"{MOST_TASKS:,} active objects are running already, which is the limit.\n"
                "Is a loop starting new ones for ever, or do their run() methods never end?"
            )
        task = Task(self, name)
        task.waiting = True
        self.tasks[task] = None
        try:
            task.thread = start_thread(name, lambda: self._live(task, work))
        except RuntimeError:
            del self.tasks[task]
            raise
        self.wake(task)
        return task

    def wake(self, task: Task) -> None:
        with self._lock:
            if not task.waiting:
                task.woken = True
                return
            task.waiting = False
            task.due = self.clock.now()
            heapq.heappush(self._queue, (task.due, next(self._arrivals), task))
            if self.running is None:
                self._hand_over()

    def pass_over(self, task: Task) -> None:
        """Let the others go on while a task that will not pause runs alongside them."""
        with self._lock:
            if self.running is task:
                self.long_running.add(task)
                self._hand_over()

    def withdraw(self, task: Task) -> None:
        """Take a task out of the queue, because an exception has ended its wait."""
        with self._lock:
            self._dequeue({task})
            task.gate.acquire(blocking=False)
            self._give_up_turn(task)

    def stop(self, tasks: Iterable[Task]) -> None:
        """End some tasks, one at a time. The caller, if among them, ends at its next pause."""
        with self._lock:
            ends_by_itself = {task: task.stopped or not task.awake for task in tasks}
            for task in ends_by_itself:
                task.stopped = True
            self._dequeue(set(ends_by_itself))
        for task, patiently in ends_by_itself.items():
            if task is not current.task and task in self.tasks:
                task.unwind(patiently=patiently)
                self._finish(task)

    def join(self) -> None:
        """Wait for the threads of finished tasks to be gone."""
        for thread in list(self._leaving):
            thread.join()

    def next_due(self) -> int | None:
        with self._lock:
            return self._queue[0][0] if self._queue else None

    def start_due_turn(self) -> None:
        """For the timekeeper: if the turn is free and somebody's time has come, hand it over."""
        with self._lock:
            if self.running is None and self._queue and self.clock.reach(self._queue[0][0]):
                self._hand_over()

    # Inside

    def _live(self, task: Task, work: Callable[[], object]) -> None:
        wake_politely()
        current.task = task
        stopping.this_thread.stops = 0
        stopping.this_thread.on_giving_up = task.done.set
        try:
            try:
                task.thread_id = threading.get_ident()
                task.wait_for_turn()
                work()
            finally:
                task.thread_id = 0
        except stopping.ProgramStopped:
            pass
        finally:
            with self._lock:
                self._leaving = [thread for thread in self._leaving if thread.is_alive()]
                self._leaving += [task.thread] if task.thread else []
            self._finish(task)
            task.done.set()

    def _finish(self, task: Task) -> None:
        with self._lock:
            self.tasks.pop(task, None)
            if any(entry[2] is task for entry in self._queue):  # A RecursionError ended its pause.
                self._dequeue({task})
            self._give_up_turn(task)

    def _dequeue(self, tasks: set[Task]) -> None:
        self._queue[:] = sorted(entry for entry in self._queue if entry[2] not in tasks)
        for task in tasks:
            task.waiting = False

    def _give_up_turn(self, task: Task) -> None:
        if self.running is not task:
            self.long_running.discard(task)
            if self.running is not None:
                return
        self._hand_over()

    def _hand_over(self) -> None:
        queue = self._queue
        if queue and self.clock.reach(queue[0][0]):
            self.turns += 1
            task = self.running = heapq.heappop(queue)[2]
            task.gate.release()
        else:
            self.running = None
            self.clock.note_idle()
