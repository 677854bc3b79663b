"""Asking Linux to make switching threads cheap. Elsewhere, or if it refuses, these do nothing.

Threads that take turns gain nothing from a second core, and lose time crossing to it.
"""

from __future__ import annotations

import contextlib
import os
import sys
import threading
from collections.abc import Iterator

_CORE_FIELD = 36  # In a thread's line of statistics, counting from after its name.


def wake_politely() -> None:
    """Have the calling thread woken only once its waker has gone to sleep.

    By default it runs at once, finds Python's global lock still held, and has to sleep again,
    which nearly doubles the cost of a switch.
    """
    if sys.platform == "linux":
        with contextlib.suppress(OSError):
            if os.sched_getscheduler(0) == os.SCHED_OTHER:
                os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))


def keep_on_last_core(thread: threading.Thread) -> None:
    if sys.platform == "linux" and thread.native_id:
        _confine(thread.native_id, {max(os.sched_getaffinity(os.getpid()))})


@contextlib.contextmanager
def staying_on_this_core() -> Iterator[None]:
    """Keep the calling thread where it is for now. Threads that it starts stay there for good."""
    with contextlib.ExitStack() as cleanup:
        if sys.platform == "linux":
            with contextlib.suppress(OSError), open("/proc/thread-self/stat", "rb") as statistics:
                core = int(statistics.read().rpartition(b")")[2].split()[_CORE_FIELD])
                thread = threading.get_native_id()
                cleanup.callback(_confine, thread, os.sched_getaffinity(thread))
                _confine(thread, {core})
        yield


def _confine(native_id: int, cores: set[int]) -> None:
    if sys.platform == "linux":
        with contextlib.suppress(OSError):
            os.sched_setaffinity(native_id, cores)
