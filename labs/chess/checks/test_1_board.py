"""The board and the game"""

import re

import pytest
from trial import MOVE, START

# These checks need few kinds of move, so that a fault in one piece costs nothing here.
BAD_MOVES = {
    "e4e5": "there is no piece on e4",
    "e7e6": "it is not Black's turn",
    "e1e2": "White's own pawn is on e2",
    "e2e2": "a piece must leave its square",
    "e2h6": "a pawn does not move like that",
    "a1a0": "a0 is off the board",
    "h1i1": "i1 is off the board",
    "e9e8": "e9 is off the board",
    "hello": "that is not a move",
}


def expect_turn(trial, first_turn):
    """Read "white", "w" or Color.WHITE. The likes of 0 and 1 are known by which came first."""
    turn, is_white = trial.ask("turn"), trial.turn == "white"
    word = re.search(r"\b(w|white|b|black)\b", f"{getattr(turn, 'name', '')} {turn}".lower())
    says_white = word[1][0] == "w" if word else turn == first_turn
    trial.require(says_white == is_white, f"turn should be {trial.turn!r}, but yours is {turn!r}.")
    others = "h7h6 g8f6" if is_white else "h2h3 g1f3"
    trial.expect_moves("Only the side to move has moves.", illegal=others)


@pytest.mark.points(0.5)
def test_new_game(position):
    """A new game has the usual pieces on a board of 8 by 8."""
    position().expect_size()
    position().expect_pieces("A new game should look like the diagram.")


@pytest.mark.points(0.5)
def test_from_fen(position):
    """from_fen sets out the position that it is given."""
    for fen in ["7k/7p/8/3r4/8/8/3R3P/7K w", "1k1r4/pp3q2/2n1b3/8/4P3/1B3N2/3Q2PP/5RK1 b - - 4 23"]:
        position(fen).expect_pieces("This FEN should give the position in the diagram.")


@pytest.mark.points(0.5)
def test_turns(position):
    """White moves first, and then the players take turns."""
    trial = position()
    first_turn = trial.ask("turn")
    for move in ["", "e2e3/b1c3", "e7e6/b8c6", "d2d3/c3e4"]:
        expect_turn(trial.play(move), first_turn)
    expect_turn(position(START.replace("w KQkq", "b")), first_turn)


@pytest.mark.points(0.5)
def test_moving(position):
    """play moves a piece, given either text or one of legal_moves()."""
    position(START, then="e2e3/g1f3").expect_pieces("The piece should have moved.")
    trial = position(START)
    offered = dict(trial.offered())
    for text in offered:
        is_plain = MOVE.fullmatch(text) and text.isalnum()
        trial.require(is_plain, f"The str() of a move should look like 'e2e4', not {text[:80]!r}.")
    move = "b1c3" if "b1c3" in offered else "d2d3"
    trial.require(move in offered, "Missing from legal_moves(): b1c3, d2d3")
    trial.play_one(move, offered[move])
    trial.expect_pieces("The piece should have moved.")


@pytest.mark.points(0.5)
def test_capturing(position):
    """A captured piece leaves the game."""
    trial = position("7k/7p/8/3r4/4P3/8/3R3P/7K w", then="d2d5/e4d5")
    trial.expect_pieces("White's piece should have taken the place of Black's rook.")
    if trial.ask("turn") != position().ask("turn"):  # Otherwise these are White's own moves.
        trial.expect_moves("A captured piece has no moves.", illegal="d5d6 d5c5 d5d1")


@pytest.mark.points(0.5)
def test_refusing(position):
    """play raises ValueError for a move that is illegal or unreadable."""
    for move, reason in BAD_MOVES.items():
        trial = position()
        error = trial.refusal_of(move)
        outcome = "nothing." if error is None else f"this:\n{error.explanation}"
        complaint = f"play({move!r}) should raise ValueError, as {reason}. Yours raised {outcome}"
        trial.require(isinstance(error, ValueError), complaint, error)


@pytest.mark.points(0.5)
def test_refusing_changes_nothing(position):
    """A move that is refused changes nothing."""
    before, refused = position().state(), 0
    for move in BAD_MOVES:
        trial = position()
        if trial.refusal_of(move) is not None:  # Which error it is, the check above judges.
            refused += 1
            complaint = f"play({move!r}) was refused, yet it changed the pieces or the legal moves."
            trial.require(trial.state() == before, complaint)
    assert refused, f"play raised no error for any of {', '.join(BAD_MOVES)}."
