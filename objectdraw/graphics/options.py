"""Colours, widths, fonts and text, understood as Tk understands them."""

from __future__ import annotations

import functools
import re
from typing import Any

from objectdraw.coaching.arguments import describe
from objectdraw.graphics.errors import BAD_OPTION, GraphicsError, TclError, advised
from objectdraw.scene.color import Color, hex_of
from objectdraw.scene.font import Font

FontOption = tuple[str, float, str]  # A face, a size in points, and a style.

FACES = ("helvetica", "arial", "courier", "times roman")
STYLES = {
    "normal": Font.PLAIN,
    "bold": Font.BOLD,
    "italic": Font.ITALIC,
    "bold italic": Font.BOLD + Font.ITALIC,
}
_PIXELS_PER_POINT = 96 / 72
_WIDEST_PEN = 1000


def color_rgb(r: int, g: int, b: int) -> str:
    """The colour with these amounts of red, green and blue, each from 0 to 255."""
    try:
        return "#%02x%02x%02x" % (r, g, b)  # noqa: UP031 - its TypeError is the original's.
    except TypeError as error:
        advice = f"color_rgb() needs whole numbers, not {r!r}, {g!r}, {b!r}. Use int() on each."
        raise advised(error, advice) from None


def color_of(name: object) -> Color | None:
    """A colour by its name, or None for "", which is see-through."""
    return None if name is None or name == "" else solid_color_of(name)


def solid_color_of(name: object) -> Color:
    try:
        return _named(name if isinstance(name, str) else text_of(name))
    except ValueError as error:
        advice = str(error)
        if not isinstance(name, str):
            advice = f"A colour is a name or color_rgb(255, 128, 0), not {describe(name)}."
        elif name.startswith("#"):
            advice = "Each amount given to color_rgb() must be from 0 to 255."
        verdict = "invalid" if str(name).startswith("#") else "unknown"
        raise advised(TclError(f'{verdict} color name "{text_of(name)}"'), advice) from None


_named = functools.lru_cache(maxsize=4096)(Color)


def rgba_of(name: str) -> bytes:
    """A colour as one pixel. A photograph has too many colours to look each one up."""
    if type(name) is str and len(name) == 7 and name[0] == "#":
        try:
            if len(pixel := bytes.fromhex(name[1:] + "ff")) == 4:
                return pixel
        except ValueError:
            pass
    return bytes.fromhex(hex_of(solid_color_of(name))[1:] + "ff")


def pen_width_of(width: Any) -> float:
    try:
        if float(width) >= 0:
            return min(float(width), _WIDEST_PEN)
    except (TypeError, ValueError):
        pass
    advice = "setWidth() needs a number of pixels, 0 or more."
    raise advised(TclError(f'bad screen distance "{width}"'), advice)


def font_of(option: FontOption) -> Font:
    face, points, style = option
    return Font(face, STYLES[style], points * _PIXELS_PER_POINT)


def one_of(choices: tuple[str, ...], choice: str, call: str) -> str:
    if choice not in choices:
        advice = f"{call}() takes one of {', '.join(map(repr, choices))}, but not {choice!r}."
        raise advised(GraphicsError(BAD_OPTION), advice)
    return choice


def text_of(value: object) -> str:
    """What Tk shows for a value: 1 for True, and Score: 5 for ("Score:", 5)."""
    if isinstance(value, (tuple, list)):
        return " ".join(map(_list_item, value))
    if isinstance(value, bytes):
        return value.decode("latin-1")
    return str(int(value) if isinstance(value, bool) else value)


def _list_item(value: object) -> str:
    if isinstance(value, (tuple, list)):
        return f"{{{text_of(value)}}}"
    text = str(value)
    if re.search(r"[{}\\]", text):
        return re.sub(r"[{}\\ ]", r"\\\g<0>", text)
    return f"{{{text}}}" if re.search(r'^$|^"|\s', text) else text
