# SOLUTION FILE
"""Squares, directions and the lines between them, before any piece is on the board."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from chesslib.notation import square_name

# Each step is (files to the right, ranks up).
Steps = tuple[tuple[int, int], ...]

STRAIGHT: Steps = ((0, 1), (1, 0), (0, -1), (-1, 0))
DIAGONAL: Steps = ((1, 1), (1, -1), (-1, -1), (-1, 1))
L_SHAPED: Steps = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


class Square(NamedTuple):
    """A place, counted from 0 at White's left-hand corner: Square(4, 3) is e4."""

    file: int
    rank: int

    def shifted(self, files: int, ranks: int) -> "Square":
        """The square that far to the right and up, which may be off the board."""
        return Square(self.file + files, self.rank + ranks)

    def __str__(self) -> str:
        return square_name(self.file, self.rank)


class Size(NamedTuple):
    """The shape of a board."""

    width: int
    height: int

    def holds(self, square: Square) -> bool:
        """Whether the square is on a board of this size."""
        return 0 <= square.file < self.width and 0 <= square.rank < self.height


# Each square that can be reached, with the squares that are crossed on the way to it.
Paths = Mapping[Square, tuple[Square, ...]]


@cache  # Remembers its answers, as looking for check repeats the same calls many times.
def paths_from(start: Square, leaps: Steps, slides: Steps, size: Size) -> Paths:
    """Where one leap, or one slide repeated any number of times, leads on an empty board."""
    paths = {}
    for step in slides:
        crossed: tuple[Square, ...] = ()
        square = start.shifted(*step)
        while size.holds(square):
            paths[square] = crossed
            crossed += (square,)
            square = square.shifted(*step)
    for step in leaps:
        square = start.shifted(*step)
        if size.holds(square):
            paths[square] = ()
    return paths
