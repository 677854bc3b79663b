"""The pieces"""

import pytest

# Each position judges one piece. No piece is pinned, and no king would be in check even if
# kings could slide.
SLIDES = "goes as far as the edge, but stops before a friend, or by capturing an enemy."


@pytest.mark.points(0.75)
def test_rook(position, positions):
    """A rook slides along ranks and files."""
    for trial, start, ends in positions(
        ("7k/8/8/8/3R4/8/8/1K6 w", "d4", "d1 d2 d3 d5 d6 d7 d8 a4 b4 c4 e4 f4 g4 h4"),
        ("7k/8/3p4/8/1P1R1p2/3P4/8/1K6 w", "d4", "d5 d6 c4 e4 f4"),
        ("r1b4k/8/8/P7/8/8/8/6K1 b", "a8", "b8 a7 a6 a5"),
    ):
        trial.expect_moves_from(start, ends, f"A rook {SLIDES}")
    position("8/5k2/8/8/8/8/7K/R7 w").expect_moves("A rook can cross the whole board.", "a1a8 a1h1")


@pytest.mark.points(0.75)
def test_bishop(position, positions):
    """A bishop slides along diagonals."""
    for trial, start, ends in positions(
        ("3k4/7p/8/8/3B4/8/7P/4K3 w", "d4", "a1 b2 c3 e5 f6 g7 h8 a7 b6 c5 e3 f2 g1"),
        ("4k3/8/5p2/2p5/3B4/4P3/1P6/7K w", "d4", "c5 e5 f6 c3"),
        ("2b4k/1p6/8/5P2/8/8/8/6K1 b", "c8", "d7 e6 f5"),
    ):
        trial.expect_moves_from(start, ends, f"A bishop {SLIDES}")
    position("3k4/7p/8/8/8/8/7P/B3K3 w").expect_moves("A bishop can cross the whole board.", "a1h8")


@pytest.mark.points(0.75)
def test_knight(positions):
    """A knight jumps two squares one way and one across."""
    rule = "A knight jumps over anything, and lands on the board: on an enemy, or an empty square."
    for trial, start, ends in positions(
        ("6k1/7p/8/8/3N4/8/7P/K7 w", "d4", "b3 b5 c2 c6 e2 e6 f3 f5"),
        ("6k1/8/2p1P3/2PPP3/2PNP3/2ppp3/8/7K w", "d4", "b3 b5 c2 c6 e2 f3 f5"),
        ("n5k1/7p/8/8/8/8/7P/K7 b", "a8", "b6 c7"),
        ("7k/7p/8/8/8/8/7P/N6K w", "a1", "b3 c2"),
    ):
        trial.expect_moves_from(start, ends, rule)


@pytest.mark.points(0.75)
def test_king(positions):
    """A king steps one square in any direction."""
    for trial, start, ends in positions(
        ("7k/7p/8/8/3K4/8/P7/8 w", "d4", "c3 c4 c5 d3 d5 e3 e4 e5"),
        ("7k/8/8/8/8/8/P7/Kn6 w", "a1", "b1 b2"),
        ("7k/7p/8/8/8/8/P7/K7 b", "h8", "g8 g7"),
    ):
        trial.expect_moves_from(start, ends, "A king steps onto an enemy or an empty square.")


@pytest.mark.points(0.75)
def test_pawn_advances(positions):
    """A pawn advances one square, or two from its starting rank, over empty squares."""
    rows = "7k/p1p1p3/2N3p1/4N3/4n3/2n3P1/P1P1P3/6K1"
    for trial, (home, one, two, beyond) in positions((f"{rows} w", "2345"), (f"{rows} b", "7654")):
        rule = "From its starting rank, a pawn goes one square or two."
        trial.expect_moves_from(f"a{home}", f"a{one} a{two}", rule)
        rule = "A pawn that has left its starting rank goes one square ahead, and never back."
        trial.expect_moves(rule, f"g{one}g{two}", f"g{one}g{beyond} g{one}g{home}")
        rule = "A pawn can neither capture nor jump a piece that is straight ahead."
        trial.expect_moves(rule, f"e{home}e{one}", f"c{home}c{one} c{home}c{two} e{home}e{two}")


@pytest.mark.points(0.5)
def test_pawn_captures(positions):
    """A pawn captures one square diagonally ahead."""
    rule = "A pawn captures an enemy that is diagonally ahead of it, and no other piece."
    for trial, legal, illegal in positions(
        ("7k/8/8/2n1n3/2nP4/2n1n3/8/6K1 w", "d4c5 d4e5", "d4c4 d4c3 d4e3"),
        ("7k/8/2N1N3/3pN3/2N1N3/8/8/6K1 b", "d5c4 d5e4", "d5e5 d5c6 d5e6"),
        ("7k/8/8/1N5n/P7/8/8/6K1 w", "", "a4b5 a4h5"),
        ("7k/8/8/8/3P4/8/8/6K1 w", "", "d4c5 d4e5"),
    ):
        trial.expect_moves(rule, legal, illegal)
