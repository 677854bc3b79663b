"""Check and the end of the game"""

import pytest


@pytest.mark.points(1)
def test_check(position, positions):
    """in_check says whether the king of the side to move is attacked."""
    for trial, expected, reason in positions(
        ("4k3/8/8/8/8/8/4R3/6K1 b", True, "A rook attacks the king."),
        ("6k1/7p/8/b7/8/8/7P/4K3 w", True, "A bishop attacks the king."),
        ("4k3/8/8/7Q/8/8/8/6K1 b", True, "A queen attacks the king."),
        ("6k1/7p/8/8/8/5n2/7P/4K3 w", True, "A knight attacks the king."),
        ("8/8/8/4k3/3P4/8/8/6K1 b", True, "A white pawn attacks the king."),
        ("6k1/8/8/5p2/4K3/8/8/8 w", True, "A black pawn attacks the king."),
        ("4k3/4p3/8/8/8/8/4R3/6K1 b", False, "A pawn stands between the rook and the king."),
        ("8/8/8/4k3/4P3/8/8/6K1 b", False, "A pawn does not attack straight ahead."),
        ("6k1/8/8/8/8/8/4R3/4K3 w", False, "A king is not attacked by his own side."),
    ):
        trial.expect("in_check", expected, reason)
    trial = position("6k1/r7/8/8/8/8/8/4K3 w")
    for move in ("e1d1", "a7d7"):
        if move not in trial.moves():  # Other checks charge for that.
            return
        trial.play(move)
    trial.expect("in_check", True, "The king has moved, and a rook attacks him where he is now.")


@pytest.mark.points(0.5)
def test_moving_into_check(positions):
    """A king may not move into check."""
    for trial, legal, illegal, rule in positions(
        ("7k/8/8/3r4/8/8/4K3/8 w", "e2e3", "e2d1 e2d2 e2d3", "The rook attacks the d file."),
        ("8/7p/4k3/8/4K3/8/8/8 w", "e4e3", "e4d5 e4e5", "Two kings may not stand side by side."),
        ("7k/8/8/2p5/3p4/3K4/8/8 w", "d3c4", "d3d4 d3c3 d3e3", "Pawns guard c3, d4 and e3."),
    ):
        trial.expect_moves(rule, legal, illegal)
        trial.expect_no_effect(illegal[:4])


@pytest.mark.points(0.75)
def test_checkmate(position, positions):
    """is_checkmate knows the well-known mates, and a check that can be answered."""
    for trial, expected, reason in positions(
        ("rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w", True, "This is fool's mate."),
        ("r1bqkb1r/pppp1Qpp/2n2n2/4p3/2B1P3/8/PPPP1PPP/RNB1K1NR b", True, "It is scholar's mate."),
        ("6rk/5Npp/8/8/8/8/8/6K1 b", True, "This is a smothered mate."),
        ("R3k3/8/4K3/8/8/8/8/8 b", True, "This is the mate with king and rook."),
        ("R5k1/5pp1/7p/8/8/8/8/6K1 b", False, "The king can step to h7."),
        ("R5k1/5rpp/8/8/8/8/8/6K1 b", False, "The rook can block on f8."),
        ("6k1/8/8/R7/8/8/5PPP/r5K1 w", False, "The rook can capture on a1."),
        ("8/8/8/8/8/2k5/1r6/K7 w", False, "There is no legal move, but no check either."),
    ):
        trial.expect("is_checkmate", expected, reason)
    trial = position("6k1/5ppp/8/8/3R4/8/8/6K1 w")
    trial.expect("is_checkmate", False, "White is not even in check.")
    trial.play("d4d8").expect("is_checkmate", True, "This is a back-rank mate.")


@pytest.mark.points(0.75)
def test_stalemate(positions):
    """is_stalemate knows when a player has no legal move but is not in check."""
    for trial, expected, reason in positions(
        ("7k/5Q2/6K1/8/8/8/8/8 b", True, "The queen leaves the king no square."),
        ("8/8/8/8/8/2k5/1r6/K7 w", True, "The rook and king leave the king no square."),
        ("7k/5K2/6P1/p7/P7/8/8/8 b", True, "The king has no square, and the pawn is blocked."),
        ("8/8/8/8/P7/6k1/5q2/7K w", False, "The king has no square, but the pawn can move."),
        ("R3k3/8/4K3/8/8/8/8/8 b", False, "The king is in check, so this is checkmate."),
    ):
        trial.expect("is_stalemate", expected, reason)
