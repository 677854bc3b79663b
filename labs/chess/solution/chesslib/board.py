# SOLUTION FILE
"""Which piece stands where, and what a board needs to know from any piece."""

from abc import ABC, abstractmethod

from chesslib.colors import WHITE, opponent
from chesslib.square import Square, Step


class Piece(ABC):
    """A piece of one colour. It is the board that knows where the piece stands."""

    name = "piece"
    letter = "?"
    is_royal = False  # Whether it must be kept out of check.

    def __init__(self, color: str) -> None:
        self.color = color

    @abstractmethod
    def attacks(self, board: "Board", start: Square, target: Square) -> bool:
        """Whether it could capture an enemy that stood on the target."""

    @abstractmethod
    def destinations(self, board: "Board", start: Square) -> list[Square]:
        """Where it can move or capture, even if that would leave its own king in check."""

    def symbol(self) -> str:
        """Its letter as FEN writes it: a capital for White, a small letter for Black."""
        return self.letter if self.color == WHITE else self.letter.lower()


class Board:
    """A rectangle of squares with pieces on some of them."""

    def __init__(self, width: int, height: int, pieces: dict[Square, Piece]) -> None:
        self.width = width
        self.height = height
        self.pieces = pieces

    def copy(self) -> "Board":
        """A board to try a move on, without spoiling this one."""
        return Board(self.width, self.height, self.pieces.copy())

    def holds(self, square: Square) -> bool:
        """Whether the square is on this board."""
        return 0 <= square.file < self.width and 0 <= square.rank < self.height

    def is_free(self, square: Square) -> bool:
        """Whether the square is on this board, and empty."""
        return self.holds(square) and square not in self.pieces

    def squares_of(self, color: str) -> list[Square]:
        """Where one side's pieces stand."""
        return [square for square, piece in self.pieces.items() if piece.color == color]

    def has_enemy_of(self, color: str, square: Square) -> bool:
        """Whether one of the other side's pieces stands on the square."""
        piece = self.pieces.get(square)
        return piece is not None and piece.color != color

    def first_stop(self, start: Square, step: Step) -> Square:
        """Repeat a step until it meets a piece or leaves the board, and give that square."""
        square = start.shifted(step)
        while self.is_free(square):
            square = square.shifted(step)
        return square

    def home_rank(self, color: str) -> int:
        """The rank along this side's own edge of the board."""
        return 0 if color == WHITE else self.height - 1

    def move_piece(self, start: Square, end: Square) -> None:
        """Move the piece at start, in place of whatever was at end."""
        self.pieces[end] = self.pieces.pop(start)

    def is_attacked(self, target: Square, by: str) -> bool:
        """Whether any piece of that side could capture the enemy that stands on the target."""
        for square, piece in self.pieces.items():
            if piece.color == by and piece.attacks(self, square, target):
                return True
        return False

    def in_check(self, color: str) -> bool:
        """Whether this side's king is attacked. A side with no king is never in check."""
        for square, piece in self.pieces.items():
            if piece.is_royal and piece.color == color:
                return self.is_attacked(square, opponent(color))
        return False
