"""Looking after a submission, in the process where its code runs: limits, and a fresh start."""

from __future__ import annotations

import contextlib
import functools
import gc
import os
from collections.abc import Callable
from pathlib import Path

from objectdraw.checking.plan import Quota, Story
from objectdraw.checking.player.leftovers import without_leftovers
from objectdraw.checking.player.streams import Printed, fresh_streams
from objectdraw.checking.processes.channel import Channel
from objectdraw.checking.sandbox.limits import Limits
from objectdraw.program.base import Program
from objectdraw.runtime.cores import wake_politely
from objectdraw.testing.driver.loader import fresh_imports
from objectdraw.testing.driver.monitor import (
    Session,
    account_of,
    at_each_launch,
    recording_in,
    steps_of,
    trace_of_account,
)
from objectdraw.testing.driver.program import VirtualProgram
from objectdraw.testing.errors import ProgramError
from objectdraw.testing.recording.recorder import Detail
from objectdraw.testing.repeatable import meter, seeding
from objectdraw.testing.repeatable.budget import Allowance


class Host:
    def __init__(self, quota: Quota, work: Path, labs_files: str, channel: Channel) -> None:
        self._work = work
        self.printed = Printed()
        self._allowance = Allowance.current = Allowance(quota.cpu_seconds)
        self._apps: list[Session] = []  # Those of the check that is running.
        self._check = contextlib.ExitStack()
        meter.reviewers.append(self._allowance.review)
        on_spawn = functools.partial(channel.send, "spawned")
        self.limits = Limits(
            self._allowance, quota.backstop, quota.memory_mb, (labs_files,), on_spawn
        )
        gc.freeze()  # Nothing loaded so far is garbage, so the collector need not look at it.
        gc.set_threshold(10_000)  # Each launch makes a few thousand, which are then let go.
        gc.enable()
        wake_politely()

    @property
    def doubts(self) -> list[str]:
        return self._allowance.doubts

    def begin_check(self, on_overrun: Callable[[ProgramError], None], is_for_replays: bool) -> None:
        """Give the submission its modules afresh, and the same chance and time as ever."""
        self.limits.begin_check(on_overrun)
        self._allowance.doubts = []
        self._allowance.renew()
        self._apps = []
        self.printed.clear()
        os.chdir(self._work)
        self._check.enter_context(without_leftovers())
        self._check.enter_context(fresh_streams())
        self._check.enter_context(fresh_imports(self._work))
        self._check.enter_context(seeding.seeded(0))
        self._check.enter_context(at_each_launch(self._on_launch))
        if is_for_replays:
            self._check.enter_context(recording_in(Detail.FOR_REPLAYS))

    def end_check(self) -> None:
        self._check.close()

    def story(self) -> Story:
        if not self._apps:
            return Story(printed=self.printed.text)
        app = self._apps[-1]
        return Story(account_of(app), steps_of(app), self.printed.text, trace_of_account(app))

    def endless_loops(self) -> list[tuple[str, int, int]]:
        """Each one's file and line, and the steps that it now gets."""
        return [(*place, steps) for place, steps in self._allowance.endless_loops.items()]

    def was_uneventful(self) -> bool:
        """Has this check met no error, no hint and no printing?"""
        return not (self.printed.text or any(app.errors or app.hints for app in self._apps))

    def _on_launch(self, app: Session) -> None:
        self._apps.append(app)
        self._check.callback(app.stop)
        program = Program.current
        assert isinstance(program, VirtualProgram)
        program.cleanup.enter_context(without_leftovers())
        program.cleanup.enter_context(fresh_streams(program.typed))
