"""Noticing `self.oval.move = 5`. It breaks the method, but the error comes later and elsewhere."""

from __future__ import annotations

import functools
import sys
from types import FunctionType
from typing import Any

from objectdraw.coaching.arguments import describe
from objectdraw.coaching.blame import is_students, place_of
from objectdraw.coaching.hints import Hint
from objectdraw.coaching.twins import BothSpellings
from objectdraw.program.base import Program
from objectdraw.testing.driver.program import VirtualProgram
from objectdraw.testing.repeatable.budget import doubt
from objectdraw.testing.repeatable.identity import subclasses_of


@functools.cache
def library_methods() -> set[str]:
    ours = [cls for cls in subclasses_of(BothSpellings) if cls.__module__.startswith("objectdraw.")]
    return {name for cls in ours for name, value in vars(cls).items() if callable(value)}


def storing(value: Any, owner: object, name: str) -> Any:
    """Called with what `owner.name = value` is about to store, for a name that may be a method."""
    program = Program.current
    cls = owner if isinstance(owner, type) else type(owner)
    method = next((vars(base)[name] for base in cls.__mro__ if name in vars(base)), None)
    if not isinstance(program, VirtualProgram) or not isinstance(method, FunctionType):
        return value
    changes_library = owner is cls and cls.__module__.startswith("objectdraw.")
    if changes_library:
        program.restore_at_end(cls, name)
    refused_anyway = cls is not owner and type(owner).__setattr__ is not object.__setattr__
    if not callable(value) and not refused_anyway:
        place = place_of(sys._getframe(1))
        whose = "your" if is_students(method.__code__.co_filename) else "objectdraw's"
        message = (
            f"{place}: this stores {describe(value)} in {cls.__name__}'s {name}, so {whose} "
            f"method {name}() can no longer be called. Pick another name."
        )
        program.hint(Hint(message, "replaced-method", *place, cls.__name__, name))
        if changes_library:
            doubt(message)
    return value
