"""A game of chess, as other programs see it. The module notation reads FEN and move text."""

from collections.abc import Sequence

from chesslib import notation
from chesslib.arrangement import position_from_fen  # SOLUTION NO PROMPT
from chesslib.errors import NothingToUndoError, OffBoardError  # SOLUTION NO PROMPT
from chesslib.position import Position  # SOLUTION NO PROMPT
from chesslib.referee import find_legal_move  # SOLUTION NO PROMPT
from chesslib.square import Square  # SOLUTION NO PROMPT


class Game:
    """Two players taking turns on one board."""

    def __init__(self) -> None:
        """Set out the usual pieces on an 8 by 8 board, with White to move."""
        # BEGIN SOLUTION
        # STARTER: raise NotImplementedError
        self._history = [position_from_fen(notation.STARTING_FEN)]
        # END SOLUTION

    @classmethod
    def from_fen(cls, fen: str) -> "Game":
        """Start a game from the position in a FEN.

        A side may have no king, and is then never in check. A bad FEN raises ValueError.
        The rows give the size of the board, but sizes other than 8 by 8 are extra credit.
        """
        # BEGIN SOLUTION
        # STARTER: raise NotImplementedError
        game = cls()
        game._history = [position_from_fen(fen)]
        return game
        # END SOLUTION

    # BEGIN SOLUTION NO PROMPT
    @property
    def _position(self) -> Position:
        """The present position. The earlier ones are kept for undo."""
        return self._history[-1]

    # END SOLUTION
    @property
    def turn(self) -> str:
        """The side to move: "white" or "black"."""
        # BEGIN SOLUTION
        # STARTER: raise NotImplementedError
        return self._position.turn
        # END SOLUTION

    @property
    def width(self) -> int:
        """How many files (columns) the board has."""
        # BEGIN SOLUTION
        # STARTER: raise NotImplementedError
        return self._position.board.width
        # END SOLUTION

    @property
    def height(self) -> int:
        """How many ranks (rows) the board has."""
        # BEGIN SOLUTION
        # STARTER: raise NotImplementedError
        return self._position.board.height
        # END SOLUTION

    def piece_at(self, square: str) -> str | None:
        """The FEN letter of the piece on a square such as "e4", or None if it is empty.

        "N" is a white knight and "n" a black one. A square off the board raises ValueError.
        """
        # BEGIN SOLUTION
        # STARTER: raise NotImplementedError
        file, rank = notation.read_square(square)
        place = Square(file, rank)
        board = self._position.board
        if not board.holds(place):
            raise OffBoardError(f"{place} is off this {self.width} by {self.height} board.")
        piece = board.pieces.get(place)
        return None if piece is None else piece.symbol()
        # END SOLUTION

    def legal_moves(self) -> Sequence[object]:
        """Every move that the side to move may play, once each and in any order.

        A move may be any object whose str() is UCI text, such as "e2e4" or "e7e8q".
        A move that leaves the mover's own king in check is not legal.
        """
        # BEGIN SOLUTION
        # STARTER: raise NotImplementedError
        return list(self._position.legal_moves().values())
        # END SOLUTION

    def play(self, move: object) -> None:
        """Make a move, given as UCI text or as one of legal_moves(), and pass the turn.

        A move that is unreadable or illegal raises a ValueError that says why, and changes nothing.
        """
        # BEGIN SOLUTION
        # STARTER: raise NotImplementedError
        legal_move = find_legal_move(self._position, move)
        self._history.append(self._position.after(legal_move))
        # END SOLUTION

    def undo(self) -> None:
        """Put everything back as it was before the last move. With no move, raise ValueError."""
        # BEGIN SOLUTION
        # STARTER: raise NotImplementedError
        if len(self._history) == 1:
            raise NothingToUndoError("There is no move to undo.")
        self._history.pop()
        # END SOLUTION

    def in_check(self) -> bool:
        """Whether the king of the side to move is under attack."""
        # BEGIN SOLUTION
        # STARTER: raise NotImplementedError
        return self._position.in_check()
        # END SOLUTION

    def is_checkmate(self) -> bool:
        """Whether the side to move is in check and has no legal move, and so has lost."""
        # BEGIN SOLUTION
        # STARTER: raise NotImplementedError
        return self.in_check() and not self.legal_moves()
        # END SOLUTION

    def is_stalemate(self) -> bool:
        """Whether the side to move has no legal move but is not in check, which is a draw."""
        # BEGIN SOLUTION
        # STARTER: raise NotImplementedError
        return not self.in_check() and not self.legal_moves()
        # END SOLUTION
