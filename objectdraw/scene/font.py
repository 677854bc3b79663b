"""Fonts, and the size of text in them, worked out alike on every machine."""

from __future__ import annotations

import functools
import math
import re
import unicodedata
from typing import ClassVar, NamedTuple

from objectdraw.coaching.arguments import STRING, number_between
from objectdraw.coaching.twins import BothSpellings
from objectdraw.scene.tables import table

# Widths are in thousandths of the font's size.
_MONOSPACED_WIDTH = 600
_UNLISTED_WIDTH = 667
_DOUBLE_WIDTH = 1000


class FontSpec(NamedTuple):
    """A font as plain values, which is how it is measured and drawn."""

    face: str  # "sans", "serif" or "mono"
    size: int
    bold: bool = False
    italic: bool = False


class Font(BothSpellings):
    """A typeface, a style and a size in pixels: Font("Serif", Font.BOLD, 24).

    Every name is shown in the nearest of three faces that all machines have:
    SansSerif, Serif and Monospaced.
    """

    PLAIN: ClassVar[int] = 0
    BOLD: ClassVar[int] = 1
    ITALIC: ClassVar[int] = 2

    def __init__(self, name: str = "SansSerif", style: int = 0, size: float = 12) -> None:
        self._name: str = STRING.check(name, "Font", "name")
        if style not in (Font.PLAIN, Font.BOLD, Font.ITALIC, Font.BOLD + Font.ITALIC):
            raise ValueError(
                f"Font() needs Font.PLAIN, Font.BOLD, Font.ITALIC or Font.BOLD + Font.ITALIC for "
                f"style, but it was given {style!r}.\n"
                'A right call looks like this: Font("Serif", Font.BOLD, 24)'
            )
        self._style = int(style)
        self._size = round(number_between(1, 1000, size, "Font", "size"))
        bold, italic = bool(self._style & Font.BOLD), bool(self._style & Font.ITALIC)
        self._spec = FontSpec(_nearest_face(name), self._size, bold, italic)

    def get_name(self) -> str:
        return self._name

    def get_style(self) -> int:
        return self._style

    def get_size(self) -> int:
        return self._size

    def is_bold(self) -> bool:
        return self._spec.bold

    def is_italic(self) -> bool:
        return self._spec.italic

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Font) and repr(self) == repr(other)

    def __hash__(self) -> int:
        return hash((self._name, self._style, self._size))

    def __repr__(self) -> str:
        return f"Font({self._name!r}, {self._style}, {self._size})"


def spec_of(font: Font) -> FontSpec:
    return font._spec


def _nearest_face(name: str) -> str:
    if re.search("mono|courier|consol|menlo|input|typewriter", name, re.IGNORECASE):
        return "mono"
    if re.search("^(?!.*sans).*(serif|times|roman|georgia|garamond)", name, re.IGNORECASE):
        return "serif"
    return "sans"


def line_height(font: FontSpec) -> int:
    return math.ceil(font.size * 6 / 5)


def baseline(font: FontSpec) -> int:
    """How far below the top of a line its letters stand."""
    return round(font.size * 0.95)


def lines_of(text: str) -> list[str]:
    """Text as it is shown: line by line, with tabs as spaces, and a mark for what is no letter."""
    shown = re.sub(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff]", "\ufffd", text).expandtabs(4)
    return re.split(r"\r\n|\r|\n", shown)


def line_width(line: str, font: FontSpec) -> int:
    style = font.face + " bold" * font.bold
    if font.face == "serif" and font.italic:
        style += " italic"
    # Screens put each letter on a whole pixel, so each is rounded by itself.
    return sum(int(_letter_width(letter, style) * font.size / 1000 + 0.5) for letter in line)


def text_size(text: str, font: FontSpec) -> tuple[int, int]:
    lines = lines_of(text)
    return max(line_width(line, font) for line in lines), len(lines) * line_height(font)


@functools.cache
def _letter_width(letter: str, style: str) -> int:
    if unicodedata.category(letter) in ("Mn", "Me", "Cf"):  # Accents and joiners take no room.
        return 0
    if unicodedata.east_asian_width(letter) in "WF":
        return _DOUBLE_WIDTH
    if style.startswith("mono"):
        return _MONOSPACED_WIDTH
    widths = table("letter_widths")  # Those that Helvetica and Arial, or Times, have everywhere.
    for candidate in (letter, unicodedata.normalize("NFD", letter)[0]):
        if candidate in widths["characters"]:
            return int(widths[style][widths["characters"].index(candidate)])
    return _UNLISTED_WIDTH
