# SOLUTION FILE
"""One moment in a game, and the moves that the rules allow from it."""

from dataclasses import dataclass
from functools import cached_property

from chesslib.board import Board
from chesslib.color import Color
from chesslib.geometry import Square
from chesslib.moves import Castling, EnPassant, Move
from chesslib.standard_pieces import Pawn


@dataclass(frozen=True)
class Position:
    """A board, whose turn it is, and the little that the rules remember of earlier moves."""

    board: Board
    turn: Color
    castling_rights: tuple[Castling, ...]  # those whose king and rook have not yet moved
    en_passant: Square | None  # the square that a pawn skipped on the last move

    @cached_property  # Worked out once, as a position never changes.
    def legal_moves(self) -> tuple[Move, ...]:
        """The candidate moves that leave the mover's king safe."""
        return tuple(move for move in self.candidate_moves() if self._is_safe(move))

    def candidate_moves(self) -> list[Move]:
        """Every move that would be legal if there were no such thing as check."""
        moves = []
        for square, piece in self.board.pieces_of(self.turn):
            moves += piece.moves(self.board, square)
        moves += self._en_passant_captures()
        moves += self._castlings()
        return moves

    def in_check(self) -> bool:
        """Whether the side to move is in check."""
        return self.board.in_check(self.turn)

    def after(self, move: Move) -> "Position":
        """The position that a legal move leads to."""
        touched = {move.start, move.end}
        rights = tuple(
            castling
            for castling in self.castling_rights
            if castling.start not in touched and castling.rook not in touched
        )
        return Position(
            move.apply(self.board), self.turn.opponent, rights, move.en_passant_square()
        )

    def _is_safe(self, move: Move) -> bool:
        """Whether the king avoids check. He may not castle out of it or through it either."""
        if isinstance(move, Castling):
            first_step = Move(move.start, move.crossed)
            if self.in_check() or not self._is_safe(first_step):
                return False
        return not move.apply(self.board).in_check(self.turn)

    def _en_passant_captures(self) -> list[Move]:
        """The captures of a pawn that has just advanced two squares."""
        if self.en_passant is None:
            return []
        moves: list[Move] = []
        for square, piece in self.board.pieces_of(self.turn):
            if isinstance(piece, Pawn) and piece.attacks(self.board, square, self.en_passant):
                moves.append(EnPassant(square, self.en_passant))
        return moves

    def _castlings(self) -> list[Move]:
        """The mover's castlings that have nothing between the king and the rook."""
        rank = self.board.home_rank(self.turn)
        moves: list[Move] = []
        for castling in self.castling_rights:
            left, right = sorted([castling.start.file, castling.rook.file])
            between = [Square(file, rank) for file in range(left + 1, right)]
            if castling.start.rank == rank and self.board.is_clear(between):
                moves.append(castling)
        return moves
