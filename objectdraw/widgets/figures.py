"""Widgets as figures, for pictures and replays."""

from __future__ import annotations

import textwrap

from objectdraw.display import look
from objectdraw.scene.figure import Figure, PixelBox
from objectdraw.scene.font import FontSpec, line_height, line_width, lines_of, text_size
from objectdraw.scene.text import text_figures
from objectdraw.widgets.state import FONT, WidgetState


def figures_of(widget: WidgetState) -> list[Figure]:
    x, y, width, height = box = widget.box
    ink = look.INK if widget.enabled else look.FADED_INK
    middle = y + height // 2

    def words(text: str, left: float) -> list[Figure]:
        return text_figures(text, left, middle - text_size(text, FONT)[1] / 2, FONT, ink)

    match widget.kind:
        case "Button":
            left = x + (width - text_size(widget.value, FONT)[0]) / 2
            return _box(box, look.BUTTON) + words(widget.value, left)
        case "TextField" if widget.style:
            font, own_ink, paper = widget.style
            shown = _start_of(widget.value, width - 10, font)
            top = middle - line_height(font) / 2
            return _box(box, paper) + text_figures(shown, x + 5, top, font, own_ink)
        case "TextField":
            return _box(box, look.FIELD) + words(_start_of(widget.value, width - 10), x + 5)
        case "TextArea":
            rows = (height - 8) // line_height(FONT)
            shown = "\n".join(_wrapped(widget.value, width - 8)[-rows:])
            return _box(box, look.FIELD) + text_figures(shown, x + 4, y + 3, FONT, ink)
        case "CheckBox":
            tick = Figure("line", (x + 5, middle, x + 7, middle + 3, x + 11, middle - 3), ink, 2)
            square = _box((x + 2, middle - 6, 12, 12), look.FIELD)
            return square + [tick] * widget.value + words(widget.caption, x + 18)
        case "Slider":
            low, high = widget.limits
            share = (widget.value - low) / (high - low)
            knob = (x + round(share * (width - 30)), y, 30, height)
            return _box(box, look.BUTTON) + _box(knob, look.PANEL)
        case "ComboBox":
            tip = x + width - 7
            arrow = Figure(
                "polygon", (tip - 4, middle - 2, tip + 4, middle - 2, tip, middle + 3), ink
            )
            frame = _box(box, look.FIELD) + _box((x + width - 14, y, 14, height), look.BUTTON)
            chosen = widget.items[widget.value] if widget.items else ""
            return [*frame, arrow, *words(chosen, x + 5)]
    return words(widget.value, x + 3)


def _box(box: PixelBox, fill: str) -> list[Figure]:
    x, y, width, height = box
    corners = (x, y, x + width - 1, y + height - 1)
    return [Figure("rectangle", corners, fill), Figure("rectangle", corners, look.EDGE, 1)]


def _start_of(text: str, width: int, font: FontSpec = FONT) -> str:
    line = " ".join(lines_of(text))[:width]
    while line_width(line, font) > width:
        line = line[:-1]
    return line


def _wrapped(text: str, width: int) -> list[str]:
    rows = []
    for line in lines_of(text)[-500:]:
        letters = len(line) * width // max(line_width(line, FONT), 1)
        rows += textwrap.wrap(line, max(letters, 1)) or [""]
    return rows
