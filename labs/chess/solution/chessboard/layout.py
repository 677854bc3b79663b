"""Where each square is in the window."""

from dataclasses import dataclass
from string import ascii_lowercase

from objectdraw import Location

MARGIN = 28
_BANNER_HEIGHT = 76
_LARGEST_SQUARE = 60
_WIDEST_BOARD, _TALLEST_BOARD = 900, 540  # so that the window fits a laptop's screen
_NARROWEST_CANVAS = 536


@dataclass(frozen=True)
class Layout:
    """Where the squares lie, below the banner. A flipped board has Black at the bottom."""

    files: int
    ranks: int
    flipped: bool = False

    @property
    def square_size(self) -> int:
        return min(_LARGEST_SQUARE, _WIDEST_BOARD // self.files, _TALLEST_BOARD // self.ranks)

    @property
    def canvas_width(self) -> int:
        return max(_NARROWEST_CANVAS, self.files * self.square_size + 2 * MARGIN)

    @property
    def canvas_height(self) -> int:
        return self.top + self.ranks * self.square_size + MARGIN

    @property
    def left(self) -> int:
        return (self.canvas_width - self.files * self.square_size) // 2

    @property
    def top(self) -> int:
        return _BANNER_HEIGHT

    def center_of(self, square: str) -> Location:
        file, rank = coordinates(square)
        column, row = self._facing(file, self.ranks - 1 - rank)
        size = self.square_size
        return Location(self.left + (column + 0.5) * size, self.top + (row + 0.5) * size)

    def square_at(self, point: Location) -> str | None:
        """The name of the square under a point, or None if that is off the board."""
        column = int((point.get_x() - self.left) // self.square_size)
        row = int((point.get_y() - self.top) // self.square_size)
        if not (0 <= column < self.files and 0 <= row < self.ranks):
            return None
        column, row = self._facing(column, row)
        return f"{ascii_lowercase[column]}{self.ranks - row}"

    def _facing(self, column: int, row: int) -> tuple[int, int]:
        return (self.files - 1 - column, self.ranks - 1 - row) if self.flipped else (column, row)


def coordinates(square: str) -> tuple[int, int]:
    """The file and rank of a square, counted from 0: "e4" is (4, 3)."""
    return ascii_lowercase.index(square[0]), int(square[1:]) - 1
