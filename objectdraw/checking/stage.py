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

    def has_seen_a_window(self) -> bool:
        """Has any check so far opened one?"""

    def start_filming(self) -> None:
        """Film every launch from the next check on."""

    def replay(self, app: object, moment: float | None) -> Any:
        """A clip of one of this check's launches, if it opened a window."""

    def can_retake(self, app: object) -> bool:
        """Can a launch from an earlier check be filmed without running that check again?"""

    def retake(self, app: object, moment: float | None) -> Any:
        """A clip of such a launch."""

    def films(self) -> Any:
        """The whole film of each of this check's launches."""

    def is_spoiled(self) -> bool:
        """Should the remaining checks have a new process?"""

    def close(self) -> None: ...
