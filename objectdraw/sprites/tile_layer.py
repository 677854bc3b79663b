"""A grid of small pictures, such as the walls of a maze."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any, overload

from objectdraw.coaching.arguments import Kind, number, whole_number, wrong_type
from objectdraw.scene.canvas import CANVAS, LOCK, DrawingCanvas
from objectdraw.scene.figure import Figure, pixel
from objectdraw.scene.geometry import Box
from objectdraw.scene.image import IMAGE, Image
from objectdraw.scene.image_shape import (
    ImageShape,
    box_of,
    note_use,
    redraw,
)
from objectdraw.scene.location import POINT, Location
from objectdraw.sprites.sheet import WHOLE_NUMBER, SpriteSheet

Grid = Sequence[Sequence[int | None]]

MOST_CELLS = 40_000


def _is_list(value: object) -> bool:
    return isinstance(value, Sequence) and not isinstance(value, str)


def _checked_grid(rows: Any, call: str, parameter: str) -> Any:
    if not (_is_list(rows) and all(map(_is_list, rows))):
        tip = "Each row is a list of tile numbers, with None for a gap: [[0, 0], [1, None]]."
        raise wrong_type(call, parameter, "a list of rows", rows, tip)
    if not rows or not rows[0]:
        raise ValueError(f"{call}() needs at least one row, with at least one cell in it.")
    if len(rows) * len(rows[0]) > MOST_CELLS:
        raise ValueError(f"{call}() can take {MOST_CELLS:,} cells at most. Use a smaller grid.")
    for index, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise ValueError(
                f"{call}() needs rows of one length, but row 0 has {len(rows[0])} cells and "
                f"row {index} has {len(row)}. Fill any gaps with None."
            )
    return rows


_FORMS = POINT.preceded_by(
    sheet=IMAGE,
    tile_width=WHOLE_NUMBER,
    tile_height=WHOLE_NUMBER,
    tiles=Kind(_is_list, _checked_grid),
).followed_by(canvas=CANVAS)


class TileLayer(ImageShape):
    """A grid drawn from a sheet of tiles: TileLayer(sheet, 32, 32, [[0, 1], [None, 1]], x, y, c).

    Tiles are numbered from 0, across the sheet and then down. None leaves a cell empty.
    """

    @overload
    def __init__(
        self,
        sheet: Image,
        tile_width: int,
        tile_height: int,
        tiles: Grid,
        x: float,
        y: float,
        canvas: DrawingCanvas,
    ) -> None: ...
    @overload
    def __init__(
        self,
        sheet: Image,
        tile_width: int,
        tile_height: int,
        tiles: Grid,
        point: Location,
        canvas: DrawingCanvas,
    ) -> None: ...
    def __init__(self, *args: Any, **named: Any) -> None:
        call = type(self).__name__
        given = _FORMS.match(call, args, named)
        self._sheet = SpriteSheet(given["sheet"], given["tile_width"], given["tile_height"], call)
        self._tiles = [
            [self._checked(tile, call, f"tiles[{row}][{column}]") for column, tile in enumerate(of)]
            for row, of in enumerate(given["tiles"])
        ]
        width = float(self.get_column_count() * self._sheet.width)
        height = float(self.get_row_count() * self._sheet.height)
        corner = given.get("point") or Location(given["x"], given["y"])
        box = (corner.get_x(), corner.get_y(), width, height)
        super().__init__(box, given["canvas"], _figures, contains=_contains)

    def get_column_count(self) -> int:
        return len(self._tiles[0])

    def get_row_count(self) -> int:
        return len(self._tiles)

    def get_tile(self, column: int, row: int) -> int | None:
        """The tile in a cell, or None if it is empty. The top left cell is 0, 0."""
        column, row = self._cell(column, row, "get_tile")
        note_use(self)
        return self._tiles[row][column]

    def set_tile(self, column: int, row: int, tile: int | None) -> None:
        """Put a tile in a cell, or empty it with None."""
        column, row = self._cell(column, row, "set_tile")
        self._tiles[row][column] = self._checked(tile, "set_tile", "tile")
        redraw(self)

    def get_cells_in(
        self, x: float, y: float, width: float, height: float
    ) -> list[tuple[int, int]]:
        """The column and row of each tile that a box on the canvas covers, even in part.

        Empty cells are left out, and so are tiles that only share an edge with the box.
        """
        box = (
            number(x, "get_cells_in", "x"),
            number(y, "get_cells_in", "y"),
            number(width, "get_cells_in", "width"),
            number(height, "get_cells_in", "height"),
        )
        note_use(self)
        with LOCK:
            return self._cells_in(box)

    def _checked(self, tile: object, call: str, parameter: str) -> int | None:
        return None if tile is None else self._sheet.checked(tile, call, parameter)

    def _cell(self, column: object, row: object, call: str) -> tuple[int, int]:
        across, down = whole_number(column, call, "column"), whole_number(row, call, "row")
        columns, rows = self.get_column_count(), self.get_row_count()
        if not (0 <= across < columns and 0 <= down < rows):
            raise IndexError(
                f"{call}() was given column {across} and row {down}, but this layer has "
                f"columns 0 to {columns - 1} and rows 0 to {rows - 1}."
            )
        return across, down

    def _cells_in(self, box: Box) -> list[tuple[int, int]]:
        x, y, width, height = box
        left, top, _, _ = box_of(self)
        columns = _covered(x - left, width, self._sheet.width, self.get_column_count())
        rows = _covered(y - top, height, self._sheet.height, self.get_row_count())
        return [
            (column, row)
            for row in rows
            for column in columns
            if self._tiles[row][column] is not None
        ]


def _contains(layer: TileLayer, x: float, y: float) -> bool:
    """Only a tile counts: a point in an empty cell is not in the layer."""
    left, top, width, height = box_of(layer)
    x, y = x - left, y - top
    if not (0 <= x < width and 0 <= y < height):
        return False
    return layer._tiles[int(y // layer._sheet.height)][int(x // layer._sheet.width)] is not None


def _figures(layer: TileLayer) -> list[Figure]:
    sheet, (x, y, _, _) = layer._sheet, box_of(layer)
    lefts = [pixel(x + column * sheet.width) for column in range(layer.get_column_count())]
    tops = [pixel(y + row * sheet.height) for row in range(layer.get_row_count())]
    return [
        Figure("image", (left, top), image=sheet.frame(tile))
        for top, row in zip(tops, layer._tiles, strict=True)
        for left, tile in zip(lefts, row, strict=True)
        if tile is not None
    ]


def _covered(start: float, length: float, size: int, count: int) -> range:
    """Which of `count` cells in a line, each `size` long, a stretch of that line covers."""
    start, end = max(start, 0), min(start + length, size * count)
    return range(math.floor(start / size), math.ceil(end / size)) if start < end else range(0)
