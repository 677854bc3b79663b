"""Making a run repeat: the same chance, times and order of sets, for the program alone."""

from __future__ import annotations

import contextlib
import os
import random
import signal
import threading
from collections.abc import Iterator
from typing import Any

from objectdraw.runtime.patching import Patches, patched
from objectdraw.runtime.task import current
from objectdraw.testing.repeatable import identity, meter, virtual_time
from objectdraw.testing.repeatable.budget import doubt

OWN_THREADS = (
    "It starts threads of its own, which run in real time, so its result may differ from run to "
    "run. Active objects do not have that problem."
)

_real_seed = random.Random.seed
_real_urandom = os.urandom
_real_start = threading.Thread.start
_real_signal = signal.signal
_entropy = random.Random()  # In place of the system's, for SystemRandom, secrets and uuid4.


@contextlib.contextmanager
def seeded(seed: int) -> Iterator[None]:
    identity.restart()
    virtual_time.restart()
    with _seeding(seed), patched(_STAND_INS), virtual_time.dates():
        yield


@contextlib.contextmanager
def seeded_chance(seed: int) -> Iterator[None]:
    """The chance that `seeded` gives, for a program in a real window."""
    with _seeding(seed), patched(_CHANCE):
        yield


@contextlib.contextmanager
def _seeding(seed: int) -> Iterator[None]:
    state = random.getstate()
    random.seed(seed)
    _entropy.seed(f"entropy {seed}")
    try:
        yield
    finally:
        random.setstate(state)


def _is_the_program() -> bool:
    return current.task is not None or meter.is_student_calling()


def _seed(self: random.Random, a: Any = None, version: int = 2) -> None:
    """Asked for a fresh seed, take it from the seeded stream rather than from the system."""
    _real_seed(self, random.getrandbits(64) if a is None and _is_the_program() else a, version)


def _urandom(size: int) -> bytes:
    return _entropy.randbytes(size) if _is_the_program() else _real_urandom(size)


def _start(thread: threading.Thread) -> None:
    maker = str(getattr(vars(thread).get("_target"), "__module__", ""))
    if not maker.startswith("objectdraw.runtime.") and meter.is_student_calling():
        doubt(OWN_THREADS)
    _real_start(thread)


def _signal(number: int, handler: Any) -> Any:
    """Only the main thread may set a handler, and that is the test's. Nobody presses Ctrl-C."""
    return signal.getsignal(number) if current.task else _real_signal(number, handler)


_CHANCE: Patches = {
    (random.Random, "seed"): _seed,
    (random, "seed"): _seed.__get__(random.seed.__self__),  # type: ignore[attr-defined]
    (random, "_urandom"): _urandom,
    (os, "urandom"): _urandom,
}
_STAND_INS: Patches = {
    **virtual_time.STAND_INS,
    **_CHANCE,
    (signal, "signal"): _signal,
    (threading.Thread, "start"): _start,
}
