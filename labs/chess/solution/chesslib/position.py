# SOLUTION FILE
"""One moment in a game, and the moves that the rules allow from it."""

from chesslib.board import Board
from chesslib.colors import opponent
from chesslib.moves import Castling, EnPassant, Move, Promotion
from chesslib.pieces import Bishop, Knight, Pawn, Queen, Rook
from chesslib.square import Square


class Position:
    """A board, whose turn it is, and the little that the rules remember of earlier moves.

    A move makes a new position and leaves the old one as it was, which makes undo easy.
    """

    def __init__(
        self, board: Board, turn: str, castling_rights: list[Castling], en_passant: Square | None
    ) -> None:
        self.board = board
        self.turn = turn
        self.castling_rights = castling_rights  # Those whose king and rook have not yet moved.
        self.en_passant = en_passant  # The square that a pawn skipped on the last move.
        self._legal_moves: dict[str, Move] | None = None  # Worked out when first asked for.

    def in_check(self) -> bool:
        """Whether the side to move is in check."""
        return self.board.in_check(self.turn)

    def legal_moves(self) -> dict[str, Move]:
        """Every move of the side to move that leaves its king safe, under its UCI text."""
        if self._legal_moves is None:
            self._legal_moves = {}
            for square in self.board.squares_of(self.turn):
                for move in self.moves_from(square):
                    if self.is_safe(move):
                        self._legal_moves[str(move)] = move
        return self._legal_moves

    def moves_from(self, start: Square) -> list[Move]:
        """The moves that the piece on a square would have if there were no such thing as check."""
        piece = self.board.pieces[start]
        moves = [Move(start, end) for end in piece.destinations(self.board, start)]
        if isinstance(piece, Pawn):
            moves = self._with_promotions(moves)
            if self.en_passant is not None and piece.attacks(self.board, start, self.en_passant):
                moves.append(EnPassant(start, self.en_passant))
        if piece.is_royal:
            moves += self._castlings(start)
        return moves

    def is_safe(self, move: Move) -> bool:
        """Whether the king avoids check. He may not castle out of it or through it either."""
        if isinstance(move, Castling):
            first_step = Move(move.start, move.halfway())
            if self.in_check() or not self.is_safe(first_step):
                return False
        return not move.board_after(self.board).in_check(self.turn)

    def after(self, move: Move) -> "Position":
        """The position that a legal move leads to."""
        touched = [move.start, move.end]
        rights = []
        for castling in self.castling_rights:
            if castling.start not in touched and castling.rook not in touched:
                rights.append(castling)
        skipped = None
        is_pawn = isinstance(self.board.pieces[move.start], Pawn)
        if is_pawn and abs(move.end.rank - move.start.rank) == 2:
            skipped = move.halfway()
        return Position(move.board_after(self.board), opponent(self.turn), rights, skipped)

    def _with_promotions(self, pawn_moves: list[Move]) -> list[Move]:
        """A move to the far rank comes once for each piece that the pawn may become."""
        far_rank = self.board.home_rank(opponent(self.turn))
        moves: list[Move] = []
        for move in pawn_moves:
            if move.end.rank == far_rank:
                for kind in [Queen, Rook, Bishop, Knight]:
                    moves.append(Promotion(move.start, move.end, kind(self.turn)))
            else:
                moves.append(move)
        return moves

    def _castlings(self, king: Square) -> list[Move]:
        """This king's castlings that have nothing between him and the rook."""
        moves: list[Move] = []
        for castling in self.castling_rights:
            if castling.start == king:
                step = king.leap_to(castling.halfway())
                if self.board.first_stop(king, step) == castling.rook:
                    moves.append(castling)
        return moves
