"""What every screen can do, and the look that they share."""

from __future__ import annotations

import sys
import textwrap
from typing import TYPE_CHECKING

import art

from objectdraw import Color, FilledRect, Font, FramedRect, Sprite, Text, VisibleImage

if TYPE_CHECKING:
    from game import Game

INK = Color(20, 16, 31)
STONE = Color(82, 92, 128)
SILVER = Color(184, 196, 216)
WHITE = Color(255, 248, 236)
GOLD = Color(255, 216, 74)
RED = Color(238, 75, 75)

TICKS_PER_FRAME = 10
NOTICE_LETTERS = 76  # The most characters in one line of a notice.
MOST_NOTICE_LINES = 5


class Screen:
    """Making a screen wipes the canvas. The game then passes it each tick and each key."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.canvas = game.canvas
        self.ticks = 0
        self._ornaments: list[Sprite] = []
        self.canvas.clear()
        self.canvas.set_background(INK)

    def tick(self) -> None:
        self.ticks += 1
        for ornament in self._ornaments:
            art.animate(ornament, self.ticks, TICKS_PER_FRAME)

    def on_key(self, key: str) -> None:
        """Unless a screen says otherwise, Enter and Escape lead back to the menu."""
        if key in ("Return", "Escape"):
            self.game.show_menu()

    def write(self, words: object, x: float, y: float, size: int, color: Color = WHITE) -> Text:
        text = Text(words, x, y, self.canvas)
        text.set_font(Font("Monospaced", Font.BOLD, size))
        text.set_color(color)
        return text

    def write_centered(self, words: object, y: float, size: int, color: Color = WHITE) -> Text:
        text = self.write(words, 0, y, size, color)
        self.center(text)
        return text

    def center(self, shape: Text | VisibleImage) -> None:
        shape.move_to((self.canvas.get_width() - shape.get_width()) / 2, shape.get_y())

    def ornament(self, name: str, x: float, y: float) -> Sprite:
        """Add a sprite for decoration, which this screen animates at each tick."""
        self._ornaments.append(art.sprite(name, x, y, self.canvas))
        return self._ornaments[-1]

    def draw_backdrop(self, name: str = "night") -> None:
        VisibleImage(art.image(name), 0, 0, self.canvas)

    def draw_logo(self, y: float) -> None:
        self.center(VisibleImage(art.image("logo"), 0, y, self.canvas))

    def draw_panel(self, top: float, width: float, height: float) -> None:
        left = (self.canvas.get_width() - width) / 2
        FilledRect(left, top, width, height, self.canvas).set_color(INK)
        border = FramedRect(left, top, width, height, self.canvas)
        border.set_color(STONE)
        border.set_line_width(4)

    def draw_page(self, title: str, footer: str = "Enter: back to the menu") -> None:
        self.draw_backdrop()
        self.draw_panel(40, 560, 520)
        self.write_centered(title, 60, 36, GOLD)
        self.draw_footer(footer)

    def draw_footer(self, words: str) -> None:
        self.write_centered(words, 594, 15, SILVER)

    def draw_notices(self) -> None:
        """Report any trouble with the saved files: on a banner, and in full on the console."""
        notices = self.game.records.take_notices()
        if not notices:
            return
        print(*notices, sep="\n", file=sys.stderr)
        lines = [line for notice in notices for line in textwrap.wrap(notice, NOTICE_LETTERS)]
        if len(lines) > MOST_NOTICE_LINES:
            lines[MOST_NOTICE_LINES - 1 :] = ["The rest is on the console."]
        banner = FilledRect(0, 0, self.canvas.get_width(), 0, self.canvas)
        banner.set_color(GOLD)
        banner.set_height(self.write("\n".join(lines), 12, 6, 13, INK).get_height() + 12)
