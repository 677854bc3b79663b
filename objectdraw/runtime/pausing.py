"""pause, and the time.sleep that a running program is given so that it pauses too."""

from __future__ import annotations

import time
from time import sleep as _real_sleep

from objectdraw.coaching.arguments import number
from objectdraw.runtime.clocks import nanoseconds
from objectdraw.runtime.patching import Patches
from objectdraw.runtime.task import current


def pause(milliseconds: float) -> None:
    """Wait, and let everything else run meanwhile. pause(1000) waits for one second."""
    milliseconds = number(milliseconds, "pause", "milliseconds")
    if milliseconds < 0:
        raise ValueError(f"pause() cannot wait for a negative time: it was given {milliseconds:g}.")
    if task := current.task:
        task.scheduler.pause(task, nanoseconds(milliseconds))
    else:
        _real_sleep(milliseconds / 1000)


def _sleep(seconds: float) -> None:
    if current.task and isinstance(seconds, (int, float)) and seconds >= 0:
        pause(seconds * 1000)
    else:
        _real_sleep(seconds)


SLEEP: Patches = {(time, "sleep"): _sleep}
