# SOLUTION FILE
"""The data structures under a game, and setting them up from a FEN."""

import pytest
from chesslib import Game
from chesslib.board import Board
from chesslib.colors import BLACK, WHITE
from chesslib.errors import IllegalPositionError
from chesslib.pieces import Queen, Rook
from chesslib.square import Square

A1, B1, C1, C2 = Square(0, 0), Square(1, 0), Square(2, 0), Square(2, 1)
ROOK, QUEEN = Rook(WHITE), Queen(BLACK)


@pytest.fixture
def board():
    return Board(3, 2, {A1: ROOK, B1: QUEEN, C1: QUEEN})


def test_a_board_holds_its_corners_and_nothing_past_them(board):
    assert board.holds(A1) and board.holds(C2)
    for file, rank in [(-1, 0), (0, -1), (3, 0), (0, 2)]:
        assert not board.holds(Square(file, rank))


def test_only_squares_in_line_have_a_direction():
    assert C1.direction_to(A1) == (-1, 0)
    assert B1.direction_to(C2) == (1, 1)
    assert A1.direction_to(C2) is None


def test_an_attack_stops_at_the_first_piece(board):
    assert board.is_attacked(B1, by=WHITE)
    assert not board.is_attacked(C1, by=WHITE)


def test_a_move_on_a_copy_leaves_the_board_alone(board):
    copy = board.copy()
    copy.move_piece(A1, B1)
    assert copy.pieces == {B1: ROOK, C1: QUEEN}
    assert board.pieces == {A1: ROOK, B1: QUEEN, C1: QUEEN}


@pytest.mark.parametrize(
    ("fen", "reason"),
    [
        ("K1x", "No piece has the letter 'x'"),
        ("k1k", "more than one black king"),
        ("R1k w", "cannot be white's turn while black is in check"),
        ("8/8/8/4P3/8/8/8/8 w - d6", "No black pawn has just skipped d6"),
    ],
)
def test_an_impossible_position_is_refused(fen, reason):
    with pytest.raises(IllegalPositionError, match=reason):
        Game.from_fen(fen)
