"""Check and the end of the game"""

import pytest


@pytest.mark.points(0.5)
def test_pins(positions):
    """A piece may not uncover an attack on its own king."""
    for trial, legal, illegal, rule in positions(
        ("7k/8/8/4r3/8/8/4R3/4K3 w", "e2e3 e2e5", "e2d2 e2f2", "The rook must stay on the e file."),
        ("4k3/3p3p/8/1B6/8/8/8/6K1 b", "e8f8", "d7d6 d7d5", "The pawn on d7 must stay there."),
        ("7k/8/8/8/8/8/7P/K1N3q1 w", "a1a2", "c1b3 c1d3 c1e2", "The knight must stay on c1."),
    ):
        trial.expect_moves(f"{rule} It shields its king.", legal, illegal)
        trial.expect_no_effect(illegal[:4])


@pytest.mark.points(0.5)
def test_answering_check(position):
    """A player in check must move the king, block, or capture the attacker."""
    rule = "White is in check. Stepping back along the e file does not help."
    trial = position("7k/8/R3r3/8/8/1R6/4K2P/8 w")
    trial.expect_moves(rule, legal="e2d2 b3e3 a6e6", illegal="e2e1 e2e3 h2h3 b3b4 a6a5")
    rule = "In check from two pieces at once, only a king's move helps."
    position("7k/8/R3r3/8/1b6/8/8/4K3 w").expect_moves(rule, legal="e1f1", illegal="a6e6")
