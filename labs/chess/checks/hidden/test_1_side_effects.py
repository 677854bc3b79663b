"""The board and the game"""

import pytest


@pytest.mark.points(0.5)
def test_no_side_effects(position):
    """Only a move changes a game: not a question, nor a move in another game."""
    trial = position("7k/7p/8/3r4/8/8/3R3P/7K w")
    before = trial.pieces()
    for question in ("legal_moves", "in_check"):
        trial.ask(question)
        trial.require(trial.pieces() == before, f"{question}() should move no piece.")
    first, second = position(), position()
    before = second.state()
    first.play("e2e3/g1f3")
    complaint = "A move in one Game changed another. Do they share a list or a dictionary?"
    second.require(second.state() == before, complaint)
