"""Serial numbers in place of addresses, which differ from run to run.

Python orders a set of objects by their addresses, and prints an object as its address. Under test
the student's objects and the library's are numbered instead, in the order in which they are met.
"""

from __future__ import annotations

import functools
import gc
import itertools
import weakref
from collections.abc import Callable, Iterator
from typing import Any

from objectdraw.coaching.twins import BothSpellings

_address: Callable[..., int] = object.__hash__


class _Serials:
    """A number for each object, which lasts as long as the object does."""

    def __init__(self, first: int, step: int) -> None:
        self._first, self._step = first, step
        self._known: dict[int, tuple[int, object]] = {}  # By address.
        self.restart()

    def restart(self) -> None:
        self._numbers = itertools.count(self._first, self._step)

    def of(self, thing: object) -> int:
        known = self._known.get(_address(thing))
        return known[0] if known else self.assign(thing, next(self._numbers))

    def assign(self, thing: object, number: int) -> int:
        address = _address(thing)
        try:
            hold: object = weakref.ref(thing, functools.partial(self._known.pop, address))
        except TypeError:  # It is kept instead, so that no other comes to have its address.
            hold = thing
        self._known[address] = number, hold
        return number

    def clear(self) -> None:
        self._known.clear()


_hashes, _ids = _Serials(1, 1), _Serials(0x7F0000000000, 0x40)


def restart() -> None:
    """Number from 1 again. Objects that have a hash keep it: two may share one."""
    _number_the_library()
    _hashes.restart()
    _ids.restart()
    _ids.clear()


def numbered(cls: Any) -> Any:
    """Decorates each of the student's classes. A hash or a repr of its own is left alone."""
    if isinstance(cls, type):
        for name, serial in (("__hash__", _serial_hash), ("__repr__", _serial_repr)):
            # What one base was given here must not hide what a later base has of its own.
            offered = (vars(base).get(name, serial) for base in cls.__mro__[:-1])
            method = next((each for each in offered if each is not serial), serial)
            current = getattr(cls, name)
            if current is not method and current in (serial, getattr(object, name)):
                type.__setattr__(cls, name, method)
    return cls


def repeatable(value: Any) -> Any:
    """Is given whatever the name `id` means in the student's code, which may be their own."""
    return _ids.of if value is id else value


def _serial_hash(self: object) -> int:
    return _hashes.of(self)


def _serial_repr(self: object) -> str:
    cls = type(self)
    if cls.__module__ == "builtins":  # An Enum shows its values with the repr of its mixin.
        return repr(self)
    return f"<{cls.__module__}.{cls.__qualname__} object at {_ids.of(self):#x}>"


@functools.cache
def _number_the_library() -> None:
    # A shape that was made before now may be in a set already, so it must keep the hash it had.
    for thing in gc.get_referrers(*set(subclasses_of(BothSpellings))):
        if issubclass(type(thing), BothSpellings) and type(thing).__hash__ is _address:
            _hashes.assign(thing, hash(thing))
    numbered(BothSpellings)


def subclasses_of(cls: type) -> Iterator[type]:
    subclasses: list[type] = type.__subclasses__(cls)
    for subclass in subclasses:
        yield subclass
        yield from subclasses_of(subclass)
