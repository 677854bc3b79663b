"""What `launch` gives a check: an App whose program is in the player."""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from typing import Any, TypeVar

from objectdraw.checking.checker.launches import STOP, Launch
from objectdraw.checking.feedback.replays.clips import Film
from objectdraw.checking.wire.connection import LabMistake
from objectdraw.coaching.arguments import number_between
from objectdraw.testing import App
from objectdraw.testing.toolkit.watching import Toolkit, record_of

Result = TypeVar("Result")


class RemoteApp(Toolkit):
    """It has every method and property of App. The toolkit runs here, on a copy of the record."""

    def __init__(self, launch: Launch, origin: list[str], *, is_for_replays: bool) -> None:
        super().__init__()
        self.launch = launch
        self.film = Film(record_of(self, catch_up=False), origin)
        self._is_for_replays = is_for_replays
        self._is_behind = True  # The player may have recorded more than has been copied.

    def __getattr__(self, name: str) -> Any:
        member = None if name.startswith("_") else getattr(App, name, None)
        if member is None:
            raise LabMistake(f"App has no method or property called {name!r}.")
        if isinstance(member, property):
            return self.launch.ask("getattr", name)
        return lambda *given, **named: self._do("invoke", name, given, named)

    def observe(self, request: dict[str, Any]) -> Any:
        reply = self._do("observe", request)
        self._is_behind = "since" not in request
        return reply

    def until(self, condition: Callable[[], Result], within: float = 10_000) -> Result:
        """The condition is the check's own, so it is tested here."""
        deadline = self.now + number_between(0, 1e11, within, "until", "within")
        while not (result := condition()):
            if (left := round(deadline - self.now, 6)) <= 0:
                raise AssertionError(f"What was waited for did not happen within {within:g} ms.")
            self._do("next_instant", left)
        return result

    def stop(self) -> None:
        self.finish_film()
        if not (self.launch.player and self.launch.player.lost):
            self.launch.ask(STOP[0], *STOP[1])

    def finish_film(self) -> None:
        """Copy the rest of the record while the player has it, if a replay may be cut from it."""
        if self._is_for_replays and self._is_behind:
            with contextlib.suppress(Exception):  # The player may be gone, or may talk nonsense.
                record_of(self)

    def __enter__(self) -> RemoteApp:
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()

    def _do(self, operation: str, *arguments: object) -> Any:
        self._is_behind = True
        return self.launch.ask(operation, *arguments)
