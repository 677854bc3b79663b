# SOLUTION FILE
"""What all pieces have in common."""

from dataclasses import dataclass
from typing import ClassVar

from chesslib.board import Board
from chesslib.color import Color
from chesslib.geometry import Paths, Square, Steps, paths_from
from chesslib.moves import Move


@dataclass(frozen=True)
class Piece:
    """A piece of one colour. It is the board that knows where the piece stands.

    A new kind is a subclass with a letter and some leaps or slides, listed in PIECE_KINDS in
    arrangement.py. One that moves in some other way overrides attacks or moves.
    """

    color: Color

    # ClassVar tells dataclass that these belong to the kind, and not to each piece.
    letter: ClassVar[str]
    leaps: ClassVar[Steps] = ()  # taken once, over anything in between
    slides: ClassVar[Steps] = ()  # repeated until something is in the way
    is_royal: ClassVar[bool] = False  # whether it must be kept out of check

    @property
    def symbol(self) -> str:
        """Its letter as FEN writes it: a capital for White, a small letter for Black."""
        return self.letter.upper() if self.color is Color.WHITE else self.letter.lower()

    def paths(self, board: Board, start: Square) -> Paths:
        """Where it could go if the board were empty, and what it would cross to get there."""
        return paths_from(start, self.leaps, self.slides, board.size)

    def attacks(self, board: Board, start: Square, target: Square) -> bool:
        """Whether it could capture an enemy that stood on the target."""
        crossed = self.paths(board, start).get(target)
        return crossed is not None and board.is_clear(crossed)

    def moves(self, board: Board, start: Square) -> list[Move]:
        """Its moves and captures, including any that would leave its own king in check."""
        moves = []
        for end, crossed in self.paths(board, start).items():
            if board.is_clear((*crossed, end)) or self.can_capture(board, start, end):
                moves.append(Move(start, end))
        return moves

    def can_capture(self, board: Board, start: Square, target: Square) -> bool:
        """Whether an enemy stands on the target, under attack from this piece."""
        victim = board.piece_at(target)
        if victim is None or victim.color is self.color:
            return False
        return self.attacks(board, start, target)

    def __str__(self) -> str:
        return f"{self.color} {type(self).__name__.lower()}"
