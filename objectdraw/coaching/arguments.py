"""Checks on arguments, made at the student's own call."""

from __future__ import annotations

import functools
import math
import re
import reprlib
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar, cast

Method = TypeVar("Method", bound=Callable[..., Any])


def describe(value: object) -> str:
    """Name a value as a teacher would: the text '10', the number 3, a FilledRect."""
    if value is None or isinstance(value, bool):
        return str(value)
    if isinstance(value, str):
        return f"the text {reprlib.repr(value)}"
    if isinstance(value, (int, float)):
        return "a number that is far too big" if abs(value) > 1e30 else f"the number {value}"
    if isinstance(value, (tuple, list)):
        return f"the {type(value).__name__} {reprlib.repr(value)}"
    if isinstance(value, type):
        return f"the class {value.__name__} itself"
    if callable(value) and hasattr(value, "__name__"):
        return f"the function {value.__name__} itself"
    name = type(value).__name__
    return f"{'an' if name[0] in 'AEIOUaeiou' else 'a'} {name}"


def wrong_type(call: str, parameter: str, wanted: str, value: object, tip: str = "") -> TypeError:
    """Build the error for an argument of the wrong sort."""
    if value is None:
        tip = tip or "None often comes from a function that has no return statement."
    elif isinstance(value, type):
        tip = tip or f"To make one, add parentheses: {value.__name__}(...)."
    elif callable(value) and hasattr(value, "__name__"):
        tip = f"To call it, add parentheses: {value.__name__}()."
    needed = wanted if wanted.endswith(f" {parameter}") else f"{wanted} for {parameter}"
    problem = f"{call}() needs {needed}, but it was given {describe(value)}."
    return TypeError(f"{problem}\n{tip}".strip())


def number(value: Any, call: str, parameter: str) -> float:
    """Return value as a float, or explain why it will not do as a number."""
    # Every step of an animation comes this way, so the two usual cases go first.
    if type(value) is int and -1_000_000_000 < value < 1_000_000_000:
        return value + 0.0
    if type(value) is float and -1e300 < value < 1e300:
        return value
    if not is_number(value):
        tip = ""
        if isinstance(value, str) and re.fullmatch(r"\s*[-+]?(\d+\.?\d*|\.\d+)\s*", value):
            convert = "float" if "." in value else "int"
            example = f"{convert}({reprlib.repr(value)})"
            tip = f"If that came from a text field, turn it into a number first: {example}."
        raise wrong_type(call, parameter, "a number", value, tip)
    try:
        if math.isfinite(value):
            return float(value)
        shown = str(value)
    except OverflowError:
        shown = "one that is far too big"
    raise ValueError(
        f"{call}() needs an ordinary number for {parameter}, but it was given {shown}.\n"
        "Look at the arithmetic that worked it out."
    )


def is_number(value: object) -> bool:
    # Fractions, Decimals and NumPy's numbers all have __float__. So has True, which is a slip.
    return hasattr(type(value), "__float__") and not isinstance(value, (bool, complex))


def number_between(low: float, high: float, value: object, call: str, parameter: str) -> float:
    checked = number(value, call, parameter)
    if not low <= checked <= high:
        raise ValueError(
            f"{call}() needs {parameter} to be from {low:.15g} to {high:.15g}, "
            f"but it was given {checked:.15g}."
        )
    return checked


def whole_number(value: object, call: str, parameter: str) -> int:
    checked = number(value, call, parameter)
    if not checked.is_integer():
        tip = f"Round it first: round({checked})."
        raise wrong_type(call, parameter, "a whole number", value, tip)
    return value if isinstance(value, int) else int(checked)


def checks_argument_count(*, example: str) -> Callable[[Method], Method]:
    """Explain a call with too many or too few arguments. Python's own count includes self."""

    def decorate(method: Method) -> Method:
        parameters = method.__code__.co_varnames[1 : method.__code__.co_argcount]

        @functools.wraps(method)
        def checked(self: object, *args: Any, **named: Any) -> Any:
            if (given := len(args) + len(named)) != len(parameters):
                call = type(self).__name__ if method.__name__ == "__init__" else method.__name__
                raise TypeError(
                    f"{call}() takes {_arguments(len(parameters))} ({_listed(parameters)}), but "
                    f"it was given {given}.\nA right call looks like this:\n    {call}({example})"
                )
            return method(self, *args, **named)

        return cast(Method, checked)

    return decorate


