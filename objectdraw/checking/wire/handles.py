"""What a check holds in place of an object that lives in the player."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Protocol

from objectdraw.checking.wire.codec import MOST_ITEMS


class Asks(Protocol):
    def ask(self, operation: str, *arguments: object) -> Any: ...


class Reference:
    """Where the real object is. It is kept apart, so that a handle has no names of its own."""

    def __init__(self, player: Asks, check: int, number: int, nearest_class: type) -> None:
        self.player = player
        self.check = check  # The player forgets its objects when the next check begins.
        self.number = number
        self.nearest_class = nearest_class  # Of those that both sides have, such as FilledOval.


def reference_of(value: object) -> Reference | None:
    return object.__getattribute__(value, "_ref") if issubclass(type(value), Remote) else None


def _ask(self: object, operation: str, *arguments: object) -> Any:
    reference = reference_of(self)
    assert reference is not None
    return reference.player.ask(operation, self, *arguments)


class Remote:
    """Attributes are looked up in the player. By itself, this serves for named tuples."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") and name not in ("__name__", "__doc__", "__bases__", "__mro__"):
            raise AttributeError(name)  # Python and pytest ask after many of these.
        return _ask(self, "getattr", name)

    @property
    def __dict__(self) -> Any:  # type: ignore[override]
        return _ask(self, "getattr", "__dict__")

    def __setattr__(self, name: str, value: object) -> None:
        _ask(self, "setattr", name, value)

    def __delattr__(self, name: str) -> None:
        _ask(self, "delattr", name)

    def __dir__(self) -> list[str]:
        return list(_ask(self, "dir"))

    def __str__(self) -> str:
        return str(_ask(self, "str"))

    def __repr__(self) -> str:
        return str(_ask(self, "repr"))


class Handle(Remote):
    """It is never equal to plain data, so an object that claims to equal anything gains nothing."""

    @property  # type: ignore[misc]
    def __class__(self) -> type:  # isinstance asks this.
        nearest: type = object.__getattribute__(self, "_ref").nearest_class
        return object if nearest is type else nearest

    def __instancecheck__(self, value: object) -> bool:
        return reference_of(value) is not None and bool(_ask(value, "isinstance", self))

    def __subclasscheck__(self, value: object) -> bool:
        return reference_of(value) is not None and bool(_ask(value, "issubclass", self))

    def __bool__(self) -> bool:
        return bool(_ask(self, "bool"))

    def __len__(self) -> int:
        return int(_ask(self, "len"))

    def __getitem__(self, key: object) -> Any:
        return _ask(self, "getitem", key)

    def __setitem__(self, key: object, value: object) -> None:
        _ask(self, "setitem", key, value)

    def __iter__(self) -> Iterator[Any]:
        return _items_of(_ask(self, "iter"))

    def __next__(self) -> Any:
        return _ask(self, "next")

    def __enter__(self) -> Any:
        return _ask(self, "invoke", "__enter__", (), {})

    def __exit__(self, *error: object) -> None:
        _ask(self, "invoke", "__exit__", (None, None, None), {})


def _items_of(iterator: Handle) -> Iterator[Any]:
    with contextlib.suppress(StopIteration):
        for _ in range(MOST_ITEMS):
            yield next(iterator)
        raise AssertionError(f"Your code gave more than {MOST_ITEMS:,} items. Can each loop end?")


def _call(self: Handle, /, *arguments: object, **named: object) -> Any:
    return _ask(self, "call", arguments, named)


def _comparison(name: str) -> Callable[[Handle, object], Any]:
    return lambda self, other: _ask(self, name, other) if reference_of(other) else NotImplemented


def _arithmetic(name: str) -> Callable[[Handle, object], Any]:
    return lambda self, other: _ask(self, name, other)


@functools.cache
def handle_class(name: str, *, is_callable: bool, compares: bool, plain: type | None) -> type:
    """One for each of the student's classes, so that type(handle).__name__ is what it should be."""
    if plain is not None:
        return type(name, (Remote, plain), {})
    methods: dict[str, Any] = {
        **{f"__{each}__": _arithmetic(each) for each in ("add", "sub", "mul", "truediv")},
        **{f"__{each}__": _comparison(each) for each in ("lt", "le", "gt", "ge")},
    }
    if is_callable:
        methods["__call__"] = _call
    if compares:
        methods |= {"__eq__": _comparison("eq"), "__hash__": lambda self: _ask(self, "hash")}
    else:
        methods["__hash__"] = lambda self: object.__getattribute__(self, "_ref").number
    return type(name, (Handle,), methods)


class RemoteError(Exception):
    """Mixed into an error from the player, so that `except ValueError` in a check catches it."""

    message = ""
    file = ""  # The student's file and line, if it came from their code.
    line = 0
    trace: Sequence[tuple[str, int, str]] = ()  # As in a ProgramError.
    in_helper = ""  # Where it was raised, if that is in a helper that the lab sent.
    explanation = ""  # Their lines that led to it, and then its type and message.

    def __str__(self) -> str:
        return self.message
