"""Stand-ins that make time the same on every run, for the program and not for its test."""

from __future__ import annotations

import datetime
import sys
import time
from collections.abc import Callable
from typing import Any

from objectdraw.runtime.clocks import SECOND
from objectdraw.runtime.patching import Patches
from objectdraw.runtime.task import current
from objectdraw.testing.repeatable import meter

_EPOCH = 1_893_499_200 * SECOND  # Under test it is always noon, UTC, on 1 January 2030.
_UPTIME = 1000 * SECOND
_real_date = datetime.date
_real_datetime = datetime.datetime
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


class _LikeItsBase(type):
    """To isinstance and issubclass, a stand-in is the real class. Its own subclasses are not."""

    def __instancecheck__(cls, value: object) -> bool:
        return issubclass(type(value), cls)

    def __subclasscheck__(cls, other: type) -> bool:
        meant = cls.__bases__[0] if cls in (_Date, _Datetime) else cls
        return type.__subclasscheck__(meant, other)


class _Date(_real_date, metaclass=_LikeItsBase):
    def __new__(cls, *args: Any, **named: Any) -> Any:
        return super().__new__(_real_date if cls is _Date else cls, *args, **named)

    @classmethod
    def today(cls) -> Any:
        return cls.fromtimestamp(_time())


class _Datetime(_real_datetime, metaclass=_LikeItsBase):
    """datetime reads the clock from C, so the class itself needs a stand-in."""

    def __new__(cls, *args: Any, **named: Any) -> Any:
        return super().__new__(_real_datetime if cls is _Datetime else cls, *args, **named)

    @classmethod
    def now(cls, tz: datetime.tzinfo | None = None) -> Any:
        return cls.fromtimestamp(_time(), tz)

    @classmethod
    def today(cls) -> Any:
        return cls.now()

    @classmethod
    def utcnow(cls) -> Any:
        return cls.now(datetime.timezone.utc).replace(tzinfo=None)


STAND_INS: Patches = {
    (time, "time"): _time,
    (time, "time_ns"): _clock("time_ns", _EPOCH),
    **{
        (time, name): _clock(name, _UPTIME)
        for clock in ("monotonic", "perf_counter", "process_time", "thread_time")
        for name in (clock, f"{clock}_ns")
    },
    (time, "localtime"): _localtime,
    (time, "gmtime"): _of_now_by_default("gmtime"),
    (time, "ctime"): _of_now_by_default("ctime"),
    (time, "asctime"): lambda when=None: _real_asctime(when or _localtime()),
    (time, "strftime"): lambda pattern, when=None: _real_strftime(pattern, when or _localtime()),
    (datetime, "datetime"): _Datetime,
    # Before Python 3.15, date.today() asks time.time().
    **({(datetime, "date"): _Date} if sys.version_info >= (3, 15) else {}),
}
