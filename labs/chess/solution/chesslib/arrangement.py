# SOLUTION FILE
"""Sets out the position that a FEN describes, and refuses one that makes no sense."""

from chesslib.board import Board
from chesslib.color import Color
from chesslib.errors import IllegalPositionError
from chesslib.extra_pieces import Archbishop, Cannon
from chesslib.geometry import Size, Square
from chesslib.moves import Castling
from chesslib.notation import read_fen
from chesslib.piece import Piece
from chesslib.position import Position
from chesslib.standard_pieces import Bishop, King, Knight, Pawn, Queen, Rook

# To add a kind of piece, write its class and list it here.
PIECE_KINDS: list[type[Piece]] = [King, Queen, Rook, Bishop, Knight, Pawn, Archbishop, Cannon]


def position_from_fen(text: str) -> Position:
    """Build a position. Kings may be left out, so that a piece can be tried alone."""
    fen = read_fen(text)
    pieces = {Square(*square): _piece_for(symbol) for square, symbol in fen.pieces.items()}
    board = Board(Size(fen.width, fen.height), pieces)
    turn = Color(fen.turn)
    for color in Color:
        _check_side(board, color)
    if board.in_check(turn.opponent):
        raise IllegalPositionError(f"It cannot be {turn}'s turn while {turn.opponent} is in check.")
    en_passant = None if fen.en_passant is None else Square(*fen.en_passant)
    if en_passant is not None:
        _check_en_passant(board, turn.opponent, en_passant)
    return Position(board, turn, tuple(_castling_rights(board, fen.castling)), en_passant)


def _color_of(symbol: str) -> Color:
    """A capital letter is White's, and a small one Black's."""
    return Color.WHITE if symbol.isupper() else Color.BLACK


def _piece_for(symbol: str) -> Piece:
    """The piece that a FEN letter stands for."""
    for kind in PIECE_KINDS:
        if kind.letter == symbol.upper():
            return kind(_color_of(symbol))
    letters = ", ".join(kind.letter for kind in PIECE_KINDS)
    raise IllegalPositionError(f"No piece has the letter {symbol!r}. Choose from {letters}.")


def _check_side(board: Board, color: Color) -> None:
    """Refuse a second king, or a pawn where none could ever stand."""
    pieces = board.pieces_of(color)
    kings = sum(isinstance(piece, King) for _, piece in pieces)
    if kings > 1:
        raise IllegalPositionError(f"There are {kings} {color} kings. A side has one at most.")
    for square, piece in pieces:
        if isinstance(piece, Pawn) and square.rank in (0, board.size.height - 1):
            raise IllegalPositionError(f"The pawn on {square} cannot be on the first or last rank.")


def _check_en_passant(board: Board, mover: Color, skipped: Square) -> None:
    """Refuse an en passant square that the side which just moved cannot have skipped."""
    is_third_rank = skipped.rank == board.home_rank(mover) + 2 * mover.forward
    has_pawn_beyond = board.piece_at(skipped.shifted(0, mover.forward)) == Pawn(mover)
    if not (is_third_rank and has_pawn_beyond and board.is_clear([skipped])):
        raise IllegalPositionError(f"No {mover} pawn has just skipped {skipped}. Write - instead.")


def _castling_rights(board: Board, symbols: str) -> list[Castling]:
    """The castlings that a FEN's third field, such as "KQkq", allows.

    A letter is ignored if its king or rook is not on its starting square, since people often
    leave "KQkq" in a FEN that they have edited.
    """
    width = board.size.width
    rights = []
    for symbol in symbols:
        color = _color_of(symbol)
        direction, corner = (1, width - 1) if symbol.upper() == "K" else (-1, 0)
        king = Square(width // 2, board.home_rank(color))
        rook = Square(corner, king.rank)
        has_room = abs(rook.file - king.file) > 2
        if has_room and board.piece_at(king) == King(color) and board.piece_at(rook) == Rook(color):
            rights.append(Castling(king, king.shifted(2 * direction, 0), rook))
    return rights
