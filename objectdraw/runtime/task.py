"""A task: one thread's place in the scheduler."""

from __future__ import annotations

import contextlib
import threading
from typing import TYPE_CHECKING

from objectdraw.runtime.stopping import interrupt, raise_stop

if TYPE_CHECKING:
    from objectdraw.runtime.scheduler import Scheduler

_WAIT_SECONDS = 0.005
_PATIENT_WAITS = 50
_MOST_INTERRUPTIONS = 100


class Task:
    """An active object, the event handlers, or a script. It runs when its gate is opened."""

    def __init__(self, scheduler: Scheduler, name: str) -> None:
        self.scheduler = scheduler
        self.name = name
        self.gate = threading.Lock()  # Released when it is this task's turn.
        self.gate.acquire()
        self.done = threading.Event()
        self.thread: threading.Thread | None = None
        self.thread_id = 0  # Zero whenever the thread is not in the program's own code.
        self.due = 0  # When its latest turn was due.
        self.polls = 0  # How often it has polled since it last really paused.
        self.awake = False  # Its thread is running, and not waiting at the gate.
        self.waiting = False  # For an event, rather than for a time.
        self.woken = False  # An event came before it began to wait.
        self.stopped = False

    def wait_for_turn(self) -> None:
        self.awake = False
        if not self.stopped:
            self.gate.acquire()
        self.awake = True
        if self.stopped:
            raise_stop()

    def unwind(self, *, patiently: bool) -> None:
        """Get this stopped task's thread to finish, from another thread."""
        with contextlib.suppress(RuntimeError):  # The gate may be open already.
            self.gate.release()
        # Many short waits, not one long one, so that a stall of the whole process uses up only one.
        if patiently and any(self.done.wait(_WAIT_SECONDS) for _ in range(_PATIENT_WAITS)):
            return
        # A thread that is blocked outside Python never notices, so we do not try for ever.
        for _ in range(_MOST_INTERRUPTIONS):
            if thread_id := self.thread_id:
                interrupt(thread_id)
            if self.done.wait(_WAIT_SECONDS):
                return


class _Current(threading.local):
    task: Task | None = None


current = _Current()
