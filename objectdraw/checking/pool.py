"""Checkers as the grader sees them, and keeping every core busy with one."""

from __future__ import annotations

import contextlib
import math
import os
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import asdict
from pathlib import Path
from time import monotonic
from typing import Any, TypeVar

from objectdraw.checking.errors import GraderFault
from objectdraw.checking.folders import scratch_folder
from objectdraw.checking.plan import Plan
from objectdraw.checking.processes.child import Child
from objectdraw.checking.results import Check
from objectdraw.checking.sandbox.base import Sandbox
from objectdraw.checking.sandbox.mechanisms import as_text
from objectdraw.checking.settings import Settings

Result = TypeVar("Result")

_LOOK_SECONDS = 0.1

# Within keeping_checkers: the idle ones, by the path of their lab's checks, or None for no lab yet.
_spare: defaultdict[Path | None, list[Checker]] | None = None


class Checker:
    """A process that runs checker/main.py. No student's code runs in it, so it can be reused."""

    def __init__(self) -> None:
        with contextlib.ExitStack() as cleanup:
            scratch = cleanup.enter_context(scratch_folder())
            for folder in ("work", "temp"):
                (scratch / folder).mkdir()
            self.child = Child("checker.main", scratch)
            self._cleanup = cleanup.pop_all()
        self.is_idle = False
        self._checks: dict[str, Check] = {}

    def load(self, lab: Settings, sandbox: Sandbox | None) -> Checker:
        """Give it its lab, and have it get ready to run players in a sandbox if that is known."""
        self._lab = lab
        # A checker times its player out after that long, so we must wait longer for the checker.
        self._patience_seconds = 2 * lab.patience_seconds
        told = {"checks": str(lab.checks), "values": repr(lab.values)}
        self.child.send(**told, sandbox=sandbox and as_text(sandbox))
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

    def events(self, plan: Plan, deadline: float = math.inf) -> Iterator[dict[str, Any]]:
        """Have it check one submission."""
        self.checks()
        self.is_idle = False
        self.child.send(**asdict(plan))
        while event := self.child.receive(min(self._patience_seconds, deadline - monotonic())):
            if event["event"] == "finished":
                self.is_idle = True
                return
            yield event

    def close(self) -> None:
        self.is_idle = False
        self.child.end()
        self._cleanup.close()


@contextlib.contextmanager
def checker_for(lab: Settings, sandbox: Sandbox | None = None) -> Iterator[Checker]:
    try:
        checker = (_spare[lab.checks] if _spare else []).pop()
    except IndexError:
        checker = Checker().load(lab, sandbox)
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
        _spare[None].append(Checker())


def assign_checkers(lab: Settings, sandbox: Sandbox) -> None:
    """Give a lab to any that start_checkers started."""
    while _spare and _spare[None]:
        checker = _spare[None].pop()
        _spare[lab.checks].append(checker)  # First, so that it is ended even after a Ctrl-C.
        checker.load(lab, sandbox)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Pool(ThreadPoolExecutor):
    def map(self, fn: Callable[..., Result], *items: Any, **unused: Any) -> Iterator[Result]:
        """It waits a little at a time, since on Windows Ctrl-C does not interrupt a wait."""
        futures = deque(self.submit(fn, *each) for each in zip(*items, strict=True))
        while futures:
            if wait([futures[0]], _LOOK_SECONDS).done:
                yield futures.popleft().result()


@contextlib.contextmanager
def grading_pool() -> Iterator[ThreadPoolExecutor]:
    """A thread for each core, to mind a checker. An error or Ctrl-C stops them all promptly."""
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
