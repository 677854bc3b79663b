"""Running the checks on one submission, and telling the grader how each came out."""

from __future__ import annotations

import contextlib
import functools
import os
import sys
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from types import FrameType
from typing import Any

import pytest

from objectdraw.checking.checker import student
from objectdraw.checking.checker.faults import Fault, Faults
from objectdraw.checking.checker.messages import Verdicts
from objectdraw.checking.checker.submission import Apart
from objectdraw.checking.player.host import Host
from objectdraw.checking.processes.channel import Channel
from objectdraw.checking.replays.judged import Judged, judged_in
from objectdraw.checking.results import Check
from objectdraw.checking.stage import Stage
from objectdraw.checking.together import Together
from objectdraw.testing import ProgramError
from objectdraw.testing.repeatable.budget import TIMED

Calls = list[tuple[FrameType, int]]  # Each frame with its line, outermost first.


class Marking:
    """`needs` has, for each check, the earlier ones that must have passed."""

    def __init__(
        self, plan: dict[str, Any], channel: Channel, needs: dict[str, list[Check]]
    ) -> None:
        checks, work = Path(plan["checks"]), Path(plan["work"])
        self._plan = plan
        self._channel = channel
        self._needs = needs
        self._faults = Faults(checks, work, plan["submit"])
        self._verdicts = Verdicts(checks, [work, Path(plan["arena"], "work")], self._faults)
        self._failed: set[str] = set(plan["failed"])
        self._result: dict[str, Any] = {}
        self._doubts: list[str] = []
        self._failure = ""  # The running check's error, in words.
        self._to_film: dict[str, list[str]] = {}  # Checks that fail alike share one replay.
        self._failed_at: Calls = []  # Where the running check failed, unless the program crashed.
        self._calls: dict[str, Calls] = {}  # The same for each check that is to be filmed.
        self._judged: Judged | None = None  # None until filming begins.
        self._stage: Stage
        if plan["format"] == 1:
            self._stage = Together(Host(plan, work, f"{checks}{os.sep}", channel))
        else:
            self._stage = Apart(plan)
            student.redirect_imports(work, plan["submit"])

    def run(self, items: dict[str, pytest.Function]) -> None:
        names: list[str] = self._plan["pending"]
        with contextlib.closing(self._stage):
            if self._plan["is_model"]:
                for name in names:
                    self._film([name], items[name], self._stage.films)
                return
            for name, following in zip(names, [*names[1:], ""], strict=True):
                self._mark(name, items[name], items.get(following))
                if self._stage.is_spoiled():
                    self._put_fixtures_away(items[name])
                    break
            # Filming comes after every verdict, so that it can affect none.
            for alike in self._to_film.values():
                if not self._retake(alike):
                    self._film(alike, items[alike[0]], self._replay)

    def award(self, fraction: float, message: str = "") -> None:
        share = max(0, min(fraction, 1))
        self._result |= {"share": share, "message": self._verdicts.tidy(message)}
        caller = sys._getframe(1)
        self._note_judging([(caller, caller.f_lineno)])

    def flag(self, reason: str) -> None:
        if reason not in self._doubts:
            self._doubts.append(reason)

    def note_success(self) -> None:
        self._result.setdefault("share", 1)

    def note_failure(self, error: BaseException) -> None:
        if "is_our_fault" in self._result:  # The first error is the one that counts.
            return
        if not isinstance(error, ProgramError):
            self._failed_at = list(traceback.walk_tb(error.__traceback__))
            self._note_judging(self._failed_at)
        fault = self._faults.of(error)
        if fault is Fault.UNCLEAR:
            where = self._verdicts.where_in_lab(error)
            self.flag(
                f"The {type(error).__name__} at {where} may be the lab's fault or the work's."
            )
        if reason := getattr(error, "doubt", "") if isinstance(error, AssertionError) else "":
            self.flag(reason)
        message = self._verdicts.describe(error, fault, self._stage.story())
        self._failure = self._verdicts.headline(error)
        self._result = {"share": 0, "message": message, "is_our_fault": fault is Fault.LAB}

    def _mark(self, name: str, item: pytest.Item, following: pytest.Item | None) -> None:
        self._channel.send("began", id=name)
        if self._plan["format"] == 1:
            self._channel.receive()  # The grader has begun a new count of our processes.
        unmet = [check for check in self._needs[name] if check.id in self._failed]
        if unmet:  # Skipped by pytest, so that the fixtures of earlier checks are put away.
            reason = f"first get this to pass: {unmet[0].title}"
            item.add_marker(pytest.mark.skip(reason=reason))
        elif self._failed and self._plan["stops_early"]:
            item.add_marker(pytest.mark.skip(reason="an earlier check has lost a point"))
        with self._checking(functools.partial(self._overrun, name)):
            item.ihook.pytest_runtest_protocol(item=item, nextitem=following)
        doubts = [self._verdicts.tidy(each) for each in self._doubts]
        self._channel.send("ended", id=name, doubts=doubts, **self._result)
        if self._result.get("share") != 1:
            self._failed.add(name)
            # It may have used a run that an earlier check launched.
            if self._plan["replays"] and not unmet and self._stage.has_seen_a_window():
                self._to_film.setdefault(self._failure or name, []).append(name)
                self._calls[name] = self._failed_at

    def _retake(self, names: list[str]) -> bool:
        """Film only the launch that was judged, if nothing else in the check can bear on it."""
        judged = self._judged_in(self._calls[names[0]])
        if not self._stage.can_retake(judged.app):
            return False
        self._stage.start_filming()
        footage = None
        # The player may be gone, or may talk nonsense.
        with self._checking(lambda reason: self._channel.leave()), contextlib.suppress(Exception):
            footage = judged.mark(self._stage.retake(judged.app, judged.moment))
        self._channel.send("filmed", id=names[0], alike=names[1:], footage=footage)
        return True

    def _film(self, names: list[str], item: pytest.Item, take: Callable[[], object]) -> None:
        """With no next check no fixture is kept, so each check launches all that it looks at."""
        self._stage.start_filming()
        self._judged, footage = Judged(), None
        with self._checking(lambda reason: self._channel.leave()):
            item.ihook.pytest_runtest_protocol(item=item, nextitem=None)
            with contextlib.suppress(Exception):  # The player may be gone, or may talk nonsense.
                footage = take()
        self._channel.send("filmed", id=names[0], alike=names[1:], footage=footage)

    def _replay(self) -> object:
        judged = self._judged or Judged()
        return judged.mark(self._stage.replay(judged.app, judged.moment))

    def _note_judging(self, calls: Calls) -> None:
        if self._judged is not None:
            self._judged = self._judged_in(calls)

    def _judged_in(self, calls: Calls) -> Judged:
        is_ours = self._faults.is_in_checks
        return judged_in([call for call in calls if is_ours(call[0].f_code.co_filename)])

    def _put_fixtures_away(self, item: pytest.Item) -> None:
        if self._to_film:
            with self._checking(lambda reason: self._channel.leave()):
                item.ihook.pytest_runtest_teardown(item=item, nextitem=None)

    @contextlib.contextmanager
    def _checking(self, on_overrun: Callable[[str], None]) -> Iterator[None]:
        self._result, self._failure, self._failed_at = {}, "", []
        with self._stage.checking(on_overrun) as self._doubts:
            if prelude := self._plan["prelude"]:
                self._run_prelude(prelude)
            yield

    def _run_prelude(self, code: str) -> None:
        if isinstance(self._stage, Apart):
            self._stage.player().ask("load", "objectdraw_prelude", code)
        else:
            exec(code, {})

    def _overrun(self, name: str, reason: str) -> None:
        message = self._verdicts.tidy(reason)
        self._channel.send("ended", id=name, share=0, message=message, doubts=[TIMED])
        self._channel.leave()
