# SOLUTION FILE
"""Squares, and the steps that lead from one to another."""

from dataclasses import dataclass

from chesslib.notation import square_name

Step = tuple[int, int]  # Files to the right, and ranks up.

STRAIGHT = [(0, 1), (1, 0), (0, -1), (-1, 0)]
DIAGONAL = [(1, 1), (1, -1), (-1, -1), (-1, 1)]
L_SHAPED = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


@dataclass(frozen=True)
class Square:
    """A place, counted from 0 at White's left-hand corner: Square(4, 3) is e4."""

    file: int
    rank: int

    def shifted(self, step: Step) -> "Square":
        """The square one step away, which may be off the board."""
        files, ranks = step
        return Square(self.file + files, self.rank + ranks)

    def leap_to(self, other: "Square") -> Step:
        """The one step that would go all the way to the other square."""
        return other.file - self.file, other.rank - self.rank

    def direction_to(self, other: "Square") -> Step | None:
        """The first step along a rank, file or diagonal to another square, if there is one."""
        files, ranks = self.leap_to(other)
        if files != 0 and ranks != 0 and abs(files) != abs(ranks):
            return None
        distance = max(abs(files), abs(ranks))
        return files // distance, ranks // distance

    def __str__(self) -> str:
        return square_name(self.file, self.rank)
