# SOLUTION FILE
"""Two pieces from other games, which a FEN may use beside the usual six."""

from chesslib.board import Board, Piece
from chesslib.pieces import Bishop, Knight, Rook
from chesslib.square import STRAIGHT, Square


class Archbishop(Piece):
    """From Capablanca chess: moves as a bishop or as a knight."""

    name = "archbishop"
    letter = "A"

    def __init__(self, color: str) -> None:
        super().__init__(color)
        self.bishop = Bishop(color)
        self.knight = Knight(color)

    def attacks(self, board: Board, start: Square, target: Square) -> bool:
        """Whether either of the two would attack the target."""
        by_sliding = self.bishop.attacks(board, start, target)
        return by_sliding or self.knight.attacks(board, start, target)

    def destinations(self, board: Board, start: Square) -> list[Square]:
        """Wherever either of the two could go."""
        return self.bishop.destinations(board, start) + self.knight.destinations(board, start)


class Cannon(Rook):
    """From Chinese chess: moves as a rook, but captures by jumping over exactly one piece."""

    name = "cannon"
    letter = "C"

    def attacks(self, board: Board, start: Square, target: Square) -> bool:
        """Whether the target is the second piece along a rank or file."""
        step = start.direction_to(target)
        if step not in STRAIGHT:
            return False
        hurdle = board.first_stop(start, step)
        return board.first_stop(hurdle, step) == target

    def destinations(self, board: Board, start: Square) -> list[Square]:
        """The empty squares that a rook could go to, and each enemy that it attacks."""
        ends = [end for end in super().destinations(board, start) if board.is_free(end)]
        for square, piece in board.pieces.items():
            if piece.color != self.color and self.attacks(board, start, square):
                ends.append(square)
        return ends
