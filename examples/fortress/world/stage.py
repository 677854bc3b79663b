"""One level in play, and the rules of what happens when things meet."""

from __future__ import annotations

from collections.abc import Callable

from objectdraw import DrawingCanvas, Sprite
from world.effects import Effects
from world.grid import Direction
from world.hero import SAFE_TICKS, Hero
from world.level import KEYS, MONSTERS, START, TREASURES, Level
from world.maze import Maze
from world.monsters import KINDS, Monster
from world.props import Prop
from world.tally import Tally

POINTS_FOR_STAIRS = 500


class Stage:
    def __init__(
        self, level: Level, tally: Tally, canvas: DrawingCanvas, sound: Callable[[str], None]
    ) -> None:
        self.tally = tally
        self.ticks = 0
        self.is_won = False
        self.advice = ""  # A hint for the status bar, such as which key a door needs.
        self._sound = sound
        # Whatever is made later is drawn in front.
        self.maze = Maze(level, canvas)
        self.props: list[Prop] = []
        for cell, symbol in level.symbols.items():
            if symbol in TREASURES:
                self.props.append(Prop(TREASURES[symbol], cell, canvas))
            elif symbol in KEYS:
                self.props.append(Prop("key", cell, canvas, KEYS[symbol]))
        self.monsters = [
            KINDS[name](name, cell, self.maze)
            for symbol, name in MONSTERS.items()
            for cell in level.find(symbol)
        ]
        self.hero = Hero(level.find(START)[0], self.maze)
        self._effects = Effects(canvas)

    def swing_sword(self) -> None:
        if self.hero.sword.swing():
            self._sound("swing")

    def tick(self, directions: list[Direction]) -> None:
        """Move everything on by one tick, walking the hero by the direction keys that are held."""
        self.ticks += 1
        self.maze.tick(self.ticks)
        self._effects.tick()
        self.hero.tick(directions)
        self._try_doors()
        for prop in list(self.props):
            prop.tick(self.ticks)
            if self.hero.sprite.collides_with(prop.sprite):
                self._pick_up(prop)
        for monster in list(self.monsters):
            monster.tick(self.ticks, self.hero.cell())
            if not monster.stunned_ticks:
                self._fight(monster)
        if self.maze.is_harmful(self.hero.cell()):
            self._hurt_hero()
        if self.maze.has_stairs(self.hero.cell()):
            self._award(POINTS_FOR_STAIRS, self.hero.sprite)
            self.is_won = True

    def _try_doors(self) -> None:
        self.advice = ""
        for cell in self.hero.doors_in_reach():
            color = self.maze.doors[cell]
            if color in self.hero.keys:
                self.maze.open_door(cell)
                self._sound("door")
            else:
                self.advice = f"Locked! Find the {color} key."

    def _pick_up(self, prop: Prop) -> None:
        self.props.remove(prop)
        prop.sprite.remove_from_canvas()
        self._award(prop.points, prop.sprite)
        self._sound("treasure" if prop.kind == "coin" else "prize")
        if prop.kind == "key" and prop.color not in self.hero.keys:
            self.hero.keys.append(prop.color)
        elif prop.kind == "heart":
            self.tally.lives += 1
        elif prop.kind == "crown":
            self.is_won = True

    def _fight(self, monster: Monster) -> None:
        is_trapped = not monster.flies and self.maze.is_harmful(monster.cell())
        if is_trapped or self.hero.sword.hits(monster.sprite):
            monster.wound()
            self._sound("strike")
            if monster.health == 0:
                self._slay(monster)
        elif monster.sprite.collides_with(self.hero.sprite):
            self._hurt_hero()

    def _slay(self, monster: Monster) -> None:
        self.monsters.remove(monster)
        monster.sprite.remove_from_canvas()
        if monster.loot:
            # A key must not be left in lava.
            cell = monster.cell() if self.maze.is_walkable(monster.cell()) else monster.home
            self.props.append(Prop("key", cell, self.maze.canvas, monster.loot))
        self._effects.puff(monster.sprite)
        self._award(monster.points, monster.sprite)

    def _hurt_hero(self) -> None:
        if not self.hero.safe_ticks:
            self.hero.safe_ticks = SAFE_TICKS
            self.tally.lives -= 1
            self._sound("hurt")
            self._effects.float_up("Ouch!", self.hero.sprite)

    def _award(self, points: int, over: Sprite) -> None:
        self.tally.score += points
        self._effects.float_up(f"+{points}", over)
