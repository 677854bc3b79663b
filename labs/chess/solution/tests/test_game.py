"""Tests of Game. To run them, type python check.py --tests in the folder that holds chesslib."""

import pytest  # SOLUTION NO PROMPT
from chesslib import Game


# BEGIN SOLUTION NO PROMPT
def snapshot(game):
    """All that can be seen of a game on an 8 by 8 board."""
    squares = [game.piece_at(file + rank) for file in "abcdefgh" for rank in "12345678"]
    return squares, game.turn, sorted(map(str, game.legal_moves()))


def test_a_new_game_has_the_usual_pieces_and_white_moves_first():
    game = Game()
    assert (game.width, game.height, game.turn) == (8, 8, "white")
    assert [game.piece_at(file + "1") for file in "abcdefgh"] == list("RNBQKBNR")
    assert [game.piece_at(file + "7") for file in "abcdefgh"] == list("pppppppp")
    assert len(game.legal_moves()) == 20


def test_a_moved_piece_leaves_its_square():
    game = Game()
    game.play("g1f3")
    assert (game.piece_at("g1"), game.piece_at("f3")) == (None, "N")


def test_a_captured_piece_is_gone():
    game = Game.from_fen("r2/3/R2")
    game.play("a1a3")
    assert game.piece_at("a3") == "R"
    assert game.legal_moves() == []


def test_a_listed_move_can_be_played_as_it_is():
    game = Game.from_fen("K1")
    (only_move,) = game.legal_moves()
    game.play(only_move)
    assert game.piece_at("b1") == "K"


def test_games_do_not_share_a_board():
    first, second = Game(), Game()
    first.play("e2e4")
    assert second.piece_at("e2") == "P"


def test_a_board_need_not_be_square():
    game = Game.from_fen("k9/10/10/10/10/10/10/10/10/10/10/9R")
    assert (game.width, game.height) == (10, 12)
    game.play("j1j12")
    assert game.piece_at("j12") == "R"
    assert game.in_check()


def test_asking_about_a_square_off_the_board_is_an_error():
    with pytest.raises(ValueError, match="i1 is off this 8 by 8 board"):
        Game().piece_at("i1")


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("castle", "Cannot read 'castle' as a move"),
        ("h1i1", "i1 is off the board"),
        ("a9a8", "a9 is off the board"),
        ("d4d5", "there is no piece on d4"),
        ("e8e7", "it is white's turn"),
        ("h1h1", "must leave its square"),
        ("h1e1", "white's own piece is on e1"),
        ("h1g2", "the white rook on h1 cannot move to g2"),
        ("e2d3", "leave the white king in check"),
        ("e1f1", "leave the white king in check"),
        ("e1g1", "cannot castle out of, through or into check"),
        ("a7a8", "write a7a8q or a7a8r or a7a8b or a7a8n instead"),
        ("a7a8k", "write a7a8q or"),
        ("h1h2q", "write h1h2 instead"),
    ],
)
def test_a_bad_move_says_why_and_changes_nothing(move, reason):
    game = Game.from_fen("4rrk1/P7/8/8/8/8/4B3/4K2R w K")
    before = snapshot(game)
    with pytest.raises(ValueError, match=reason):
        game.play(move)
    assert snapshot(game) == before


def test_a_pinned_pawn_is_not_told_to_name_its_promotion():
    with pytest.raises(ValueError, match="king in check"):
        Game.from_fen("3/KPr/3/2k").play("b3b4")


def test_undo_restores_everything_after_every_kind_of_move():
    game = Game.from_fen("r3k2r/1P1p4/8/4P3/8/8/8/R3K2R b KQkq")
    snapshots = []
    for move in ["d7d5", "e5d6", "e8g8", "b7a8q", "f8a8", "e1c1"]:
        snapshots.append(snapshot(game))
        game.play(move)
    for earlier in reversed(snapshots):
        game.undo()
        assert snapshot(game) == earlier


def test_there_is_nothing_to_undo_at_the_start():
    with pytest.raises(ValueError, match="no move to undo"):
        Game.from_fen("K1").undo()


# END SOLUTION
def test_a_move_passes_the_turn_to_black():
    game = Game()
    game.play("e2e4")
    assert game.turn == "black"
