import contextlib

import pytest
from trial import Trial


@pytest.fixture
def position(student):
    """Sets up a FEN, or else a new game, on the student's Game and plays some moves."""
    return lambda fen="", then="": Trial(student, fen).play(then)


@pytest.fixture
def positions(position):
    """Gives each row of a table, with a Trial in place of the FEN that it starts with.

    A from_fen that always gives White the move loses test_turns, and is spared Black's rows.
    """
    is_always_white = False
    with contextlib.suppress(AssertionError):
        moves = position("7k/7p/8/8/8/8/7P/7K b").moves()
        is_always_white = bool(moves) and all(move[1] in "12" for move in moves)
    return lambda *rows: (
        (position(fen), *rest) for fen, *rest in rows if not (is_always_white and " b" in fen)
    )
