# SOLUTION FILE
"""How each piece moves and captures, mostly on small boards with no kings to worry about."""

import pytest
from chesslib import Game, arrangement
from chesslib.pieces import Leaper


def destinations(fen, start):
    """Where the piece on start may go, in alphabetical order: "a1 b2"."""
    moves = Game.from_fen(fen).legal_moves()
    return " ".join(sorted(str(move.end) for move in moves if str(move.start) == start))


@pytest.mark.parametrize(
    ("letter", "expected"),
    [
        ("K", "b2 b3 b4 c2 c4 d2 d3 d4"),
        ("Q", "a1 a3 a5 b2 b3 b4 c1 c2 c4 c5 d2 d3 d4 e1 e3 e5"),
        ("R", "a3 b3 c1 c2 c4 c5 d3 e3"),
        ("B", "a1 a5 b2 b4 d2 d4 e1 e5"),
        ("N", "a2 a4 b1 b5 d1 d5 e2 e4"),
        ("P", "c4"),
        ("A", "a1 a2 a4 a5 b1 b2 b4 b5 d1 d2 d4 d5 e1 e2 e4 e5"),
        ("C", "a3 b3 c1 c2 c4 c5 d3 e3"),
    ],
)
def test_a_piece_alone_in_the_middle(letter, expected):
    assert destinations(f"5/5/2{letter}2/5/5", "c3") == expected


@pytest.mark.parametrize(
    ("letter", "expected"),
    [("K", "a2 b2"), ("Q", "a2 a3 b2"), ("R", "a2 a3"), ("B", "b2"), ("N", "b3 c2")],
)
def test_friends_block_and_enemies_are_captured_but_only_a_knight_passes_them(letter, expected):
    assert destinations(f"4/n3/1p2/{letter}B2", "a1") == expected


def test_a_knight_captures_an_enemy_but_not_a_friend():
    assert destinations("1r1/2R/N2", "a1") == "b3"


@pytest.mark.parametrize(
    ("fen", "start", "expected"),
    [
        pytest.param("1/1/1/P/1", "a2", "a3 a4", id="white may open with two steps"),
        pytest.param("1/p/1/1/1 b", "a4", "a2 a3", id="black moves down the board"),
        pytest.param("1/1/n/P/1", "a2", "", id="no capturing or jumping straight ahead"),
        pytest.param("1/n/1/P/1", "a2", "a3", id="the second square must be empty too"),
        pytest.param("3/nnn/nPn/nnn", "b2", "a3 c3", id="captures go diagonally forward"),
        pytest.param("3/NnN/1P1/3", "b2", "", id="friends are not captured"),
    ],
)
def test_pawns(fen, start, expected):
    assert destinations(fen, start) == expected


def test_a_cannon_captures_over_exactly_one_piece():
    assert destinations("C1n1n1n", "a1") == "b1 e1"


def test_a_cannon_gives_check_only_over_another_piece():
    assert Game.from_fen("c1N1K").in_check()
    assert not Game.from_fen("c3K").in_check()


def test_a_new_piece_needs_only_a_class_and_a_place_in_the_list(monkeypatch):
    class Frog(Leaper):
        letter = "F"
        steps = ((2, 0), (-2, 0))

    monkeypatch.setattr(arrangement, "PIECE_KINDS", [*arrangement.PIECE_KINDS, Frog])
    assert destinations("2FN1", "c1") == "a1 e1"
    assert Game.from_fen("F1k/3/3 b").in_check()


def test_each_kind_has_a_letter_of_its_own():
    letters = [kind.letter for kind in arrangement.PIECE_KINDS]
    assert len(set(letters)) == len(letters)
