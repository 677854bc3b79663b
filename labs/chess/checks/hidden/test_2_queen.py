"""The pieces"""

import pytest


@pytest.mark.points(0.75)
def test_queen(position, positions):
    """A queen slides along ranks, files and diagonals."""
    for trial, start, ends in positions(
        ("6k1/8/1P1p1P2/8/1p1Q1P2/8/1P1P1p2/1K6 w", "d4", "c3 c4 c5 b4 d3 d5 d6 e3 e4 e5 f2"),
        ("q1b4k/8/P7/3P4/8/8/8/6K1 b", "a8", "b8 a7 a6 b7 c6 d5"),
    ):
        trial.expect_moves_from(start, ends, "A queen stops before a friend, or on an enemy.")
    trial = position("8/5k2/8/8/8/8/7K/Q7 w")
    trial.expect_moves("A queen can cross the whole board.", legal="a1a8 a1h1 a1h8")
