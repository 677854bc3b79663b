"""Puffs of smoke and rising words such as "+50". They last a moment, and are only for show."""

from __future__ import annotations

import art

from objectdraw import DrawingCanvas, Font, Shape, Sprite, Text

LIFE_TICKS = 24
FONT = Font("Monospaced", Font.BOLD, 15)


class Effects:
    def __init__(self, canvas: DrawingCanvas) -> None:
        self._canvas = canvas
        self._ages: dict[Shape, int] = {}

    def puff(self, over: Sprite) -> None:
        self._ages[art.sprite("puff", over.get_x(), over.get_y(), self._canvas)] = 0

    def float_up(self, words: str, over: Sprite) -> None:
        text = Text(words, over.get_reference_location(), self._canvas)
        text.set_font(FONT)
        text.set_color("white")
        text.move(-text.get_width() / 2, -1.5 * text.get_height())
        self._ages[text] = 0

    def tick(self) -> None:
        for shape in list(self._ages):
            self._ages[shape] += 1
            if self._ages[shape] == LIFE_TICKS:
                shape.remove_from_canvas()
                del self._ages[shape]
            elif isinstance(shape, Sprite):
                shape.set_frame(self._ages[shape] * shape.get_frame_count() // LIFE_TICKS)
            else:
                shape.move(0, -1)
