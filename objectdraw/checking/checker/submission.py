"""A submission as the checker has it: a player, which is replaced whenever it is spoiled."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, ClassVar, TypeVar
from weakref import WeakKeyDictionary

from objectdraw.checking.folders import last_change_in
from objectdraw.checking.plan import Plan, Quota, Story
from objectdraw.checking.replays.retakes import Launch, origin_in
from objectdraw.checking.sandbox.limits import MOST_FILES, MOST_PROCESSES
from objectdraw.checking.sandbox.mechanisms import from_text
from objectdraw.checking.wire.connection import Connection, LabMistake
from objectdraw.testing.repeatable.budget import TIMED

App = TypeVar("App")


class Submission:
    current: ClassVar[Submission | None] = None

    def __init__(self, checks: Path, plan: Plan) -> None:
        self.folder = Path(plan.work)
        self.arena = Path(plan.arena)  # The player's scratch folder.
        self.doubts: list[str] = []  # About the check that is running.
        self.has_seen_a_window = False
        self.at_end_of_check = contextlib.ExitStack()
        self._launches: WeakKeyDictionary[object, Launch] = WeakKeyDictionary()  # By app.
        self._handles: dict[object, object] = {}  # The player's App for each of this check's.
        self._checks = checks
        self._plan = plan
        self._quota = Quota(*plan.quota)
        self._last_change = last_change_in(self.arena, MOST_FILES)
        self._connection: Connection | None = None
        self._is_in_use = False  # By the check that is running.
        self._is_filming = False
        Submission.current = self

    @classmethod
    def now(cls) -> Submission:
        if cls.current is None:
            raise LabMistake("The student's code can be reached only from a check or a fixture.")
        return cls.current

    def player(self) -> Connection:
        """The player, ready for this check. It is started when a check first needs it."""
        if self._connection is None:
            self._connection = self.start_player()
        if not self._is_in_use:
            self._is_in_use = True
            self._connection.doubts = self.doubts
            self._connection.child.processes_left = MOST_PROCESSES
            self._connection.forget_handles()
            self._connection.ask("begin_check", self._is_filming)
        return self._connection

    def start_player(self, slowdown: float = 1) -> Connection:
        """The backstop is stretched for a player whose steps are known to be slow."""
        plan, quota = self._plan, self._quota._replace(backstop=self._quota.backstop * slowdown)
        return Connection(from_text(plan.sandbox), self.arena, quota, self.folder, plan.patience)

    def launch(
        self,
        program: object,
        options: dict[str, Any],
        wrap: Callable[[Connection, object, Launch], App],
    ) -> App:
        """Start a program in the player. `wrap` makes the check's app from the player's."""
        player, origin = self.player(), origin_in(str(self._checks))
        number = sum(self._launches[app].origin == origin for app in self._handles)
        launch = Launch(program, options, origin, number)
        handle = launch.start(player, is_filming=self._is_filming)
        app = wrap(player, handle, launch)
        self._handles[app], self._launches[app] = handle, launch
        return app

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
        self.doubts, self._handles = [], {}
        os.chdir(self.folder)
        try:
            with self.at_end_of_check:
                yield
        finally:
            if self._is_in_use:
                self._end_check(self.player())
            self._is_in_use = False

    def story(self) -> Story:
        with contextlib.suppress(Exception):  # The player may be gone, or may talk nonsense.
            if self._is_in_use:
                return Story(*map(str, self.player().ask("story")))
        return Story()

    def start_filming(self) -> None:
        self._is_filming = True

    def replay(self, app: object, moment: float | None) -> Any:
        return self.player().ask("replay", self._handles.get(app), moment)

    def can_retake(self, app: object) -> bool:
        if app not in self._launches or not self._launches[app].is_repeatable:
            return False
        # Once a file has been written, a launch may depend on those before it.
        return last_change_in(self.arena, MOST_FILES) == self._last_change

    def retake(self, app: object, moment: float | None) -> Any:
        return self._launches[app].retake(self.player(), moment)

    def films(self) -> Any:
        return self.player().ask("films")

    def close(self) -> None:
        if self._connection is not None:
            self._connection.child.end()
            self._connection = None

    def _end_check(self, player: Connection) -> None:
        is_spoiled = True
        with contextlib.suppress(Exception):
            if not self.has_seen_a_window:
                self.has_seen_a_window = player.ask("opened_a_window") is True
            is_spoiled = player.ask("end_check") is not False
        if player.lost and TIMED in self.doubts:  # The rest need not wait as long.
            self._quota = self._quota._replace(backstop=self._quota.cpu_seconds)
        if is_spoiled or player.child.has_children:
            self.close()
