"""A player for Fortress. It looks at the game as it likes, but acts by pressing keys alone."""

from collections import deque
from pathlib import Path

FORTRESS = Path(__file__).parents[2] / "examples" / "fortress"
TICK, TILE = 20, 32
ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
SECONDS_PER_LEVEL = 300


class Player:
    def __init__(self, app):
        self.app = app
        self._held = None
        app.until(lambda: "Loading..." not in app.texts())

    game = property(lambda self: self.app.controller.game)
    stage = property(lambda self: self.game.screen.stage)

    def choose(self, item):
        """Pick from the main menu, whose pointer starts at the top."""
        items = self.app.texts()
        for _ in range(items.index(item)):
            self.app.key("Down")
        self.app.key("Return")

    def start(self):
        self.choose("Start")
        self.app.key("Return")

    def hold(self, key, milliseconds):
        self.app.key_down(key)
        self.app.advance(milliseconds)
        self.app.key_up(key)

    def position(self):
        sprite = self.stage.hero.sprite
        return sprite.get_x(), sprite.get_y()

    def play_level(self):
        """Gather everything, fighting on the way, and leave. Returns at the next screen."""
        screen = self.game.screen
        for _ in range(SECONDS_PER_LEVEL * 1000 // TICK):
            if self.game.screen is not screen:
                self._steer(None)
                return
            if not self.stage.is_won:
                self._act()
            self.app.advance(TICK)
        raise AssertionError(f"The player is stuck at {self.stage.hero.cell()}.")

    def _steer(self, key):
        if key != self._held:
            if self._held:
                self.app.key_up(self._held)
            if key:
                self.app.key_down(key)
            self._held = key

    def _act(self):
        x, y = self.position()
        offsets = [
            (monster.sprite.get_x() - x, monster.sprite.get_y() - y)
            for monster in self.stage.monsters
            if monster.stunned_ticks < 2
        ]
        for dx, dy in sorted(offsets, key=lambda offset: abs(offset[0]) + abs(offset[1])):
            near, far = sorted([abs(dx), abs(dy)])
            if near < 28 and far < 50:
                across, down = "Right" if dx > 0 else "Left", "Down" if dy > 0 else "Up"
                key = across if abs(dx) > abs(dy) else down
                self._steer(None if self.stage.hero.facing == ARROWS[key] else key)
                self.app.key("space")
                return
        self._steer(self._next_key())

    def _next_key(self):
        stage, symbols = self.stage, self.game.current_level().symbols
        here = stage.hero.cell()
        treasure = {prop.cell for prop in stage.props if prop.kind != "crown"}
        guards = {monster.cell() for monster in stage.monsters if monster.loot}
        exits = {cell for cell, symbol in symbols.items() if symbol in ">C"}
        if here in treasure:  # It is not quite in reach yet.
            return self._toward_middle(here)
        key, ahead = self._first_step(treasure | guards, exits) or self._first_step(exits, set())
        spikes_just_fell = stage.ticks % 130 < 20
        if symbols[ahead] == "^" and symbols[here] != "^" and not spikes_just_fell:
            return None
        return key

    def _toward_middle(self, cell):
        (x, y), (left, top) = self.position(), cell.corner()
        return max(ARROWS, key=lambda key: ARROWS[key][0] * (left - x) + ARROWS[key][1] * (top - y))

    def _first_step(self, goals, avoided):
        """The key to press and the cell that it leads to, on the way to the nearest goal."""
        maze, hero = self.stage.maze, self.stage.hero
        symbols = self.game.current_level().symbols
        firsts, frontier = {hero.cell(): None}, deque([hero.cell()])
        while frontier:
            cell = frontier.popleft()
            for key, (dx, dy) in ARROWS.items():
                ahead = type(cell)(cell.column + dx, cell.row + dy)
                locked = ahead in maze.doors and maze.doors[ahead] not in hero.keys
                if not (ahead in firsts or ahead in avoided or locked or symbols[ahead] in "#~"):
                    firsts[ahead] = firsts[cell] or (key, ahead)
                    if ahead in goals:
                        return firsts[ahead]
                    frontier.append(ahead)
        return None
