"""Running the checks on one submission, and telling the grader how each came out."""

from __future__ import annotations

import contextlib
import sys
import traceback
from collections.abc import Callable, Iterator
from dataclasses import asdict
from pathlib import Path
from types import FrameType

import pytest

from objectdraw.checking.checker import student
from objectdraw.checking.checker.messages import Messages, is_crash, is_labs_fault
from objectdraw.checking.checker.submission import Submission
from objectdraw.checking.plan import Plan, Verdict
from objectdraw.checking.processes.channel import Channel
from objectdraw.checking.replays.judged import Judged, judged_in
from objectdraw.checking.results import Check
from objectdraw.testing import ProgramError

Calls = list[tuple[FrameType, int]]  # Each frame with its line, outermost first.


class Examination:
    """`needs` has, for each check, the earlier ones that must have passed."""

    def __init__(
        self, checks: Path, plan: Plan, channel: Channel, needs: dict[str, list[Check]]
    ) -> None:
        self._plan = plan
        self._channel = channel
        self._needs = needs
        self._messages = Messages(checks, [Path(plan.work), Path(plan.arena, "work")])
        self._submission = Submission(checks, plan)
        self._failed = set(plan.failed)
        self._verdict: Verdict | None = None  # The running check's.
        self._failure = ""  # The running check's error, in words.
        self._to_film: dict[str, list[str]] = {}  # Checks that fail alike share one replay.
        self._failed_at: Calls = []  # Where the running check failed, unless the program crashed.
        self._calls: dict[str, Calls] = {}  # The same for each check that is to be filmed.
        self._judged: Judged | None = None  # None until filming begins.
        student.redirect_imports(Path(plan.work), plan.submit)

    def run(self, items: dict[str, pytest.Function]) -> None:
        names = self._plan.pending
        with contextlib.closing(self._submission):
            if self._plan.is_model:
                for name in names:
                    self._film([name], items[name], self._submission.films)
                return
            for name, following in zip(names, [*names[1:], ""], strict=True):
                self._check(name, items[name], items.get(following))
            # Filming comes after every verdict, so that it can affect none.
            for alike in self._to_film.values():
                if not self._retake(alike):
                    self._film(alike, items[alike[0]], self._replay)

    def award(self, fraction: float, message: str = "") -> None:
        self._verdict = Verdict(max(0, min(fraction, 1)), self._messages.tidy(message))
        caller = sys._getframe(1)
        self._note_judging([(caller, caller.f_lineno)])

    def flag(self, reason: str) -> None:
        self._submission.doubt(reason)

    def note_success(self) -> None:
        self._verdict = self._verdict or Verdict(1)

    def note_failure(self, error: BaseException) -> None:
        if self._failure:  # The first error is the one that counts.
            return
        if not isinstance(error, ProgramError):
            self._failed_at = list(traceback.walk_tb(error.__traceback__))
            self._note_judging(self._failed_at)
        if doubt := self._messages.doubt_about(error):
            self.flag(doubt)
        self._failure = self._messages.headline(error)
        message = self._messages.describe(error, self._submission.story())
        self._verdict = Verdict(0, message, is_labs_fault(error), crashed=is_crash(error))

    def _check(self, name: str, item: pytest.Item, following: pytest.Item | None) -> None:
        self._channel.send("began", id=name)
        unmet = [check for check in self._needs[name] if check.id in self._failed]
        if unmet:  # Skipped by pytest, so that the fixtures of earlier checks are put away.
            reason = f"first get this to pass: {unmet[0].title}"
            item.add_marker(pytest.mark.skip(reason=reason))
        elif self._failed and self._plan.stops_early:
            item.add_marker(pytest.mark.skip(reason="an earlier check has lost a point"))
        with self._checking():
            item.ihook.pytest_runtest_protocol(item=item, nextitem=following)
        assert self._verdict is not None, "pytest did not run this check."
        self._verdict.doubts = [self._messages.tidy(each) for each in self._submission.doubts]
        self._channel.send("ended", id=name, verdict=asdict(self._verdict))
        if self._verdict.share != 1:
            self._failed.add(name)
            # It may have used a run that an earlier check launched.
            if self._plan.replays and not unmet and self._submission.has_seen_a_window:
                self._to_film.setdefault(self._failure or name, []).append(name)
                self._calls[name] = self._failed_at

    def _retake(self, names: list[str]) -> bool:
        """Film only the launch that was judged, if nothing else in the check can bear on it."""
        judged = self._judged_in(self._calls[names[0]])
        if not self._submission.can_retake(judged.app):
            return False
        self._submission.start_filming()
        footage = None
        with self._checking(), contextlib.suppress(Exception):  # The player may talk nonsense.
            footage = judged.mark(self._submission.retake(judged.app, judged.moment))
        self._channel.send("filmed", id=names[0], alike=names[1:], footage=footage)
        return True

    def _film(self, names: list[str], item: pytest.Item, take: Callable[[], object]) -> None:
        """With no next check no fixture is kept, so each check launches all that it looks at."""
        self._submission.start_filming()
        self._judged, footage = Judged(), None
        with self._checking():
            item.ihook.pytest_runtest_protocol(item=item, nextitem=None)
            with contextlib.suppress(Exception):  # The player may be gone, or may talk nonsense.
                footage = take()
        self._channel.send("filmed", id=names[0], alike=names[1:], footage=footage)

    def _replay(self) -> object:
        judged = self._judged or Judged()
        return judged.mark(self._submission.replay(judged.app, judged.moment))

    def _note_judging(self, calls: Calls) -> None:
        if self._judged is not None:
            self._judged = self._judged_in(calls)

    def _judged_in(self, calls: Calls) -> Judged:
        is_ours = self._messages.is_in_checks
        return judged_in([call for call in calls if is_ours(call[0].f_code.co_filename)])

    @contextlib.contextmanager
    def _checking(self) -> Iterator[None]:
        self._verdict, self._failure, self._failed_at = None, "", []
        with self._submission.checking():
            if self._plan.prelude:
                self._submission.player().ask("load", "objectdraw_prelude", self._plan.prelude)
            yield
