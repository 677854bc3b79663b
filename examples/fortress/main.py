"""Fortress: fight through three mazes and win back the crown.

This file opens the window and keeps time. Read game.py next; README.md has a map of the rest.
"""

from game import Game
from world.grid import TICK

from objectdraw import ActiveObject, FrameWindowController

WINDOW_SIZE = (640, 624)


class GameLoop(ActiveObject):
    """The game's only clock. It ticks just the current screen, so a paused level stands still."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.start()

    def run(self) -> None:
        while True:
            self.game.screen.tick()
            self.pause(TICK)


class Fortress(FrameWindowController):
    def begin(self) -> None:
        self.game = Game(self)
        self.enter_is_down = False
        GameLoop(self.game)

    def on_key_press(self, key: str) -> None:
        if key == "Return":
            if self.enter_is_down:
                return  # A held Enter repeats, which would skip several screens.
            self.enter_is_down = True
        self.game.screen.on_key(key)

    def on_key_release(self, key: str) -> None:
        if key == "Return":
            self.enter_is_down = False


if __name__ == "__main__":
    Fortress().start_controller(*WINDOW_SIZE)
