"""The mistakes that beginners make with active objects, above all forgetting to start one."""

from __future__ import annotations

import functools
import sys
from collections.abc import Callable

from objectdraw.coaching.arguments import describe
from objectdraw.coaching.blame import place_of, student_frames
from objectdraw.coaching.hints import Hint, file_of
from objectdraw.coaching.slips import mentions, own_methods
from objectdraw.coaching.spelling import nearest

# The methods that people overwrite with a value, and a better name for each such value.
RESERVED_NAMES = {"start": "start_point", "pause": "pause_time", "run": "running"}


def reserved_name_error(name: str, value: object) -> AttributeError:
    return AttributeError(
        f"self.{name} is one of the methods that every ActiveObject needs, and "
        f"storing {describe(value)} in it would break {name}().\n"
        f"Pick another name, such as self.{RESERVED_NAMES[name]}."
    )


def no_init_error(cls: type) -> TypeError:
    return TypeError(
        f"{cls.__name__}() was given arguments, but {cls.__name__} has no __init__ to "
        "take them. Check its spelling: two underscores on each side."
    )


def no_run_hint(cls: type) -> Hint:
    meant = nearest("run", own_methods(cls))
    advice = f"Should {meant} be called run?" if meant else "Write one: def run(self):"
    message = f"{cls.__name__} was started, but it has no run method. {advice}"
    return Hint(message, "no-run-method", file_of(cls), class_name=cls.__name__)


class StartWatcher:
    """Gives a hint for each class whose objects are made, but none of them started."""

    def __init__(self, hint: Callable[[Hint], None]) -> None:
        self._hint = hint
        self._settled: set[type] = set()  # These have been started, or have had their hint.
        self._waiting: dict[type, _FirstObject] = {}

    def note_made(self, cls: type) -> None:
        if cls not in self._settled and cls not in self._waiting:
            self._waiting[cls] = _FirstObject(cls)

    def note_started(self, cls: type) -> None:
        self._settled.add(cls)
        self._waiting.pop(cls, None)

    def note_direct_run(self, cls: type) -> None:
        self.note_started(cls)
        message = (
            f"{cls.__name__}.run() was called directly, so its caller can do nothing else until it "
            "ends. Call start() instead, which runs it alongside everything else."
        )
        self._hint(Hint(message, "run-called-directly", file_of(cls), class_name=cls.__name__))

    def review(self, *, ending: bool = False) -> None:
        """Call this between turns. A class that may yet be started is left until the ending."""
        for cls, first in list(self._waiting.items()):
            if not first.is_being_made() and (ending or not first.may_start_later):
                self.note_started(cls)
                end = "If it should set off at once, end" if first.may_start_later else "End"
                message = (
                    f"The {cls.__name__} made{first.where} was never started, so its run() has "
                    f"not run. {end} {cls.__name__}'s __init__ with self.start()."
                )
                self._hint(Hint(message, "never-started", file_of(cls), class_name=cls.__name__))


class _FirstObject:
    """Where the first object of a class was made."""

    def __init__(self, cls: type) -> None:
        self._maker = maker = next(iter(student_frames(sys._getframe())), None)
        self._instruction = maker.f_lasti if maker else None
        self._classes = [cls, type(maker.f_locals.get("self"))] if maker else [cls]
        self.where = f" at {place_of(maker)}" if maker else ""

    def is_being_made(self) -> bool:
        """Has its __init__ paused or crashed? Then it may have been about to call start()."""
        return self._maker is not None and self._maker.f_lasti == self._instruction

    @functools.cached_property
    def may_start_later(self) -> bool:
        """Is start mentioned by the code that made it, or by a method of either one's class?"""
        codes = [self._maker.f_code] if self._maker else []
        for cls in self._classes:
            codes += [
                each.__code__ for name, each in own_methods(cls).items() if name != "__init__"
            ]
        return any(mentions(code, "start") for code in codes)
