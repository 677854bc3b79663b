"""A queue that a task can wait on while the other tasks run."""

from __future__ import annotations

import threading
from collections import deque
from typing import Generic, TypeVar

from objectdraw.runtime.task import Task, current

Item = TypeVar("Item")


class Mailbox(Generic[Item]):
    """Any thread may put items in. None is lost, and they come out in order."""

    def __init__(self) -> None:
        self.items: deque[Item] = deque()
        self.closed = False
        self.readers: list[Task] = []

    def put(self, item: Item) -> None:
        self.items.append(item)
        self._wake_readers()

    def close(self) -> None:
        self.closed = True
        self._wake_readers()

    def get(self) -> Item | None:
        """Wait for the next item. Returns None once the mailbox is closed and empty."""
        while not self.items:
            if self.closed:
                return None
            self._wait()
        return self.items.popleft()

    def poll(self) -> Item | None:
        """Give the others a turn, then return the next item, or None if there is none."""
        if task := current.task:
            task.scheduler.pause(task, 0)
        return self.items.popleft() if self.items else None

    def _wait(self) -> None:
        task = current.task
        if task is None:  # A thread of the program's own, which takes no turns.
            threading.Event().wait(0.01)
            return
        self.readers.append(task)
        try:
            if not self.items and not self.closed:
                task.scheduler.wait(task)
        finally:
            self.readers.remove(task)

    def _wake_readers(self) -> None:
        for task in list(self.readers):
            task.scheduler.wake(task)
