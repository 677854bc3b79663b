# SOLUTION FILE
"""The six pieces of ordinary chess."""

from chesslib.board import Board
from chesslib.color import Color
from chesslib.geometry import DIAGONAL, L_SHAPED, STRAIGHT, Paths, Square, paths_from
from chesslib.moves import DoubleStep, Move, Promotion
from chesslib.piece import Piece

_PAWN_CAPTURES = {Color.WHITE: ((-1, 1), (1, 1)), Color.BLACK: ((-1, -1), (1, -1))}


class King(Piece):
    """Steps one square in any direction."""

    letter = "K"
    leaps = STRAIGHT + DIAGONAL
    is_royal = True


class Queen(Piece):
    """Slides along ranks, files and diagonals."""

    letter = "Q"
    slides = STRAIGHT + DIAGONAL


class Rook(Piece):
    """Slides along ranks and files."""

    letter = "R"
    slides = STRAIGHT


class Bishop(Piece):
    """Slides along diagonals."""

    letter = "B"
    slides = DIAGONAL


class Knight(Piece):
    """Leaps two squares one way and one square across."""

    letter = "N"
    leaps = L_SHAPED


PROMOTION_CHOICES = [Queen, Rook, Bishop, Knight]


class Pawn(Piece):
    """Advances straight, captures diagonally, and is promoted on the far rank."""

    letter = "P"

    def paths(self, board: Board, start: Square) -> Paths:
        """Only its two ways to capture, since a pawn's advance attacks nothing."""
        return paths_from(start, _PAWN_CAPTURES[self.color], (), board.size)

    def moves(self, board: Board, start: Square) -> list[Move]:
        """Its advances and captures. One that reaches the far rank comes once for each choice."""
        far_rank = board.home_rank(self.color.opponent)
        moves: list[Move] = []
        for move in self._advances(board, start) + self._captures(board, start):
            if move.end.rank == far_rank:
                moves += self._promotions(move)
            else:
                moves.append(move)
        return moves

    def _advances(self, board: Board, start: Square) -> list[Move]:
        """One step, or two from its side's second rank, over empty squares."""
        forward = self.color.forward
        one_step = start.shifted(0, forward)
        two_steps = start.shifted(0, 2 * forward)
        moves = []
        if board.is_clear([one_step]):
            moves.append(Move(start, one_step))
        is_first_move = start.rank == board.home_rank(self.color) + forward
        if is_first_move and board.size.holds(two_steps) and board.is_clear([one_step, two_steps]):
            moves.append(DoubleStep(start, two_steps))
        return moves

    def _captures(self, board: Board, start: Square) -> list[Move]:
        """A move onto each enemy that stands diagonally ahead."""
        ends = self.paths(board, start)
        return [Move(start, end) for end in ends if self.can_capture(board, start, end)]

    def _promotions(self, move: Move) -> list[Move]:
        """This move, once for each piece that the pawn may become."""
        return [Promotion(move.start, move.end, kind(self.color)) for kind in PROMOTION_CHOICES]
