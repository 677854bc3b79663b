"""Giving every method a twin in the other spelling, so that move_to is also moveTo."""

from __future__ import annotations

import functools
import sys
from collections.abc import Callable
from types import FunctionType
from typing import TYPE_CHECKING, Any

from objectdraw.coaching.attributes import NotAnAttribute
from objectdraw.coaching.blame import is_students, stack
from objectdraw.coaching.spelling import other_spelling, suggestion

_METHODS = (FunctionType, staticmethod, classmethod)


class BothSpellings:
    """A class whose methods, and those of its subclasses, answer to both spellings."""

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        # A plain mixin has had no twins made, so the class that mixes it in makes them.
        for owner in (cls, *(base for base in cls.__mro__ if not issubclass(base, BothSpellings))):
            for name, method in list(vars(owner).items()):
                if isinstance(method, _METHODS):
                    _add_twin(cls, owner, name)

    if not TYPE_CHECKING:  # A type checker should go on reporting unknown names itself.

        def __getattr__(self, name: str) -> Any:
            if isinstance(getattr(type(self), name, None), property):
                return object.__getattribute__(self, name)  # The fault lies within the property.
            asked_by_student = is_students(sys._getframe(1).f_code.co_filename)
            error = AttributeError(_no_such_attribute(self, name, asked_by_student))
            error.name = None  # Or Python adds a second guess of its own.
            error.obj = self
            raise error


def _no_such_attribute(thing: object, name: str, asked_by_student: bool) -> str:
    cls = type(thing)
    if name.startswith("__"):  # Python asks after many of these, and wants no advice.
        return f"{cls.__name__!r} object has no attribute {name!r}"
    if name.startswith("_") and not asked_by_student:
        return (
            f"This {cls.__name__} has not been set up: it lacks {name}. "
            "Start its __init__ with a call of super().__init__(...)."
        )
    refused = {
        each
        for base in cls.__mro__
        for each, value in vars(base).items()
        if isinstance(value, NotAnAttribute) and each not in vars(thing)
    }
    known = frozenset(each for each in dir(thing) if not each.startswith("_")) - refused - {name}
    problem = f"This {cls.__name__} has no attribute or method called {name!r}."
    return problem + suggestion(name, known)


def _add_twin(cls: type, owner: type, name: str) -> None:
    """Give cls the other spelling of a method that it has from owner."""
    twin = other_spelling(name)
    nearer = cls.__mro__[: cls.__mro__.index(owner)]
    if twin in vars(owner) or any(name in vars(each) or twin in vars(each) for each in nearer):
        return
    method = vars(owner)[name]
    inherited = next((vars(base)[twin] for base in cls.__mro__ if twin in vars(base)), None)
    if isinstance(method, FunctionType) and isinstance(inherited, FunctionType):
        setattr(cls, twin, _override_twin(method, inherited))
    elif inherited is None or isinstance(inherited, _METHODS):
        setattr(cls, twin, method)


def _override_twin(override: FunctionType, inherited: FunctionType) -> Callable[..., Any]:
    """The other spelling of an override.

    A moveTo that calls self.move_to means the inherited method, and must not get itself back.
    """
    undecorated = override
    while isinstance(inner := getattr(undecorated, "__wrapped__", None), FunctionType):
        undecorated = inner
    code = undecorated.__code__

    @functools.wraps(override)
    def twin(self: object, *args: Any, **named: Any) -> Any:
        for frame in stack(sys._getframe(1)):
            if frame.f_code is code and frame.f_locals.get(code.co_varnames[0]) is self:
                return inherited(self, *args, **named)
        return override(self, *args, **named)

    return twin
