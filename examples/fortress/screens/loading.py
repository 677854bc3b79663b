"""The first screen, which reads the pictures and the levels."""

from __future__ import annotations

import sys
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING

import art
from world.level import LevelError, read_levels

from objectdraw import FilledRect
from screens.base import GOLD, RED, SILVER, STONE, Screen

if TYPE_CHECKING:
    from game import Game

LEVELS = Path(__file__).parent.parent / "levels"
BAR_WIDTH = 400


class Loading(Screen):
    """Reads one picture a tick, so that the bar can grow in between."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._pictures = [path.stem for path in sorted(art.ASSETS.glob("*.png"))]
        self.draw_logo(190)
        FilledRect(120, 340, BAR_WIDTH, 16, self.canvas).set_color(STONE)
        self._bar = FilledRect(120, 340, 0, 16, self.canvas)
        self._bar.set_color(GOLD)
        self.write_centered("Loading...", 372, 18, SILVER)

    def tick(self) -> None:
        if self.ticks < len(self._pictures):
            art.image(self._pictures[self.ticks])
            self.ticks += 1
            self._bar.set_width(BAR_WIDTH * self.ticks / len(self._pictures))
            return
        try:
            self.game.levels = read_levels(LEVELS)
        except LevelError as error:
            self.game.screen = BrokenLevel(self.game, error)
        else:
            self.game.jukebox.start_music()
            self.game.show_menu()

    def on_key(self, key: str) -> None:
        """Ignore every key, as the menu cannot be shown until loading ends."""


class BrokenLevel(Screen):
    def __init__(self, game: Game, error: LevelError) -> None:
        super().__init__(game)
        print(error, file=sys.stderr)
        self.write_centered("A level needs mending", 180, 30, RED)
        self.write_centered(textwrap.fill(str(error), 56), 260, 16)
        self.draw_footer("Enter: read the levels again")

    def on_key(self, key: str) -> None:
        if key == "Return":
            self.game.screen = Loading(self.game)
