"""The values that a lab states once, in lab.ini, for its handout, solution and checks to share."""

from __future__ import annotations

import ast
import keyword
import re
from collections.abc import Mapping
from pathlib import Path
from types import ModuleType
from typing import Any

from objectdraw.checking.errors import CourseError
from objectdraw.coaching.spelling import did_you_mean

Values = dict[str, Any]

_FUNCTIONS = {each.__name__: each for each in (abs, int, len, max, min, repr, round)}
_NUMBER = re.compile(r"[-+]?\d*\.?\d+(?![\d./])")
_PLACEHOLDER = re.compile(r"\{\{(?!points\}\})(.+?)\}\}")


def read_values(written: Mapping[str, str], path: Path) -> Values:
    """Each is a Python literal, such as 2.5 or (20, 30), or else text."""
    values: Values = {}
    for name, lines in written.items():
        if not name.isidentifier() or keyword.iskeyword(name) or name == "points":
            raise CourseError(
                f"{path}: a value cannot be called {name!r}. Give it a name such as ball_size."
            )
        text = lines.replace("\n", " ").strip()
        try:
            values[name] = ast.literal_eval(text)
        except (SyntaxError, ValueError, TypeError):
            if not text or text[0] in "\"'":
                raise CourseError(
                    f"{path}: {name} is empty, or its quotes do not match. A # after a space "
                    r"starts a comment, so between quotes write that as \x23."
                ) from None
            values[name] = text
    return values


def evaluate(expression: str, values: Values, where: str) -> Any:
    """A value's name, or arithmetic on some. A result such as 200.0 is given as 200."""
    try:
        result = eval(expression.strip(), {"__builtins__": _FUNCTIONS, **values})
    except NameError as error:
        raise CourseError(f"{where}: {_unknown(str(error.name), values)}") from None
    except Exception as error:
        problem = f"{where}: {expression.strip()} cannot be worked out: {error}"
        raise CourseError("\n".join([problem, *numbers_as_text(values)])) from None
    if isinstance(result, float) and expression.strip() not in values:
        return int(result) if result.is_integer() else round(result, 10)
    return result


def numbers_as_text(values: Values) -> list[str]:
    """Advice for a lab that has failed. Such a value is not refused, since it may be meant."""
    return [
        f"In lab.ini, {name} is the text {value!r}. If it is meant as a number, write it with no "
        f"quotes or units, as in: {name} = {float(number[0]):g}"
        for name, value in values.items()
        if isinstance(value, str) and (number := _NUMBER.match(value.strip()))
    ]


def fill(text: str, values: Values, name: str, first_line: int = 1) -> str:
    """Replace each {{expression}}. In a lab with no values, braces mean nothing."""

    def replacement(found: re.Match[str]) -> str:
        line = first_line + text.count("\n", 0, found.start())
        return str(evaluate(found[1], values, f"{name}, line {line}"))

    return _PLACEHOLDER.sub(replacement, text) if values else text


def as_module(values: Values) -> ModuleType:
    """What a check gets from `import lab_values`."""

    def missing(name: str) -> object:
        # An import would replace an AttributeError's message with a vaguer one of its own.
        if name.startswith(("_", "pytest")):
            raise AttributeError(name)
        raise CourseError(_unknown(name, values))

    module = ModuleType("lab_values")
    vars(module).update(values, __getattr__=missing)
    return module


def _unknown(name: str, values: Values) -> str:
    hint = did_you_mean(name, values) or f" It has: {', '.join(values)}."
    return f"lab.ini has no {name!r} under [values].{hint}"
