"""Where a submission's code runs: what the two lab formats do differently."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any, NamedTuple, Protocol


class Story(NamedTuple):
    """What a failed check's message is rounded out with."""

    account: str = ""  # The errors and hints of the program that was launched last.
    steps: str = ""  # What the check did to it.
    printed: str = ""


class Stage(Protocol):
    def checking(self, on_overrun: Callable[[str], None]) -> AbstractContextManager[list[str]]:
        """Surrounds one run of a check. It gives a list that gathers the doubts about that run.

        If the check cannot be ended in any other way, `on_overrun` is told why, and never returns.
        """

    def story(self) -> Story: ...

    def replay_of(self, run_again: Callable[[], None]) -> dict[str, Any] | None:
        """A film of the check that has just failed, if it opened a window."""

    def is_spoiled(self) -> bool:
        """Should the remaining checks have a new process?"""

    def close(self) -> None: ...
