"""The processes that run checks, and keeping every core busy with one.

A *worker* is any process that runs checks. For a format 2 lab it is a *checker*: the student's code
runs in a further process, the *player*, so the checker can be trusted and used again.
"""

from __future__ import annotations

import contextlib
import os
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from typing import Any, TypeVar

from objectdraw.checking.errors import GraderFault
from objectdraw.checking.folders import scratch_folder
from objectdraw.checking.processes.child import Child
from objectdraw.checking.results import Check
from objectdraw.checking.sandbox import base as sandbox
from objectdraw.checking.settings import Settings

Result = TypeVar("Result")

_LOOK_SECONDS = 0.1

# Within keeping_checkers: the idle ones, by the path of their lab's checks, or None for no lab yet.
_spare: defaultdict[Path | None, list[Worker]] | None = None


class Worker:
    """A process that runs worker.py."""

    def __init__(self, command: sandbox.Command, scratch: Path, *, is_trusted: bool) -> None:
        self.child = Child("checker.main", command, scratch, is_trusted=is_trusted)
        self.cleanup = contextlib.ExitStack()
        self.is_idle = False
        self._is_trusted = is_trusted
        self._checks: dict[str, Check] = {}

    def load(self, lab: Settings, *, encloses: bool = False) -> Worker:
        """Give it its lab. `encloses` has it get ready to run players under bubblewrap."""
        self._lab = lab
        # A checker times its player out after that long, so we must wait longer for the checker.
        self._patience_seconds = lab.patience_seconds * (2 if self._is_trusted else 1)
        told = {"checks": str(lab.checks), "format": lab.format, "values": repr(lab.values)}
        self.child.send(**told, encloses=encloses)
        return self

    def checks(self) -> dict[str, Check]:
        if not self._checks:
            event = self.child.receive(self._patience_seconds) or {}
            if "checks" not in event:
                last_words = "\n".join(self.child.last_words)
                raise GraderFault(event.get("reason", f"The checks did not start:\n{last_words}"))
            for check in event["checks"]:
                check["hidden"] = self._lab.is_hidden(check["id"])
                self._checks[check["id"]] = Check(**check)
            self.is_idle = True
        return self._checks

    def events(self, plan: dict[str, Any]) -> Iterator[dict[str, Any]]:
        """Have it check one submission."""
        self.checks()
        self.is_idle = False
        self.child.send(**plan)
        while event := self.child.receive(self._patience_seconds):
            if event["event"] == "finished":
                self.is_idle = self._lab.format > 1  # Else a student's code has run in it.
                return
            yield event

    def close(self) -> None:
        self.is_idle = False
        self.child.end()
        self.cleanup.close()


@contextlib.contextmanager
def checker_for(lab: Settings, *, encloses: bool = False) -> Iterator[Worker]:
    """A worker that no student's code runs in."""
    try:
        checker = (_spare[lab.checks] if _spare else []).pop()
    except IndexError:
        checker = _start_checker().load(lab, encloses=encloses)
    try:
        yield checker
    finally:
        # Checks that lie outside the lab are a temporary copy, re-saved as UTF-8 for this student.
        if checker.is_idle and _spare is not None and lab.checks.is_relative_to(lab.folder):
            _spare[lab.checks].append(checker)
        else:
            checker.close()


@contextlib.contextmanager
def keeping_checkers() -> Iterator[None]:
    """Within this, a checker that is done with one student is kept for the next."""
    global _spare
    if _spare is not None:
        yield
        return
    spare = _spare = defaultdict(list)
    try:
        yield
    finally:
        _spare = None
        for checker in (each for kept in spare.values() for each in kept):
            checker.close()


def start_checkers(count: int) -> None:
    """While checkers are being kept, have some import pytest before their lab is even read."""
    assert _spare is not None
    for _ in range(min(count, _cores())):
        _spare[None].append(_start_checker())


def assign_checkers(lab: Settings) -> None:
    """Give a lab to those that start_checkers started."""
    assert _spare is not None
    while _spare[None]:
        checker = _spare[None].pop()
        if lab.format == 1:  # Each of its students has a worker of their own.
            checker.close()
        else:
            _spare[lab.checks].append(checker)  # First, so that it is ended even after a Ctrl-C.
            checker.load(lab, encloses=sandbox.bubblewrap_works())


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _start_checker() -> Worker:
    with contextlib.ExitStack() as cleanup:
        scratch = cleanup.enter_context(scratch_folder())
        for folder in ("work", "temp"):
            (scratch / folder).mkdir()
        checker = Worker(sandbox.plain(scratch), scratch, is_trusted=True)
        checker.cleanup = cleanup.pop_all()
    return checker


class _Pool(ThreadPoolExecutor):
    def map(self, fn: Callable[..., Result], *items: Any, **unused: Any) -> Iterator[Result]:
        """It waits a little at a time, since on Windows Ctrl-C does not interrupt a wait."""
        futures = deque(self.submit(fn, *each) for each in zip(*items, strict=True))
        while futures:
            if wait([futures[0]], _LOOK_SECONDS).done:
                yield futures.popleft().result()


@contextlib.contextmanager
def grading_pool() -> Iterator[ThreadPoolExecutor]:
    """A thread for each core, to mind a worker. An error or Ctrl-C stops them all promptly."""
    pool = _Pool(_cores())
    with keeping_checkers():
        try:
            yield pool
        except BaseException:
            Child.interrupted.set()
            raise
        finally:
            pool.shutdown(cancel_futures=True)
            Child.interrupted.clear()
