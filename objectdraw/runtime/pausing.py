"""pause, and the time.sleep that a running program is given so that it pauses too."""

from __future__ import annotations

import time
from time import sleep as _real_sleep

from objectdraw.coaching.arguments import number
from objectdraw.runtime.clocks import MILLISECOND, SECOND, nanoseconds
from objectdraw.runtime.patching import Patches
from objectdraw.runtime.task import current


def pause(milliseconds: float) -> None:
    """Wait, and let everything else run meanwhile. pause(1000) waits for one second."""
    # Every step of an animation comes this way, nearly always with a small whole number.
    if type(milliseconds) is int and 0 <= milliseconds < 1_000_000:
        delay = milliseconds * MILLISECOND
    else:
        delay = _checked_delay(milliseconds)
    if task := current.task:
        task.scheduler.pause(task, delay)
    else:
        _real_sleep(delay / SECOND)


def _checked_delay(milliseconds: object) -> int:
    checked = number(milliseconds, "pause", "milliseconds")
    if checked < 0:
        raise ValueError(f"pause() cannot wait for a negative time: it was given {checked:g}.")
    return nanoseconds(checked)


def _sleep(seconds: float) -> None:
    if current.task and isinstance(seconds, (int, float)) and seconds >= 0:
        pause(seconds * 1000)
    else:
        _real_sleep(seconds)


# Static, so that like the real one it is given no `self` when a class holds it.
SLEEP: Patches = {(time, "sleep"): staticmethod(_sleep)}
