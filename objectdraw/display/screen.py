"""All that a running program needs from a desktop. Only the main thread may use a screen."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Protocol

from objectdraw.display.input import Input
from objectdraw.scene.window import Window

# Within `with hold_still():` no task is partway through its turn, so the scene is safe to read.
HoldStill = Callable[[], AbstractContextManager[object]]


class Screen(Protocol):
    def open(self, window: Window, window_input: Input) -> None:
        """Make a real window. What a person does to it goes to `window_input`."""

    def paint(self, hold_still: HoldStill) -> None:
        """Bring every real window up to date."""

    def poll(self) -> None:
        """Pass on what the person has done since last time. This does not wait."""

    def close(self, window: Window) -> None: ...

    def call_when_idle(self, on_idle: Callable[[], None] | None) -> None:
        """Have a shell that runs the event loop itself call this now and then. None stops that."""
