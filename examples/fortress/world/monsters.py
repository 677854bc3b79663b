"""The monsters. Each walks from cell to cell, and chooses its way when it arrives in one."""

from __future__ import annotations

import art

from world.grid import DIRECTIONS, DOWN, LEFT, RIGHT, TILE, Cell, Direction
from world.maze import Maze
from world.walker import Walker

STUNNED_TICKS = 24  # After a wound, a monster can neither hurt nor be hurt for this long.
RECOIL_TICKS = 6  # For the first few of those, it is thrown back.
RECOIL_SPEED = 4
TICKS_PER_FRAME = 10


class Monster(Walker):
    """Patrols to and fro. A subclass overrides the attributes below, or choose_way, or both."""

    health = 1
    speed = 1.0  # Pixels a tick.
    points = 50
    heading = RIGHT
    loot: str | None = None  # The colour of a key that it drops.
    flies = False  # A flyer is safe from traps.

    def __init__(self, name: str, cell: Cell, maze: Maze) -> None:
        super().__init__(name, cell, maze)
        self.home = cell
        self.stunned_ticks = 0
        self._pixels_due = 0.0  # Saves up fractions, so that a speed such as 1.5 works.

    def choose_way(self, hero: Cell) -> Direction | None:
        """Which neighbouring cell to make for, or None to wait."""
        return next(filter(self._is_open, [self.heading, self.heading.reverse()]), None)

    def tick(self, ticks: int, hero: Cell) -> None:
        if self.stunned_ticks:
            self._tick_stunned()
            return
        self._pixels_due += self.speed
        while self._pixels_due >= 1:
            self._pixels_due -= 1
            self._advance(hero)
        art.animate(self.sprite, ticks, TICKS_PER_FRAME)

    def wound(self) -> None:
        self.health -= 1
        self.stunned_ticks = STUNNED_TICKS

    def _advance(self, hero: Cell) -> None:
        if self.sprite.get_x() % TILE == 0 and self.sprite.get_y() % TILE == 0:
            if (way := self.choose_way(hero)) is None:
                return
            self.heading = way
        self.step(self.heading)
        if self.heading in (LEFT, RIGHT):
            self.sprite.set_flipped(self.heading == LEFT)

    def _tick_stunned(self) -> None:
        # It is thrown straight back the way it came, so that it stays in its row or column.
        if self.stunned_ticks > STUNNED_TICKS - RECOIL_TICKS:
            for _ in range(RECOIL_SPEED):
                self.step(self.heading.reverse())
        self.stunned_ticks -= 1
        self.blink(self.stunned_ticks)

    def _is_open(self, way: Direction) -> bool:
        ahead = self.cell().neighbor(way)
        if self.flies:
            return self.maze.walls.get_tile(*ahead) is None
        return self.maze.is_walkable(ahead)


class Slime(Monster):
    """Oozes from side to side."""


class Bat(Monster):
    """Darts up and down."""

    speed = 2.0
    points = 100
    heading = DOWN
    flies = True


class Skeleton(Monster):
    """Waits until the hero is near, then gives chase by the shortest path."""

    health = 2
    speed = 1.5
    points = 200
    hearing = 6  # It chases a hero who is at most this many steps away.

    def choose_way(self, hero: Cell) -> Direction | None:
        here = self.cell()
        if here.steps_to(hero) > self.hearing:
            return None  # No need to search.
        distances = self.maze.distances_from(hero, self.hearing)
        for way in filter(self._is_open, DIRECTIONS):
            if here in distances and distances.get(here.neighbor(way)) == distances[here] - 1:
                return way
        return None


class Warden(Skeleton):
    """Guards the red key, and grows faster with every wound."""

    health = 6
    points = 1000
    hearing = 9
    loot = "red"

    def wound(self) -> None:
        super().wound()
        self.speed += 0.25


KINDS: dict[str, type[Monster]] = {
    "slime": Slime,
    "bat": Bat,
    "skeleton": Skeleton,
    "warden": Warden,
}
