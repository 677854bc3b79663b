"""Filming one launch again from a log of what was asked of it, without running its check again."""

from __future__ import annotations

import contextlib
import itertools
import sys
from dataclasses import dataclass, field
from typing import Any

from objectdraw.checking.remote import Connection
from objectdraw.coaching.blame import stack


@dataclass
class Launch:
    """One launch by a format 2 check. Its `origin` and `number` tell it from the check's others."""

    program: object
    options: dict[str, Any]
    origin: list[str]
    number: int  # How many launches of the same origin came before it in its check.
    is_repeatable: bool  # Not if the check has had a way to reach it that the log leaves out.
    requests: list[tuple[str, tuple[object, ...]]] = field(default_factory=list)

    def ask(self, player: Connection, operation: str, app: object, *arguments: object) -> Any:
        """Make a request of the launched program, and log it."""
        self.requests.append((operation, arguments))
        self.is_repeatable &= not player.has_lent_objects
        return player.ask(operation, app, *arguments)

    def retake(self, player: Connection, moment: float | None) -> Any:
        """A clip of it. The player must be filming."""
        app = player.ask("launch", self.program, self.options, self.origin)
        for operation, arguments in self.requests:
            with contextlib.suppress(Exception):  # The check met the same error.
                player.ask(operation, app, *arguments)
        clip = player.ask("replay", app, moment)
        return clip and clip | {"launch": self.number}


def origin_in(checks: str) -> list[str]:
    """The lab's functions that led to this call, from the innermost out to a check or fixture."""
    codes = (frame.f_code for frame in stack(sys._getframe()))
    called = itertools.dropwhile(lambda code: not code.co_filename.startswith(checks), codes)
    ours = itertools.takewhile(lambda code: code.co_filename.startswith(checks), called)
    # Whether a comprehension is a function depends on the version of Python.
    return [code.co_name for code in ours if not code.co_name.startswith("<")]
