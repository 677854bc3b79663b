"""Serial numbers in place of addresses, which differ from run to run.

Python orders a set of objects by their addresses, and prints an object as its address. Under test
the student's objects and the library's are numbered instead, in the order in which they are met.
"""

from __future__ import annotations

import functools
import gc
import itertools
import weakref
from collections.abc import Iterator
from typing import Any

from objectdraw.coaching.twins import BothSpellings

_address = object.__hash__
_hashes: dict[int, int] = {}  # By address.
_holds: dict[int, object] = {}  # What tells us when an address is free, or keeps it from being.
_ids: dict[int, tuple[int, object]] = {}
_numbers = itertools.count(1)
_id_numbers = itertools.count(0x7F0000000000, 0x40)


def restart() -> None:
    """Number from 1 again. Objects that have a hash keep it: two may share one."""
    global _numbers, _id_numbers
    _number_the_library()
    _numbers, _id_numbers = itertools.count(1), itertools.count(0x7F0000000000, 0x40)
    _ids.clear()


def numbered(cls: Any) -> Any:
    """Decorates each of the student's classes. A hash or a repr of its own is left alone."""
    if isinstance(cls, type):
        for name, method in (("__hash__", _serial_hash), ("__repr__", _serial_repr)):
            if _inherits(cls, name):
                type.__setattr__(cls, name, method)
    return cls


def repeatable(value: Any) -> Any:
    """Is given whatever the name `id` means in the student's code, which may be their own."""
    return serial_id if value is id else value


def serial_id(thing: object) -> int:
    """Stands in for id(). The object is kept, so that no other comes to have its address."""
    if (known := _ids.get(_address(thing))) is None:
        known = _ids[_address(thing)] = (next(_id_numbers), thing)
    return known[0]


def _inherits(cls: type, method: str) -> bool:
    return getattr(cls, method) is getattr(object, method)


def _serial_hash(self: object) -> int:
    try:
        return _hashes[_address(self)]
    except KeyError:
        return _assign(self, next(_numbers))


def _serial_repr(self: object) -> str:
    cls = type(self)
    return f"<{cls.__module__}.{cls.__qualname__} object at {serial_id(self):#x}>"


def _assign(thing: object, number: int) -> int:
    address = _address(thing)
    try:
        _holds[address] = weakref.ref(thing, functools.partial(_forget, _hashes, _holds, address))
    except TypeError:  # It has __slots__.
        _holds[address] = thing
    _hashes[address] = number
    return number


def _forget(hashes: dict[int, int], holds: dict[int, object], address: int, _: object) -> None:
    del hashes[address], holds[address]


@functools.cache
def _number_the_library() -> None:
    # A shape that was made before now may be in a set already, so it must keep the hash it had.
    for thing in gc.get_referrers(*set(subclasses_of(BothSpellings))):
        if issubclass(type(thing), BothSpellings) and _inherits(type(thing), "__hash__"):
            _assign(thing, hash(thing))
    numbered(BothSpellings)


def subclasses_of(cls: type) -> Iterator[type]:
    subclasses: list[type] = type.__subclasses__(cls)
    for subclass in subclasses:
        yield subclass
        yield from subclasses_of(subclass)
