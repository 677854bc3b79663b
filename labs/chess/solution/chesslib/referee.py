# SOLUTION FILE
"""Finds the move that a player asked for, or tells them why they cannot have it."""

from chesslib.errors import IllegalMoveError
from chesslib.moves import Castling, Move
from chesslib.notation import read_move
from chesslib.position import Position
from chesslib.square import Square


def find_legal_move(position: Position, request: object) -> Move:
    """The legal move that is written the same way as the request."""
    text = str(request).strip().lower()
    legal_moves = position.legal_moves()
    if text in legal_moves:
        return legal_moves[text]
    (file, rank), (end_file, end_rank), _ = read_move(request)
    reason = _reason_against(position, Square(file, rank), Square(end_file, end_rank))
    raise IllegalMoveError(f"Cannot play {text}: {reason}.")


def _reason_against(position: Position, start: Square, end: Square) -> str:
    """What is wrong with a move that can be read, but is not legal."""
    board, turn = position.board, position.turn
    for square in (start, end):
        if not board.holds(square):
            return f"{square} is off the board"
    if board.is_free(start):
        return f"there is no piece on {start}"
    if board.has_enemy_of(turn, start):
        return f"it is {turn}'s turn"
    if start == end:
        return "a piece must leave its square"
    if end in board.squares_of(turn):
        return f"{turn}'s own piece is on {end}"

    alike = [move for move in position.moves_from(start) if move.end == end]
    if not alike:
        return f"the {turn} {board.pieces[start].name} on {start} cannot move to {end}"
    if position.is_safe(alike[0]):  # So it is the letter for a promotion that is wrong.
        choices = " or ".join([str(move) for move in alike])
        return f"write {choices} instead"
    if isinstance(alike[0], Castling):
        return "a king cannot castle out of, through or into check"
    return f"that would leave the {turn} king in check"
