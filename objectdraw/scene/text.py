"""Words on the canvas."""

from __future__ import annotations

from typing import Any, overload

from objectdraw.coaching.arguments import (
    NUMBER,
    PRINTABLE,
    Overloads,
    checks_argument_count,
    instance_of,
    number_between,
)
from objectdraw.scene.canvas import CANVAS, LOCK, DrawingCanvas
from objectdraw.scene.figure import Figure, pixel
from objectdraw.scene.font import (
    Font,
    FontSpec,
    baseline,
    line_height,
    line_width,
    lines_of,
    text_size,
)
from objectdraw.scene.location import LOCATION, Location, numbers_in
from objectdraw.scene.shape_2d import Shape2D

_FORMS = Overloads(
    {"text": PRINTABLE, "x": NUMBER, "y": NUMBER, "canvas": CANVAS},
    {"text": PRINTABLE, "origin": LOCATION, "canvas": CANVAS},
)
_FONT = instance_of(Font, "a Font or a font's name", 'For example: set_font("Serif").')
_DEFAULT_FONT = Font("Dialog", Font.PLAIN, 12)


class Text(Shape2D):
    """Words, or any value that can be printed: Text("Hello", x, y, canvas).

    Its position is the top left of the box around it. A newline starts a new line.
    """

    _kind = "text"

    @overload
    def __init__(self, text: object, x: float, y: float, canvas: DrawingCanvas) -> None: ...
    @overload
    def __init__(self, text: object, origin: Location, canvas: DrawingCanvas) -> None: ...
    def __init__(self, *args: Any, **named: Any) -> None:
        given = _FORMS.match(type(self).__name__, args, named)
        self._text: str = given["text"]
        self._font = _DEFAULT_FONT
        self._width, self._height = text_size(self._text, self._font._spec)
        x, y = numbers_in(given)
        super().__init__(x, y, given["canvas"])

    def get_text(self) -> str:
        self._used()
        return self._text

    @checks_argument_count(example='f"Score: {score}"')
    def set_text(self, text: object) -> None:
        self._restyle(text=str(text))

    def get_font(self) -> Font:
        return self._font

    def set_font(self, font: Font | str) -> None:
        """Use a Font, or keep the size and style and change only the typeface, by its name."""
        if isinstance(font, str):
            font = Font(font, self._font.get_style(), self._font.get_size())
        self._restyle(font=_FONT.check(font, "set_font", "font"))

    def set_font_size(self, size: float) -> None:
        size = number_between(1, 1000, size, "set_font_size", "size")
        self._restyle(font=Font(self._font.get_name(), self._font.get_style(), size))

    def set_bold(self, bold: bool = True) -> None:
        self._set_style(bold, self._font.is_italic())

    def set_italic(self, italic: bool = True) -> None:
        self._set_style(self._font.is_bold(), italic)

    def set_plain(self) -> None:
        """Turn off both bold and italic."""
        self._set_style(bold=False, italic=False)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._text!r}, {self._x:g}, {self._y:g})"

    def _set_style(self, bold: bool, italic: bool) -> None:
        style = (Font.BOLD if bold else 0) + (Font.ITALIC if italic else 0)
        self._restyle(font=Font(self._font.get_name(), style, self._font.get_size()))

    def _restyle(self, *, text: str | None = None, font: Font | None = None) -> None:
        with LOCK:
            self._text = self._text if text is None else text
            self._font = font or self._font
            self._width, self._height = text_size(self._text, self._font._spec)
        self._changed()

    def _figures(self) -> list[Figure]:
        return text_figures(self._text, self._x, self._y, self._font._spec, self._color._hex)


def text_figures(text: str, x: float, y: float, font: FontSpec, color: str) -> list[Figure]:
    """A figure for each line of a text whose top left is at x, y."""
    figures = []
    for row, line in enumerate(lines_of(text)):
        left, foot = pixel(x), pixel(y + row * line_height(font) + baseline(font))
        ends = (left, foot, left + line_width(line, font), foot)
        figures.append(Figure("text", ends, color, text=line, font=font))
    return figures
