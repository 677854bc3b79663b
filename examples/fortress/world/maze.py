"""The parts of a level that stay in place: floor, walls, doors and traps."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from enum import IntEnum

import art

from objectdraw import DrawingCanvas, TileLayer
from world.grid import COLUMNS, DIRECTIONS, DOWN, ROWS, TILE, UP, Cell
from world.level import DOORS, LAVA, SPIKES, STAIRS, WALL, Level


class Tile(IntEnum):
    """The pictures on a sheet of tiles."""

    FLOOR = 0
    CRACKED_FLOOR = 1
    SHADED_FLOOR = 2
    STAIRS = 3
    SPIKES_DOWN = 4
    SPIKES_STIRRING = 5
    SPIKES_UP = 6
    LAVA = 7
    LAVA_CHURNING = 8
    WALL_TOP = 9
    WALL_FACE = 10
    TORCH = 11
    TORCH_FLICKERING = 12
    GOLD_DOOR = 13
    BLUE_DOOR = 14
    RED_DOOR = 15


TICKS_PER_BEAT = 10  # Spikes, lava and torches change their pictures once a beat.
SPIKE_RHYTHM = [Tile.SPIKES_DOWN] * 7 + [Tile.SPIKES_STIRRING] * 2 + [Tile.SPIKES_UP] * 4
DOOR_TILES = {"gold": Tile.GOLD_DOOR, "blue": Tile.BLUE_DOOR, "red": Tile.RED_DOOR}


class Maze:
    """Two layers: a floor to walk on, and above it the walls and doors that stop a walker."""

    def __init__(self, level: Level, canvas: DrawingCanvas) -> None:
        self.canvas = canvas
        self._level = level
        self._beat = 0
        self.doors = {cell: color for symbol, color in DOORS.items() for cell in level.find(symbol)}
        self._floor = self._layer(self._floor_tile)
        self.walls = self._layer(self._wall_tile)
        self._traps = level.find(SPIKES) + level.find(LAVA)
        self._torches = [cell for cell in level.find(WALL) if self._has_torch(cell)]

    def tick(self, ticks: int) -> None:
        if ticks % TICKS_PER_BEAT == 0:
            self._beat += 1
            for cell in self._traps:
                self._floor.set_tile(*cell, self._floor_tile(cell))
            for cell in self._torches:
                self.walls.set_tile(*cell, self._wall_tile(cell))

    def open_door(self, cell: Cell) -> None:
        del self.doors[cell]
        self.walls.set_tile(*cell, None)

    def is_walkable(self, cell: Cell) -> bool:
        """Is this cell free of walls, closed doors and lava?"""
        return self.walls.get_tile(*cell) is None and self._level.symbols[cell] != LAVA

    def is_harmful(self, cell: Cell) -> bool:
        return self._floor.get_tile(*cell) in (Tile.SPIKES_UP, Tile.LAVA, Tile.LAVA_CHURNING)

    def has_stairs(self, cell: Cell) -> bool:
        return self._level.symbols[cell] == STAIRS

    def distances_from(self, start: Cell, most: int) -> dict[Cell, int]:
        """The steps to each cell that is up to `most` steps away, by breadth-first search."""
        distances = {start: 0}
        frontier = deque([start])
        while frontier and distances[frontier[0]] < most:
            cell = frontier.popleft()
            for neighbor in map(cell.neighbor, DIRECTIONS):
                if neighbor not in distances and self.is_walkable(neighbor):
                    distances[neighbor] = distances[cell] + 1
                    frontier.append(neighbor)
        return distances

    def _layer(self, tile_at: Callable[[Cell], Tile | None]) -> TileLayer:
        tiles = [[tile_at(Cell(column, row)) for column in range(COLUMNS)] for row in range(ROWS)]
        sheet = art.image(f"{self._level.stone}-tiles")
        return TileLayer(sheet, TILE, TILE, tiles, 0, 0, self.canvas)

    def _floor_tile(self, cell: Cell) -> Tile | None:
        symbol = self._level.symbols[cell]
        if symbol == WALL:
            return None
        if symbol == STAIRS:
            return Tile.STAIRS
        if symbol == SPIKES:
            return SPIKE_RHYTHM[self._beat % len(SPIKE_RHYTHM)]
        if symbol == LAVA:
            return Tile.LAVA if (self._beat // 3 + sum(cell)) % 2 else Tile.LAVA_CHURNING
        if self._is_wall(cell.neighbor(UP)):
            return Tile.SHADED_FLOOR
        # This sum scatters cracks that look random, but are the same in every game.
        return Tile.CRACKED_FLOOR if (3 * cell.column + cell.row**2) % 11 == 0 else Tile.FLOOR

    def _wall_tile(self, cell: Cell) -> Tile | None:
        if cell in self.doors:
            return DOOR_TILES[self.doors[cell]]
        if not self._is_wall(cell):
            return None
        if self._has_torch(cell):
            return Tile.TORCH if (self._beat + cell.row) % 2 else Tile.TORCH_FLICKERING
        return Tile.WALL_TOP if self._is_wall(cell.neighbor(DOWN)) else Tile.WALL_FACE

    def _is_wall(self, cell: Cell) -> bool:
        return self._level.symbols.get(cell) == WALL

    def _has_torch(self, wall: Cell) -> bool:
        faces_a_room = wall.row < ROWS - 1 and not self._is_wall(wall.neighbor(DOWN))
        return faces_a_room and (wall.column + 2 * wall.row) % 6 == 3
