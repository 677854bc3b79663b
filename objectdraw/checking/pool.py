"""Keeping every core busy with a worker."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

from objectdraw.checking.process import WorkerProcess


@contextlib.contextmanager
def grading_pool() -> Iterator[ThreadPoolExecutor]:
    """A thread for each core, to mind a worker. An error or Ctrl-C stops them all promptly."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    pool = ThreadPoolExecutor(cores)
    try:
        yield pool
    except BaseException:
        WorkerProcess.interrupted.set()
        raise
    finally:
        pool.shutdown(cancel_futures=True)
        WorkerProcess.interrupted.clear()
