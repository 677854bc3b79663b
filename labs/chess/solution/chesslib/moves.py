# SOLUTION FILE
"""The kinds of move. Each knows what it does to a board, and leaves legality to others."""

from dataclasses import dataclass

from chesslib.board import Board, Piece
from chesslib.square import Square


@dataclass
class Move:
    """A piece goes from one square to another, and captures whatever was there."""

    start: Square
    end: Square

    def board_after(self, board: Board) -> Board:
        """A copy of the board, with this move made."""
        after = board.copy()
        after.move_piece(self.start, self.end)
        return after

    def halfway(self) -> Square:
        """The square that a move of two squares goes over."""
        return Square(
            (self.start.file + self.end.file) // 2, (self.start.rank + self.end.rank) // 2
        )

    def __str__(self) -> str:
        return f"{self.start}{self.end}"


class EnPassant(Move):
    """A pawn captures the pawn beside it, by moving to the square that the other just skipped."""

    def board_after(self, board: Board) -> Board:
        """The pawn that was passed leaves the board too."""
        after = super().board_after(board)
        del after.pieces[Square(self.end.file, self.start.rank)]
        return after


@dataclass
class Promotion(Move):
    """A pawn reaches the far rank and becomes another piece."""

    becomes: Piece

    def board_after(self, board: Board) -> Board:
        """The new piece takes the pawn's place."""
        after = super().board_after(board)
        after.pieces[self.end] = self.becomes
        return after

    def __str__(self) -> str:
        return super().__str__() + self.becomes.letter.lower()


@dataclass
class Castling(Move):
    """The king goes two squares towards a rook."""

    rook: Square

    def board_after(self, board: Board) -> Board:
        """The rook lands on the square that the king crossed."""
        after = super().board_after(board)
        after.move_piece(self.rook, self.halfway())
        return after
