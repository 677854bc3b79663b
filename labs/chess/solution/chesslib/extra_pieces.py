# SOLUTION FILE
"""Two pieces from other games, which a FEN may use beside the usual six."""

from chesslib.board import Board
from chesslib.geometry import DIAGONAL, L_SHAPED, STRAIGHT, Square
from chesslib.piece import Piece


class Archbishop(Piece):
    """From Capablanca chess: moves as a bishop or as a knight."""

    letter = "A"
    slides = DIAGONAL
    leaps = L_SHAPED


class Cannon(Piece):
    """From Chinese chess: moves as a rook, but captures by jumping over exactly one piece."""

    letter = "C"
    slides = STRAIGHT

    def attacks(self, board: Board, start: Square, target: Square) -> bool:
        crossed = self.paths(board, start).get(target, ())
        return sum(board.piece_at(square) is not None for square in crossed) == 1
