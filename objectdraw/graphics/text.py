"""Words to read, and boxes to type in."""

from __future__ import annotations

from typing import TYPE_CHECKING

from objectdraw.graphics.base import DEFAULT_CONFIG, GraphicsObject, copy_of
from objectdraw.graphics.drawing import Drawing, tint
from objectdraw.graphics.errors import BAD_OPTION, GraphicsError, advised
from objectdraw.graphics.options import (
    FACES,
    STYLES,
    FontOption,
    font_of,
    one_of,
    solid_color_of,
    text_of,
)
from objectdraw.graphics.pace import paint
from objectdraw.graphics.shapes import Point
from objectdraw.runtime.task import current
from objectdraw.scene import geometry, text
from objectdraw.scene.color import hex_of
from objectdraw.scene.figure import pixel
from objectdraw.scene.font import line_height, spec_of
from objectdraw.scene.window import Window
from objectdraw.widgets.area import widgets_of
from objectdraw.widgets.controls import StyledField, TextField
from objectdraw.widgets.state import FieldStyle

if TYPE_CHECKING:
    from objectdraw.graphics.window import GraphWin

_SMALLEST, _LARGEST = 5, 36


class Anchored(GraphicsObject):
    """Something that is centred on a point."""

    def __init__(self, p: Point, options: tuple[str, ...] = ()) -> None:
        GraphicsObject.__init__(self, options)
        self.anchor = copy_of(p, type(self).__name__)

    def getAnchor(self) -> Point:
        return self.anchor.clone()

    def _defining_points(self) -> list[Point]:
        return [self.anchor]


class _Lettered(Anchored):
    def setFace(self, face: str) -> None:
        """Choose "helvetica", "arial", "courier" or "times roman"."""
        _, size, style = self._font_option()
        self._use_font((one_of(FACES, face, "setFace"), size, style))

    def setSize(self, size: int) -> None:
        """Set the size of the letters, from 5 to 36 points."""
        if not _SMALLEST <= size <= _LARGEST:
            advice = f"setSize() takes a size from {_SMALLEST} to {_LARGEST}, but not {size}."
            raise advised(GraphicsError(BAD_OPTION), advice)
        face, _, style = self._font_option()
        self._use_font((face, size, style))

    def setStyle(self, style: str) -> None:
        """Choose "normal", "bold", "italic" or "bold italic"."""
        face, size, _ = self._font_option()
        self._use_font((face, size, one_of(tuple(STYLES), style, "setStyle")))

    def _font_option(self) -> FontOption:
        raise NotImplementedError

    def _use_font(self, font: FontOption) -> None:
        raise NotImplementedError


class Text(_Lettered):
    """Words, or any other value, with each line centred."""

    def __init__(self, p: Point, text: object) -> None:
        Anchored.__init__(self, p, ("justify", "fill", "text", "font"))
        self.config.update(fill="black", text=text)

    def getText(self) -> object:
        """The value as it was given, which need not be a string."""
        return self.config["text"]

    def setText(self, text: object) -> None:
        self._reconfig("text", text)

    def setTextColor(self, color: str) -> None:
        self._reconfig("fill", color)

    setOutline = setTextColor

    def clone(self) -> Text:
        return self._styled_alike(Text(self.anchor, ""))

    def __repr__(self) -> str:
        return f"Text({self.anchor}, '{self.config['text']}')"

    def _font_option(self) -> FontOption:
        face, size, style = self.config["font"]
        return face, size, style

    def _use_font(self, font: FontOption) -> None:
        self._reconfig("font", font)

    def _style_parts(self, drawing: Drawing) -> None:
        value, font = self.config["text"], font_of(self.config["font"])
        lines = ("" if value is None else text_of(value)).split("\n")
        drawing.keep(len(lines))
        while len(drawing.parts) < len(lines):
            drawing.add(text.Text("", 0, 0, drawing.canvas))
        x, y = drawing.points[0]
        spacing = line_height(spec_of(font))
        top = y - len(lines) * spacing / 2
        for row, (line, part) in enumerate(zip(lines, drawing.parts, strict=True)):
            assert isinstance(part, text.Text)
            part.set_font(font)
            part.set_text(line)
            part.move_to(x - part.get_width() / 2, top + row * spacing)
            tint(part, self.config["fill"])


class Entry(_Lettered):
    """A box to type one line in, `width` digits wide."""

    _tk_attributes = ("entry", "text")

    def __init__(self, p: Point, width: int) -> None:
        Anchored.__init__(self, p)
        self.width = width
        self.fill, self.color = "gray", "black"
        self.font: FontOption = DEFAULT_CONFIG["font"]
        self._text_field = StyledField()

    def getText(self) -> str:
        if self.canvas and (task := current.task):  # A loop may be watching for what is typed.
            task.scheduler.note_poll(task)
        return self._text_field.get_text()

    def setText(self, t: object) -> None:
        self._text_field.set_text(int(t) if isinstance(t, bool) else t)
        if self.canvas:
            paint()  # Each new text may move the cursor, so the field must be shown them all.

    def setFill(self, color: str) -> None:
        self.fill = color
        self._show_new_style()

    def setTextColor(self, color: str) -> None:
        self.color = color
        self._show_new_style()

    def clone(self) -> Entry:
        other = Entry(self.anchor, self.width)
        other.fill = self.fill
        other.setText(self._text_field.get_text())
        return other

    def __repr__(self) -> str:
        return f"Entry({self.anchor}, {self.width})"

    def _font_option(self) -> FontOption:
        return self.font

    def _use_font(self, font: FontOption) -> None:
        self.font = font
        self._show_new_style()

    def _show_new_style(self) -> None:
        if self.canvas:  # The original does not flush after a change to an Entry's looks.
            if self._on_canvas and not self.canvas._graph_listener.clicks.closed:
                self._style_parts(self._on_canvas)
            self.canvas._graph_listener.changed(autoflush=False)

    def _make_drawing(self, window: GraphWin, points: list[geometry.Point]) -> Drawing:
        return _FieldDrawing(window._graph_listener.window, points, self._text_field)

    def _style_parts(self, drawing: Drawing) -> None:
        ink, paper = hex_of(solid_color_of(self.color)), hex_of(solid_color_of(self.fill))
        style = FieldStyle(spec_of(font_of(self.font)), ink, paper)
        self._text_field.restyle(int(self.width), style)
        drawing.move(0, 0)


class _FieldDrawing(Drawing):
    def __init__(self, window: Window, points: list[geometry.Point], field: TextField) -> None:
        super().__init__(window.canvas, points)
        self._widgets, self._field = widgets_of(window), field

    def move(self, dx: float, dy: float) -> None:
        super().move(dx, dy)
        x, y = self.points[0]
        self._widgets.float_over_canvas(self._field, (pixel(x), pixel(y)))

    def remove(self) -> None:
        self._widgets.float_over_canvas(self._field, None)
