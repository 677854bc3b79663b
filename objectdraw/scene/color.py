"""Colours: from red, green and blue, from a name, or from a hex string."""

from __future__ import annotations

import re
from typing import Any, ClassVar, overload

from objectdraw.coaching.arguments import (
    NUMBER,
    Overloads,
    instance_of,
    number_between,
    whole_number,
    wrong_type,
)
from objectdraw.coaching.spelling import did_you_mean, other_spelling
from objectdraw.coaching.twins import BothSpellings
from objectdraw.scene.tables import table

_NAME = instance_of(str, "text", "Give a name in quotes, or three separate numbers.")
_FORMS = Overloads({"red": NUMBER, "green": NUMBER, "blue": NUMBER}, {"name": _NAME})
_DIMMING = 0.7


class _Palette(type):
    """Gives Color.REDD the suggestion that a misspelled method gets."""

    def __getattr__(cls, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        advice = did_you_mean(name, [known for known in vars(Color) if known.isupper()])
        is_constant = name.upper() in vars(Color)
        if not is_constant and name.lower().replace("_", "") in table("color_names"):
            advice = f" Ask for it by name instead: Color({name.lower().replace('_', ' ')!r})."
        raise AttributeError(f"There is no Color.{name}.{advice}")


class Color(BothSpellings, metaclass=_Palette):
    """A colour: Color(255, 128, 0), Color("sky blue"), Color("#ff8000") or Color.RED."""

    BLACK: ClassVar[Color]
    BLUE: ClassVar[Color]
    CYAN: ClassVar[Color]
    DARK_GRAY: ClassVar[Color]
    GRAY: ClassVar[Color]
    GREEN: ClassVar[Color]
    LIGHT_GRAY: ClassVar[Color]
    MAGENTA: ClassVar[Color]
    ORANGE: ClassVar[Color]
    PINK: ClassVar[Color]
    RED: ClassVar[Color]
    WHITE: ClassVar[Color]
    YELLOW: ClassVar[Color]

    @overload
    def __init__(self, red: int, green: int, blue: int) -> None: ...
    @overload
    def __init__(self, name: str) -> None: ...
    def __init__(self, *args: Any, **named: Any) -> None:
        _refuse_alpha(args)
        given = _FORMS.match("Color", args, named)
        if "name" in given:
            parts = _look_up(given["name"])
        else:
            _refuse_fractions_of_one(list(given.values()))
            parts = [
                whole_number(number_between(0, 255, amount, "Color", part), "Color", part)
                for part, amount in given.items()
            ]
        self._rgb = tuple(parts)
        self._hex = "#" + bytes(parts).hex()

    def get_red(self) -> int:
        return self._rgb[0]

    def get_green(self) -> int:
        return self._rgb[1]

    def get_blue(self) -> int:
        return self._rgb[2]

    def darker(self) -> Color:
        """A darker colour. This one does not change."""
        return Color(*(int(part * _DIMMING) for part in self._rgb))

    def brighter(self) -> Color:
        """A brighter colour. This one does not change."""
        faintest = 3  # Anything less would be rounded back down to itself.
        if not any(self._rgb):
            return Color(faintest, faintest, faintest)
        lifted = (max(part, faintest) if part else 0 for part in self._rgb)
        return Color(*(min(int(part / _DIMMING), 255) for part in lifted))

    def equals(self, other: object) -> bool:
        """Java's way to write ==."""
        return self == other

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Color) and self._rgb == other._rgb

    def __hash__(self) -> int:
        return hash(self._rgb)

    def __repr__(self) -> str:
        return f"Color{self._rgb}"


def as_color(value: object, call: str) -> Color:
    """Accept a Color, or the name of one."""
    if isinstance(value, str):
        return Color(value)
    if not isinstance(value, Color):
        tip = f'Try {call}(Color.RED), {call}(Color(255, 128, 0)) or {call}("sky blue").'
        raise wrong_type(call, "color", "a Color or a colour's name", value, tip)
    return value


def hex_of(color: Color) -> str:
    """A colour as figures hold it: "#ff8000"."""
    return color._hex


def _refuse_alpha(amounts: tuple[object, ...]) -> None:
    if len(amounts) == 4:
        raise TypeError(
            "Color() was given 4 amounts, but colours cannot be see-through here. "
            f"Leave out the last one: Color{amounts[:3]}."
        )


def _refuse_fractions_of_one(amounts: list[float]) -> None:
    """Java also takes amounts from 0 to 1. Here 1 and 1.0 must mean the same."""
    if all(0 <= amount <= 1 for amount in amounts) and any(amount % 1 for amount in amounts):
        scaled = ", ".join(str(round(amount * 255)) for amount in amounts)
        raise ValueError(
            f"Color() needs amounts from 0 to 255, not from 0 to 1. Try Color({scaled})."
        )


def _look_up(name: str) -> list[int]:
    plain = name.lower().replace(" ", "").replace("_", "")
    if re.fullmatch(r"#([0-9a-f]{3}){1,4}", plain):
        digits = plain[1:]
    elif plain in table("color_names"):
        digits = table("color_names")[plain]
    elif plain.startswith("#") or re.fullmatch("[0-9a-f]{6}", plain):
        raise ValueError(
            f"There is no colour called {name!r}. A hex colour is # and six digits: '#ff8000'."
        )
    else:
        advice = did_you_mean(name, table("color_names")) or " Try 'red' or '#ff8000'."
        raise ValueError(f"There is no colour called {name!r}.{advice}")
    step = len(digits) // 3
    return [int((digits[start : start + step] * 2)[:2], 16) for start in (0, step, 2 * step)]


def _add_java_colors(**colors: Color) -> None:
    for name, color in colors.items():
        for spelling in (name.upper(), name, other_spelling(name)):
            setattr(Color, spelling, color)


_add_java_colors(
    black=Color(0, 0, 0),
    blue=Color(0, 0, 255),
    cyan=Color(0, 255, 255),
    dark_gray=Color(64, 64, 64),
    gray=Color(128, 128, 128),
    green=Color(0, 255, 0),
    light_gray=Color(192, 192, 192),
    magenta=Color(255, 0, 255),
    orange=Color(255, 200, 0),
    pink=Color(255, 175, 175),
    red=Color(255, 0, 0),
    white=Color(255, 255, 255),
    yellow=Color(255, 255, 0),
)
