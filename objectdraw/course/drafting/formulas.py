"""Writing a number in terms of a lab's values."""

from __future__ import annotations

import itertools
import math
import re
from collections.abc import Iterator, Mapping
from typing import Any

Values = Mapping[str, Any]

_TAKEN = "area container demo expect game len moment number range role run span widget"
_MOST = 3
_MOST_TICKS = 40


def usable(values: Values) -> dict[str, Any]:
    """Those whose names a drafted check does not need for something else."""
    return {name: value for name, value in values.items() if name not in _TAKEN.split()}


def members_of(values: Values, kind: Any) -> dict[str, Any]:
    """Each value of a kind, and each such item of a tuple, by the code that gives it."""
    found = usable(values)
    for name, value in usable(values).items():
        if isinstance(value, tuple | list):
            found |= {f"{name}[{index}]": item for index, item in enumerate(value)}
    return {code: x for code, x in found.items() if isinstance(x, kind) and not isinstance(x, bool)}


def formulas_for(number: float, values: Values, *, multiples: bool = False) -> list[str]:
    """The simplest that come to it. Any may be a coincidence until its values have been changed."""
    found = (
        code
        for code, result in _formulas(members_of(values, int | float), number * multiples)
        if number and math.isclose(result, number, rel_tol=0 if multiples else 0.015, abs_tol=0.01)
    )
    return list(itertools.islice(dict.fromkeys(found), _MOST))


def shown(code: str) -> str:
    """As a title has it."""
    return code.strip('"') if code[0] == '"' or code.isdigit() else f"{{{{{code}}}}}"


def names_in(code: str, values: Values) -> list[str]:
    """The values that some code uses."""
    bare = re.sub(r'(?<!f)"[^"]*"', "", code)
    return [name for name in usable(values) if re.search(rf"(?<![\w.]){name}\b(?!=)", bare)]


def _formulas(numbers: dict[str, float], multiple: float) -> Iterator[tuple[str, float]]:
    yield from numbers.items()
    for name, value in numbers.items():
        yield f"1000 * {name}", 1000 * value
    for (one, a), (other, b) in itertools.permutations(numbers.items(), 2):
        yield f"1000 * {one} / {other}", 1000 * a / b if b else 0
    for (one, a), (other, b) in itertools.combinations(numbers.items(), 2):
        yield f"{one} * {other}", a * b
    for name, value in numbers.items():
        times = round(multiple / value) if multiple and value else 2
        yield f"{times} * {name}", times * value * (1 < times <= _MOST_TICKS)
    for (one, a), (other, b) in itertools.combinations(numbers.items(), 2):
        yield f"{one} + {other}", a + b if min(a, b) > (a + b) / 20 else 0
