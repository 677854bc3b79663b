"""Stand-ins that make time the same on every run, for the program and not for its test."""

from __future__ import annotations

import contextlib
import ctypes
import datetime
import gc
import selectors
import time
from collections.abc import Callable, Iterator
from typing import Any

from objectdraw.runtime.clocks import SECOND
from objectdraw.runtime.patching import Patches
from objectdraw.runtime.task import current
from objectdraw.testing.repeatable import meter

_EPOCH = 1_893_499_200 * SECOND  # Under test it is always noon, UTC, on 1 January 2030.
_UPTIME = 1000 * SECOND
_origin = 0


def restart() -> None:
    global _origin
    _origin = meter.count


def _reading(offset: int) -> int | None:
    if (task := current.task) is None:  # A function that a check calls goes by the steps it takes.
        elapsed = (meter.count - _origin) * SECOND // meter.STEPS_PER_SECOND
        return offset + elapsed if meter.is_student_calling() else None
    task.scheduler.note_poll(task)
    return offset + task.scheduler.clock.read()


def _clock(name: str, offset: int) -> Callable[[], float]:
    real: Callable[[], float] = getattr(time, name)

    def read() -> float:
        if (now := _reading(offset)) is None:
            return real()
        return now if name.endswith("_ns") else now / SECOND

    return read


_time = _clock("time", _EPOCH)


def _of_now_by_default(name: str) -> Callable[..., Any]:
    real = getattr(time, name)
    return lambda seconds=None: real(_time() if seconds is None else seconds)


_localtime = _of_now_by_default("localtime")
_real_strftime, _real_asctime = time.strftime, time.asctime


_real_select = selectors.DefaultSelector.select


def _select(selector: Any, timeout: float | None = None) -> Any:
    """This is where asyncio sleeps, until its clock says that it is time to go on."""
    if current.task and timeout and timeout > 0:
        if ready := _real_select(selector, 0):
            return ready
        time.sleep(timeout)
        timeout = 0
    return _real_select(selector, timeout)


def _now(cls: Any, tz: datetime.tzinfo | None = None) -> Any:
    return cls.fromtimestamp(_time(), tz)


def _today(cls: Any) -> Any:
    return cls.fromtimestamp(_time())


def _utcnow(cls: Any) -> Any:
    return _now(cls, datetime.timezone.utc).replace(tzinfo=None)


@contextlib.contextmanager
def _replacing(cls: type, **methods: Callable[..., Any]) -> Iterator[None]:
    """Python refuses to set a method of a class written in C, so this changes the class's table.

    A subclass in its place would break pickle, sqlite3 and `type(when) is datetime`.
    """

    def install(entries: dict[str, Any]) -> None:
        table.update(entries)
        ctypes.pythonapi.PyType_Modified(ctypes.py_object(cls))

    (table,) = gc.get_referents(vars(cls))
    originals = {name: table[name] for name in methods}
    install({name: classmethod(method) for name, method in methods.items()})
    try:
        yield
    finally:
        install(originals)


_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "time": _time,
    "time_ns": _clock("time_ns", _EPOCH),
    **{
        name: _clock(name, _UPTIME)
        for clock in ("monotonic", "perf_counter", "process_time", "thread_time")
        for name in (clock, f"{clock}_ns")
    },
    "localtime": _localtime,
    "gmtime": _of_now_by_default("gmtime"),
    "ctime": _of_now_by_default("ctime"),
    "asctime": lambda when=None: _real_asctime(when or _localtime()),
    "strftime": lambda pattern, when=None: _real_strftime(pattern, when or _localtime()),
}
# Static, so that like the real ones they are given no `self` when a class holds them.
STAND_INS: Patches = {
    **{(time, name): staticmethod(each) for name, each in _FUNCTIONS.items()},
    (selectors.DefaultSelector, "select"): _select,
}


@contextlib.contextmanager
def dates() -> Iterator[None]:
    """datetime reads the clock from C, and so does not see STAND_INS."""
    with (
        _replacing(datetime.datetime, now=_now, utcnow=_utcnow),
        _replacing(datetime.date, today=_today),
    ):
        yield
