"""Filming one launch again from a log of what was asked of it, without running its check again."""

from __future__ import annotations

import contextlib
import itertools
import sys
from typing import Any

from objectdraw.checking.wire.connection import Connection
from objectdraw.coaching.blame import stack


class Launch:
    """One launch by a format 2 check. Its `origin` and `number` tell it from the check's others."""

    def __init__(self, program: object, options: object, origin: list[str], number: int) -> None:
        self.origin = origin
        self.is_repeatable = True  # Unless the check has had a way in that the log leaves out.
        self._program, self._options = program, options
        self._number = number  # How many of the same origin came before it in its check.
        self._requests: list[tuple[str, tuple[object, ...]]] = []
        self._handles_used = 0

    def start(self, player: Connection, *, is_filming: bool) -> object:
        """Gives the player's app. Until it films, the player is not told which check is running."""
        origin = self.origin if is_filming else []
        app = player.ask("launch", self._program, self._options, origin)
        self._handles_used = player.handles_used
        self.is_repeatable &= not player.has_imported
        return app

    def ask(self, player: Connection, operation: str, app: object, *arguments: object) -> Any:
        """Make a request of the launched program, and log it."""
        self._requests.append((operation, arguments))
        try:
            return player.ask(operation, app, *arguments)
        finally:
            is_untouched = not player.has_imported and player.handles_used == self._handles_used
            self.is_repeatable &= is_untouched

    def retake(self, player: Connection, moment: float | None) -> Any:
        """A clip of it. The player must be filming."""
        app = self.start(player, is_filming=True)
        for operation, arguments in self._requests:
            with contextlib.suppress(Exception):  # The check met the same error.
                player.ask(operation, app, *arguments)
        clip = player.ask("replay", app, moment)
        return clip and clip | {"launch": self._number}


def origin_in(checks: str) -> list[str]:
    """The lab's functions that led to this call, from the innermost out to a check or fixture."""
    codes = (frame.f_code for frame in stack(sys._getframe()))
    called = itertools.dropwhile(lambda code: not code.co_filename.startswith(checks), codes)
    ours = itertools.takewhile(lambda code: code.co_filename.startswith(checks), called)
    # Whether a comprehension is a function depends on the version of Python.
    return [code.co_name for code in ours if not code.co_name.startswith("<")]
