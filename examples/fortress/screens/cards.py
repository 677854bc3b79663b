"""The screens before and after a level: its title, victory and defeat."""

from __future__ import annotations

import textwrap
from typing import TYPE_CHECKING

import art
from world.level import MONSTERS

from screens.base import GOLD, RED, SILVER, Screen

if TYPE_CHECKING:
    from game import Game


class LevelTitle(Screen):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        level = game.current_level()
        self.draw_backdrop()
        self.draw_panel(170, 560, 270)
        self.write_centered(f"Level {game.tally.level}", 196, 22, SILVER)
        self.write_centered(level.title, 230, 36, GOLD)
        cast = [name for symbol, name in MONSTERS.items() if level.find(symbol)]
        for index, name in enumerate(cast):
            self.ornament(name, 332 - 28 * len(cast) + 56 * index, 304)
        self.write_centered(textwrap.fill(level.hint, 56), 370, 15)
        self.draw_footer("Enter: go in")

    def on_key(self, key: str) -> None:
        if key == "Return":
            self.game.play_level()


class Ending(Screen):
    """Only Enter moves on, since the player may still be hammering the other keys."""

    def __init__(self, game: Game, backdrop: str, jingle: str) -> None:
        super().__init__(game)
        game.jukebox.stop_music()
        game.jukebox.play(jingle)
        self.draw_backdrop(backdrop)
        self.draw_panel(372, 460, 204)
        self.write_centered(f"Score {game.tally.score}", 528, 26, GOLD)
        self.draw_footer("Enter: go on")

    def on_key(self, key: str) -> None:
        if key == "Return":
            self.game.end_quest()


class Victory(Ending):
    def __init__(self, game: Game, bonus: int) -> None:
        super().__init__(game, "dawn", "fanfare")
        art.sprite("hero", 304, 340, self.canvas)
        self.ornament("crown", 304, 324)
        self.write_centered("Victory!", 388, 48, GOLD)
        self.write_centered("The crown is safe, and the sun is up.", 458, 17)
        self.write_centered(f"Bonus for lives left: {bonus}", 488, 17, SILVER)


class Defeat(Ending):
    def __init__(self, game: Game) -> None:
        super().__init__(game, "night", "lament")
        self.ornament("warden", 304, 340)
        self.write_centered("Defeat", 388, 48, RED)
        self.write_centered("The Warden keeps the crown, for now.", 458, 17)
        self.write_centered(f"You fell in level {game.tally.level}.", 488, 17, SILVER)
