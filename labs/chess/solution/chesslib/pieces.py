# SOLUTION FILE
"""The six pieces of ordinary chess.

To add a kind of piece, write its class and list it in PIECE_KINDS, in arrangement.py.
"""

from chesslib.board import Board, Piece
from chesslib.colors import forward
from chesslib.square import DIAGONAL, L_SHAPED, STRAIGHT, Square, Step


class Leaper(Piece):
    """A piece that takes one of its steps once, over anything in between."""

    steps: list[Step]

    def attacks(self, board: Board, start: Square, target: Square) -> bool:
        """Whether the target is one leap away."""
        return start.leap_to(target) in self.steps

    def destinations(self, board: Board, start: Square) -> list[Square]:
        """Each square one leap away that is empty or has an enemy."""
        ends = []
        for step in self.steps:
            end = start.shifted(step)
            if board.is_free(end) or board.has_enemy_of(self.color, end):
                ends.append(end)
        return ends


class Slider(Piece):
    """A piece that repeats one of its steps until something is in the way."""

    steps: list[Step]

    def attacks(self, board: Board, start: Square, target: Square) -> bool:
        """Whether the target is the first piece in one of its directions."""
        step = start.direction_to(target)
        return step in self.steps and board.first_stop(start, step) == target

    def destinations(self, board: Board, start: Square) -> list[Square]:
        """The empty squares in each direction, and the square after them if it has an enemy."""
        ends = []
        for step in self.steps:
            end = start.shifted(step)
            while board.is_free(end):
                ends.append(end)
                end = end.shifted(step)
            if board.has_enemy_of(self.color, end):
                ends.append(end)
        return ends


class King(Leaper):
    """Steps one square in any direction."""

    name = "king"
    letter = "K"
    steps = STRAIGHT + DIAGONAL
    is_royal = True


class Knight(Leaper):
    """Leaps two squares one way and one square across."""

    name = "knight"
    letter = "N"
    steps = L_SHAPED


class Queen(Slider):
    """Slides along ranks, files and diagonals."""

    name = "queen"
    letter = "Q"
    steps = STRAIGHT + DIAGONAL


class Rook(Slider):
    """Slides along ranks and files."""

    name = "rook"
    letter = "R"
    steps = STRAIGHT


class Bishop(Slider):
    """Slides along diagonals."""

    name = "bishop"
    letter = "B"
    steps = DIAGONAL


class Pawn(Piece):
    """Advances straight, and captures diagonally."""

    name = "pawn"
    letter = "P"

    def attacks(self, board: Board, start: Square, target: Square) -> bool:
        """Whether the target is one square diagonally ahead."""
        return (
            target.rank == start.rank + forward(self.color) and abs(target.file - start.file) == 1
        )

    def destinations(self, board: Board, start: Square) -> list[Square]:
        """One empty square ahead, or two from its starting rank, and its captures."""
        ahead = forward(self.color)
        ends = []
        one_step = start.shifted((0, ahead))
        if board.is_free(one_step):
            ends.append(one_step)
            two_steps = one_step.shifted((0, ahead))
            if start.rank == board.home_rank(self.color) + ahead and board.is_free(two_steps):
                ends.append(two_steps)
        for step in [(-1, ahead), (1, ahead)]:
            end = start.shifted(step)
            if board.has_enemy_of(self.color, end):
                ends.append(end)
        return ends
