"""A submission as the checker has it: a player, which is replaced whenever it is spoiled."""

from __future__ import annotations

import contextlib
import itertools
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, ClassVar

from objectdraw.checking.checker.launches import Answers, Launch
from objectdraw.checking.checker.remote_app import RemoteApp
from objectdraw.checking.folders import last_change_in
from objectdraw.checking.plan import Plan, Quota, Story
from objectdraw.checking.sandbox.limits import MOST_FILES, MOST_PROCESSES
from objectdraw.checking.sandbox.mechanisms import from_text
from objectdraw.checking.wire.connection import Connection, LabMistake
from objectdraw.coaching.blame import stack
from objectdraw.testing.errors import as_trace
from objectdraw.testing.repeatable.budget import TIMED


class Submission:
    current: ClassVar[Submission | None] = None

    def __init__(self, checks: Path, plan: Plan) -> None:
        self.folder = Path(plan.work)
        self.arena = Path(plan.arena)  # The player's scratch folder.
        self.doubts: list[str] = []  # About the check that is running.
        self.apps: list[RemoteApp] = []  # Those that it has launched.
        self.at_end_of_check = contextlib.ExitStack()
        self._answers: Answers = {}  # What earlier checks' launches were told.
        self._checks = checks
        self._plan = plan
        self._quota = Quota(*plan.quota)
        self._last_change = last_change_in(self.arena, MOST_FILES)
        self._connection: Connection | None = None
        self._is_in_use = False  # By the check that is running.
        Submission.current = self

    @classmethod
    def now(cls) -> Submission:
        if cls.current is None:
            raise LabMistake("The student's code can be reached only from a check or a fixture.")
        return cls.current

    def player(self) -> Connection:
        """The player, ready for this check, with the program that it launched last."""
        return self.apps[-1].launch.start() if self.apps else self._ready_player()

    def start_player(self, slowdown: float = 1) -> Connection:
        """The backstop is stretched for a player whose steps are known to be slow."""
        plan, quota = self._plan, self._quota._replace(backstop=self._quota.backstop * slowdown)
        return Connection(from_text(plan.sandbox), self.arena, quota, self.folder, plan.patience)

    def launch(self, program: object, options: dict[str, Any]) -> RemoteApp:
        launch = Launch(program, options, self._player_for, self._answers, self._is_untouched)
        self.apps.append(RemoteApp(launch, self._origin(), is_for_replays=self._plan.replays))
        return self.apps[-1]

    def endless_loops(self) -> object:
        """Those that the player has met, for another player to know of."""
        with contextlib.suppress(Exception):  # The player may be gone, or may talk nonsense.
            if self._connection is not None:
                return self.player().ask("endless_loops")
        return []

    def doubt(self, reason: str) -> None:
        """Ask for a person to look at the check that is running."""
        if reason not in self.doubts:
            self.doubts.append(reason)

    @contextlib.contextmanager
    def checking(self) -> Iterator[None]:
        self.doubts, self.apps = [], []
        os.chdir(self.folder)
        try:
            with self.at_end_of_check:
                yield
        finally:
            for app in self.apps:
                app.finish_film()
                app.launch.is_over = True
            if self._is_in_use:
                self._end_check(self._ready_player())
            self._is_in_use = False

    def story(self) -> Story:
        with contextlib.suppress(Exception):  # The player may be gone, or may talk nonsense.
            if self._is_in_use or self.apps:
                account, steps, printed, trace = self.player().ask("story")
                return Story(str(account), str(steps), str(printed), as_trace(trace))
        return Story()

    def close(self) -> None:
        if self._connection is not None:
            self._connection.child.end()
            self._connection = None

    def _ready_player(self) -> Connection:
        """It is started when a check first needs it."""
        if self._connection is None:
            self._connection = self.start_player()
        if not self._is_in_use:
            self._is_in_use = True
            self._connection.doubts = self.doubts
            self._connection.child.processes_left = MOST_PROCESSES
            self._connection.forget_handles()
            self._connection.ask("begin_check", self._plan.replays)
        return self._connection

    def _player_for(self, launch: Launch) -> Connection:
        """A player runs one program at a time, so a shared run that is over may need another."""
        if all(app.launch is not launch for app in self.apps[:-1]):
            return self._ready_player()
        spare = self.start_player()
        self.at_end_of_check.callback(spare.child.end)
        spare.ask("begin_check", self._plan.replays)
        return spare

    def _is_untouched(self) -> bool:
        """Once a file is written, or a check holds the program's objects, a run may differ."""
        if self._is_in_use and self._ready_player().has_given_handles:
            return False
        return last_change_in(self.arena, MOST_FILES) == self._last_change

    def _origin(self) -> list[str]:
        """The lab's functions that led to this call, out to a check or a fixture."""
        codes, checks = (frame.f_code for frame in stack(sys._getframe())), str(self._checks)
        called = itertools.dropwhile(lambda code: not code.co_filename.startswith(checks), codes)
        ours = itertools.takewhile(lambda code: code.co_filename.startswith(checks), called)
        # Whether a comprehension is a function depends on the version of Python.
        return [code.co_name for code in ours if not code.co_name.startswith("<")]

    def _share_runs(self, player: Connection) -> None:
        """Only clean ones, as printing and endless loops bear on more than their own run."""
        is_same = last_change_in(self.arena, MOST_FILES) == self._last_change
        if is_same and not self.doubts and player.ask("was_uneventful") is True:
            for app in self.apps:
                app.launch.add_to(self._answers)

    def _end_check(self, player: Connection) -> None:
        is_spoiled = True
        with contextlib.suppress(Exception):
            if self.apps:
                self._share_runs(player)
            is_spoiled = player.ask("end_check") is not False
        if player.lost and TIMED in self.doubts:  # The rest need not wait as long.
            self._quota = self._quota._replace(backstop=self._quota.cpu_seconds)
        if is_spoiled or player.child.has_children:
            self.close()
