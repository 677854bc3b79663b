"""Mistakes that raise no error, and would leave a program silently doing nothing."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from types import CodeType, FunctionType

from objectdraw.coaching.blame import Place, is_students, student_modules
from objectdraw.coaching.hints import Hint
from objectdraw.coaching.spelling import nearest, other_spelling


def own_methods(cls: type) -> dict[str, FunctionType]:
    """The methods of a class that the student wrote, by the names that they wrote."""
    found = {}
    for base in reversed(cls.__mro__):
        for name, method in vars(base).items():
            while isinstance(method, FunctionType) and hasattr(method, "__wrapped__"):
                method = method.__wrapped__
            written_here = isinstance(method, FunctionType) and method.__name__ == name
            if written_here and is_students(method.__code__.co_filename):
                found[name] = method
    return found


def mentions(code: CodeType, name: str) -> bool:
    inner = (constant for constant in code.co_consts if isinstance(constant, CodeType))
    return name in code.co_names or any(mentions(part, name) for part in inner)


def handler_slips(cls: type, handlers: dict[str, str]) -> Iterator[Hint]:
    """Warnings about methods that look like handlers but will never be called as one.

    `handlers` gives each real handler's parameters, such as "self, point".
    """
    for name, method in own_methods(cls).items():
        code = method.__code__
        place = Place(code.co_filename, code.co_firstlineno)
        real = next((each for each in (name, other_spelling(name)) if each in handlers), None)
        if real is not None:
            if not _accepts(method, len(handlers[real].split(","))):
                message = f"{place}: {name} should start like this: def {name}({handlers[real]}):"
                yield Hint(message, "handler-parameters", *place, cls.__name__, name)
        elif (meant := _handler_meant(name, handlers)) and not _is_used(name, cls):
            message = (
                f"{place}: {cls.__name__} has a method {name}, but no event has that name, so it "
                f"will never be called. Did you mean {meant}?"
            )
            yield Hint(message, "misspelled-handler", *place, cls.__name__, name, meant)


def _accepts(method: FunctionType, count: int) -> bool:
    code = method.__code__
    takes_any_number = bool(code.co_flags & 0x04)  # It has *args.
    required = code.co_argcount - len(method.__defaults__ or ())
    return required <= count and (takes_any_number or count <= code.co_argcount)


def _handler_meant(name: str, handlers: Iterable[str]) -> str | None:
    if re.match(r"[oO]n[_A-Z]", name):
        return nearest(name, [each for each in handlers if each.startswith("on_")], likeness=0)
    # Comparing costs a little start-up time, so only names with a chance are compared.
    if re.search(r"mouse|key|^be?g", name, re.IGNORECASE):
        return nearest(name, handlers, likeness=0.75)
    return None


def _is_used(name: str, cls: type) -> bool:
    """Does the program call this method itself, or hand it to a button?"""
    functions = list(own_methods(cls).values())
    for module in student_modules():
        for value in list(vars(module).values()):
            if isinstance(value, type):
                functions += own_methods(value).values()
            elif isinstance(value, FunctionType):
                functions.append(value)
    spellings = (name, other_spelling(name))
    return any(mentions(each.__code__, spelling) for each in functions for spelling in spellings)
