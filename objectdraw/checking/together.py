"""Format 1: the submission runs in the checks' own process."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterator
from typing import Any

from objectdraw.checking.player.host import Host
from objectdraw.checking.stage import Story


class Together:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._has_seen_a_window = False

    @contextlib.contextmanager
    def checking(self, on_overrun: Callable[[str], None]) -> Iterator[list[str]]:
        self._host.begin_check(on_overrun)
        try:
            yield self._host.doubts
        finally:
            self._has_seen_a_window |= self._host.opened_a_window()
            self._host.end_check()

    def story(self) -> Story:
        return self._host.story()

    def has_seen_a_window(self) -> bool:
        return self._has_seen_a_window

    def start_filming(self) -> None:
        self._host.is_filming = True

    def replay(self, app: object, moment: float | None) -> Any:
        return self._host.replay(app, moment)

    def can_retake(self, app: object) -> bool:
        return False  # A format 1 check handles the program's own objects.

    def retake(self, app: object, moment: float | None) -> Any:
        return None

    def films(self) -> Any:
        return self._host.films()

    def is_spoiled(self) -> bool:
        return self._host.limits.is_spoiled()

    def close(self) -> None:
        pass