def _arguments(count: int) -> str:
    return "1 argument" if count == 1 else f"{count} arguments"


def _listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


class Kind(NamedTuple):
    """What one parameter accepts."""

    fits: Callable[[object], bool]
    check: Callable[[Any, str, str], Any]
    tip: str = ""


def instance_of(cls: type, wanted: str, tip: str = "") -> Kind:
    """The kind of parameter that takes an object of one class."""

    def check(value: object, call: str, parameter: str) -> object:
        if not isinstance(value, cls):
            raise wrong_type(call, parameter, wanted, value, tip)
        return value

    return Kind(lambda value: isinstance(value, cls), check, tip)


NUMBER = Kind(is_number, number)
STRING = instance_of(str, "text", "Put it in quotes.")
PRINTABLE = Kind(lambda value: True, lambda value, call, parameter: str(value))

Form = dict[str, Kind]

_COST_OF_OMITTING = 0.4  # Leaving out two arguments is likelier than passing one wrong one.


class Overloads:
    """The ways to call one method, as Java has them: move_to(x, y) or move_to(point)."""

    def __init__(self, *forms: Form) -> None:
        self.forms = forms

    def followed_by(self, **more: Kind) -> Overloads:
        return Overloads(*({**form, **more} for form in self.forms))

    def preceded_by(self, **more: Kind) -> Overloads:
        return Overloads(*({**more, **form} for form in self.forms))

    def match(self, call: str, args: tuple[Any, ...], named: dict[str, Any]) -> dict[str, Any]:
        """Check a call, and return its arguments by name, in the order of the form that fits."""
        if not named:
            for form in self.forms:
                if len(form) == len(args) and all(map(_fits, form.values(), args)):
                    return _check(call, form, args, named)
        nearest = min(self.forms, key=lambda form: _distance(form, args, named))
        try:
            return _check(call, nearest, args, named)
        except TypeError as error:
            right = "".join(f"\n    {call}({', '.join(form)})" for form in self.forms)
            raise TypeError(f"{error}\nA right call looks like this:{right}") from None


def _fits(kind: Kind, value: object) -> bool:
    return kind.fits(value)


def _distance(form: Form, args: tuple[Any, ...], named: dict[str, Any]) -> float:
    """How many slips away a call is from this form, so that an error speaks of the one meant."""
    kinds = [kind for name, kind in form.items() if name not in named]

    @functools.cache
    def slips(wanted: int, given: int) -> float:
        if not wanted or not given:
            return wanted * _COST_OF_OMITTING + given
        return min(
            slips(wanted - 1, given - 1) + (not kinds[wanted - 1].fits(args[given - 1])),
            slips(wanted - 1, given) + _COST_OF_OMITTING,
            slips(wanted, given - 1) + 1,
        )

    strangers = sum(name not in form for name in named)
    starts_wrong = bool(kinds and args) and not kinds[0].fits(args[0])
    return slips(len(kinds), min(len(args), 2 * len(form))) + strangers + starts_wrong / 2


def _check(call: str, form: Form, args: tuple[Any, ...], named: dict[str, Any]) -> dict[str, Any]:
    given = dict(zip(form, args, strict=False))
    for name in named:
        if name not in form or name in given:
            raise TypeError(f"{call}() cannot take an argument named {name} here.")
    given |= named
    if len(args) > len(form):
        raise TypeError(f"{call}() was given {_arguments(len(args))}, which is too many.")
    if missing := [name for name in form if name not in given]:
        if not all(map(_fits, form.values(), args)):  # So there is no telling which are missing.
            raise TypeError(
                f"{call}() was given {len(given)} of the {len(form)} things that it needs: "
                f"{_listed(list(form))}."
            )
        tip = form[missing[0]].tip if len(missing) == 1 else ""
        raise TypeError(f"{call}() is missing its {_listed(missing)}.\n{tip}".strip())
    return {name: kind.check(given[name], call, name) for name, kind in form.items()}
