"""The knight whom the player steers."""

from __future__ import annotations

from world.grid import DOWN, LEFT, RIGHT, TICKS_PER_SECOND, TILE, UP, Cell, Direction
from world.maze import Maze
from world.sword import Sword
from world.walker import MARGIN, Walker

SPEED = 3  # Pixels a tick.
SAFE_TICKS = 2 * TICKS_PER_SECOND  # How long the hero cannot be hurt after losing a life.

# Where each walk starts on the sprite sheet. Walking left uses the right-hand frames, flipped.
FIRST_FRAMES = {DOWN: 0, UP: 4, RIGHT: 8, LEFT: 8}
FRAMES_PER_WALK = 4
TICKS_PER_FRAME = 5


class Hero(Walker):
    def __init__(self, cell: Cell, maze: Maze) -> None:
        super().__init__("hero", cell, maze)
        self.sword = Sword(maze.canvas)
        self.facing = DOWN
        self.keys: list[str] = []  # The colours of the door keys that the hero carries.
        self.safe_ticks = 0
        self._ticks_walked = 0

    def tick(self, directions: list[Direction]) -> None:
        """Walk in the first of these directions that is open. The latest key pressed is first."""
        # Of two opposite keys only the later counts, or the hero would jitter against a wall.
        directions = [
            way for index, way in enumerate(directions) if way.reverse() not in directions[:index]
        ]
        if directions:
            self.facing = directions[0]
        for _ in range(SPEED):
            for way in directions:
                if self.step(way) or self._round_corner(way):
                    self.facing = way
                    break
        self._ticks_walked = self._ticks_walked + 1 if directions else 0
        self.safe_ticks = max(self.safe_ticks - 1, 0)
        self._pose()
        self.sword.tick(self.sprite.get_reference_location(), self.facing)

    def doors_in_reach(self) -> list[Cell]:
        """The closed doors that the hero is standing against."""
        inset = MARGIN - 1
        x, y, side = self.sprite.get_x() + inset, self.sprite.get_y() + inset, TILE - 2 * inset
        cells = (Cell(*cell) for cell in self.maze.walls.get_cells_in(x, y, side, side))
        return [cell for cell in cells if cell in self.maze.doors]

    def _round_corner(self, way: Direction) -> bool:
        """If the hero is slightly out of line with an opening ahead, step sideways towards it."""
        cell = self.cell()
        if self.maze.walls.get_tile(*cell.neighbor(way)) is not None:
            return False
        left, top = cell.corner()
        across, down = left - self.sprite.get_x(), top - self.sprite.get_y()
        return any(
            side.dx * across + side.dy * down > 0 and self.step(side) for side in way.sides()
        )

    def _pose(self) -> None:
        stride = self._ticks_walked // TICKS_PER_FRAME % FRAMES_PER_WALK
        self.sprite.set_frame(FIRST_FRAMES[self.facing] + stride)
        self.sprite.set_flipped(self.facing == LEFT)
        self.blink(self.safe_ticks)
