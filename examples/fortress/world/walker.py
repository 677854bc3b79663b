"""Moving about the maze without ever entering a wall."""

from __future__ import annotations

import art

from world.grid import TILE, Cell, Direction, cell_of
from world.maze import Maze

# The collision box is this many pixels inside the frame, so a walker fits easily down a passage.
MARGIN = 4


class Walker:
    """The hero or a monster.

    It moves one pixel at a time and takes back any step that hits a wall. So however fast it goes,
    it stops flush against the wall, and there is never an overlap to be pushed out of.
    """

    def __init__(self, name: str, cell: Cell, maze: Maze) -> None:
        self.maze = maze
        self.sprite = art.sprite(name, *cell.corner(), maze.canvas)
        self.sprite.set_collision_box(MARGIN, MARGIN, TILE - 2 * MARGIN, TILE - 2 * MARGIN)

    def cell(self) -> Cell:
        return cell_of(self.sprite)

    def step(self, direction: Direction) -> bool:
        """Go one pixel if nothing is in the way, and say whether that worked."""
        self.sprite.move(*direction)
        if self.sprite.collides_with(self.maze.walls):
            self.sprite.move(*direction.reverse())
            return False
        return True

    def blink(self, ticks_left: int) -> None:
        """Flash on and off as a countdown runs. The sprite is showing when it reaches 0."""
        if ticks_left // 4 % 2:
            self.sprite.hide()
        else:
            self.sprite.show()
