"""How the game measures space and time. Both are whole numbers, so no rounding error builds up."""

from __future__ import annotations

from typing import NamedTuple

from objectdraw import Sprite

TICK = 20  # Milliseconds.
TICKS_PER_SECOND = 1000 // TICK

TILE = 32  # Pixels.
COLUMNS, ROWS = 20, 18


class Direction(NamedTuple):
    dx: int
    dy: int

    def reverse(self) -> Direction:
        return Direction(-self.dx, -self.dy)

    def sides(self) -> tuple[Direction, Direction]:
        """The two directions at right angles to this one."""
        return Direction(self.dy, self.dx), Direction(-self.dy, -self.dx)


LEFT, RIGHT, UP, DOWN = Direction(-1, 0), Direction(1, 0), Direction(0, -1), Direction(0, 1)
DIRECTIONS = (LEFT, RIGHT, UP, DOWN)


class Cell(NamedTuple):
    column: int
    row: int

    def neighbor(self, direction: Direction) -> Cell:
        return Cell(self.column + direction.dx, self.row + direction.dy)

    def steps_to(self, other: Cell) -> int:
        """How far the walk would be with no walls in the way."""
        return abs(self.column - other.column) + abs(self.row - other.row)

    def corner(self) -> tuple[int, int]:
        """Where its top left is on the canvas."""
        return self.column * TILE, self.row * TILE


def cell_of(sprite: Sprite) -> Cell:
    """The cell that a sprite's middle is in."""
    middle = sprite.get_reference_location()
    return Cell(int(middle.get_x()) // TILE, int(middle.get_y()) // TILE)
