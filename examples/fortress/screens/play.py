"""The screen where the game is played: it passes the player's keys to a Stage."""

from __future__ import annotations

from typing import TYPE_CHECKING

from world.grid import DOWN, LEFT, RIGHT, TICKS_PER_SECOND, UP, Direction
from world.stage import Stage

from objectdraw import Shape
from screens.base import Screen
from screens.status_bar import StatusBar

if TYPE_CHECKING:
    from game import Game

ARROWS = {"Left": LEFT, "Right": RIGHT, "Up": UP, "Down": DOWN}
WALKING_KEYS = ARROWS | {"a": LEFT, "d": RIGHT, "w": UP, "s": DOWN}
PAUSE_KEYS = ("Escape", "p", "P")
# How long the last frame stays, so that the player sees how the level ended.
LINGER_TICKS = TICKS_PER_SECOND * 3 // 4


class Play(Screen):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.stage = Stage(game.current_level(), game.tally, self.canvas, game.jukebox.play)
        self._status_bar = StatusBar(self, self.stage)
        self._held: list[str] = []  # The walking keys that are down, latest first.
        self._lingered = 0
        self._put_away: list[Shape] = []

    def tick(self) -> None:
        if not self._is_over():
            if self.game.window.is_key_held("space"):
                self.stage.swing_sword()
            self.stage.tick(self._held_directions())
            self._status_bar.update()
        elif self._lingered < LINGER_TICKS:
            self._lingered += 1
        elif self.stage.tally.lives:
            self.game.win_level()
        else:
            self.game.lose()

    def on_key(self, key: str) -> None:
        if key in PAUSE_KEYS:
            self.game.pause(self)
        elif key == "space" and not self._is_over():
            self.stage.swing_sword()  # Even a tap that is over before the next tick counts.

    def put_away(self) -> None:
        """Save the canvas's shapes for a pause, so that bring_back can show them again."""
        self._put_away = list(self.canvas)

    def bring_back(self) -> None:
        self.canvas.clear()
        for shape in self._put_away:
            shape.add_to_canvas(self.canvas)

    def _is_over(self) -> bool:
        return self.stage.is_won or not self.stage.tally.lives

    def _held_directions(self) -> list[Direction]:
        down = [key for key in WALKING_KEYS if self.game.window.is_key_held(key)]
        new = [key for key in down if key not in self._held]
        self._held = new + [key for key in self._held if key in down]
        return [WALKING_KEYS[key] for key in self._held]
