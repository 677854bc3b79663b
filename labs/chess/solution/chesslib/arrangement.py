# SOLUTION FILE
"""Sets out the position that a FEN describes, and refuses one that makes no sense."""

from chesslib.board import Board, Piece
from chesslib.colors import BLACK, WHITE, forward, opponent
from chesslib.errors import IllegalPositionError
from chesslib.extra_pieces import Archbishop, Cannon
from chesslib.moves import Castling
from chesslib.notation import read_fen
from chesslib.pieces import Bishop, King, Knight, Pawn, Queen, Rook
from chesslib.position import Position
from chesslib.square import Square

PIECE_KINDS: list[type[Piece]] = [King, Queen, Rook, Bishop, Knight, Pawn, Archbishop, Cannon]


def position_from_fen(text: str) -> Position:
    """Build a position. Kings may be left out, so that a piece can be tried alone."""
    fen = read_fen(text)
    pieces = {}
    for (file, rank), symbol in fen.pieces.items():
        pieces[Square(file, rank)] = _piece_for(symbol)
    board = Board(fen.width, fen.height, pieces)
    waiting = opponent(fen.turn)
    if board.in_check(waiting):
        raise IllegalPositionError(f"It cannot be {fen.turn}'s turn while {waiting} is in check.")
    for symbol in "Kk":
        if list(fen.pieces.values()).count(symbol) > 1:
            raise IllegalPositionError(f"There is more than one {_color_of(symbol)} king.")
    skipped = None
    if fen.en_passant is not None:
        file, rank = fen.en_passant
        skipped = Square(file, rank)
        has_pawn_beyond = _stands(board, skipped.shifted((0, forward(waiting))), "P", waiting)
        if not (board.is_free(skipped) and has_pawn_beyond):
            raise IllegalPositionError(f"No {waiting} pawn has just skipped {skipped}.")
    return Position(board, fen.turn, _castling_rights(board, fen.castling), skipped)


def _color_of(symbol: str) -> str:
    """A capital letter is White's, and a small one Black's."""
    return WHITE if symbol.isupper() else BLACK


def _piece_for(symbol: str) -> Piece:
    """The piece that a FEN letter stands for."""
    for kind in PIECE_KINDS:
        if kind.letter == symbol.upper():
            return kind(_color_of(symbol))
    raise IllegalPositionError(f"No piece has the letter {symbol!r}.")


def _stands(board: Board, square: Square, letter: str, color: str) -> bool:
    """Whether a piece of this kind and colour stands on the square."""
    piece = board.pieces.get(square)
    return piece is not None and piece.letter == letter and piece.color == color


def _castling_rights(board: Board, symbols: str) -> list[Castling]:
    """The castlings that a FEN's third field, such as "KQkq", allows.

    A letter is ignored if its king or rook is not on its starting square, since people often
    leave "KQkq" in a FEN that they have edited.
    """
    rights = []
    for symbol in symbols:
        color = _color_of(symbol)
        king = Square(board.width // 2, board.home_rank(color))
        if symbol.upper() == "K":
            end, rook = king.shifted((2, 0)), Square(board.width - 1, king.rank)
        else:
            end, rook = king.shifted((-2, 0)), Square(0, king.rank)
        has_room = abs(rook.file - king.file) > 2
        if has_room and _stands(board, king, "K", color) and _stands(board, rook, "R", color):
            rights.append(Castling(king, end, rook))
    return rights
