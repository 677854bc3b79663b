"""Format 1: the submission runs in the checks' own process."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterator
from typing import Any

from objectdraw.checking.host import Host
from objectdraw.checking.stage import Story


class Together:
    def __init__(self, host: Host) -> None:
        self._host = host

    @contextlib.contextmanager
    def checking(self, on_overrun: Callable[[str], None]) -> Iterator[list[str]]:
        self._host.begin_check(on_overrun)
        try:
            yield self._host.doubts
        finally:
            self._host.end_check()

    def story(self) -> Story:
        return self._host.story()

    def replay_of(self, run_again: Callable[[], None]) -> dict[str, Any] | None:
        """The check is run again with the camera on, so filming never affects a verdict."""
        if not self._host.opened_a_window():
            return None
        self._host.is_filming = True
        run_again()
        self._host.is_filming = False
        return self._host.replay()

    def is_spoiled(self) -> bool:
        return self._host.limits.is_spoiled()

    def close(self) -> None:
        pass
