"""Names that people expect our classes to have, such as `ball.color` and `Label.CENTER`."""

from __future__ import annotations

from typing import Any

_OUR_PACKAGES = tuple(f"objectdraw.{name}." for name in ("scene", "images", "sprites", "widgets"))


class NotAnAttribute:
    """A name that our objects refuse to store, as nothing would read it. Subclasses may use it."""

    def __init__(self, advice: str) -> None:
        self._advice = advice

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, thing: object, owner: type) -> Any:
        if thing is None or self._name not in vars(thing):
            raise AttributeError(self._name)
        return vars(thing)[self._name]

    def __set__(self, thing: object, value: object) -> None:
        cls = type(thing)
        if cls.__module__.startswith(_OUR_PACKAGES):
            problem = f"Setting .{self._name} would not change this {cls.__name__}."
            can_help = hasattr(cls, self._advice.partition("(")[0])
            raise AttributeError(f"{problem} Call {self._advice} instead." if can_help else problem)
        vars(thing)[self._name] = value

    def __delete__(self, thing: object) -> None:
        self.__get__(thing, type(thing))
        del vars(thing)[self._name]


class NotAConstant:
    """One of Swing's constants, which answers with what to write instead."""

    def __init__(self, advice: str) -> None:
        self._advice = advice

    def __get__(self, thing: object, owner: type) -> Any:
        raise AttributeError(f"{owner.__name__} has no such constant. {self._advice}")
