"""Special moves, undo and other boards"""

import pytest
from trial import START

READY_TO_CASTLE = "r3k2r/p6p/8/8/8/8/P6P/R3K2R w KQkq"
READY_TO_PASS = "7k/3p4/8/4P3/8/8/8/7K b"
READY_TO_PROMOTE = "3r4/4P3/7k/7p/8/7K/p7/8 w"


@pytest.mark.points(1, extra_credit=True)
def test_castling(position):
    """Castling works on both sides, and only when the rules allow it."""
    for white, black in [("e1g1", "e8c8"), ("e1c1", "e8g8")]:
        trial = position(READY_TO_CASTLE)
        for move in (white, black):
            trial.expect_moves("The king may castle.", legal=move)
            trial.play(move).expect_pieces("The rook lands on the square that the king crossed.")
    trial = position(READY_TO_CASTLE, then="h1g1 a7a6 g1h1 a6a5")
    trial.expect_moves("A rook that has moved cannot castle.", legal="e1c1", illegal="e1g1")
    trial = position(READY_TO_CASTLE, then="e1e2 a7a6 e2e1 a6a5")
    trial.expect_moves("A king that has moved cannot castle.", illegal="e1c1 e1g1")
    for rule, fen, legal, illegal in [
        ("The FEN allows one side only.", "4k3/8/8/8/8/8/8/R3K2R w Q", "e1c1", "e1g1"),
        ("The way must be clear.", "4k3/8/8/8/8/8/8/RN2K2R w KQ", "e1g1", "e1c1"),
        ("No castling out of check.", "4r1k1/8/8/8/8/8/8/R3K2R w KQ", "", "e1c1 e1g1"),
        ("No castling through check.", "1r2kr2/8/8/8/8/8/8/R3K2R w KQ", "e1c1", "e1g1"),
        ("No castling into check.", "2r1k3/8/8/8/8/8/8/R3K2R w KQ", "e1g1", "e1c1"),
    ]:
        position(fen).expect_moves(rule, legal, illegal)


@pytest.mark.points(1, extra_credit=True)
def test_en_passant(position):
    """A pawn that has just advanced two squares can be captured en passant."""
    trial = position(READY_TO_PASS, then="d7d5")
    trial.expect_moves("White may capture en passant.", legal="e5d6")
    trial.play("e5d6").expect_pieces("The pawn that was passed leaves the board.")
    trial = position("7k/8/8/8/3pP3/8/8/7K b - e3")
    trial.expect_moves("The FEN says that a pawn has just skipped e3.", legal="d4e3")
    trial = position(READY_TO_PASS, then="d7d5 h1g1 h8g8")
    trial.expect_moves("The chance lasts for one move only.", illegal="e5d6")
    trial = position("7k/3p4/8/K3P2r/8/8/8/8 b", then="d7d5")
    trial.expect_moves("With both pawns gone, the rook would attack the king.", illegal="e5d6")


@pytest.mark.points(1, extra_credit=True)
def test_promotion(position):
    """A pawn on the far rank becomes a queen, rook, bishop or knight."""
    rule = "A pawn that reaches the far rank must become one of four pieces."
    for letter in "qrbn":
        trial = position(READY_TO_PROMOTE)
        trial.expect_moves(rule, legal=f"e7e8{letter} e7d8{letter}", illegal="e7e8 e7e8k e7e8p")
        trial.play(f"e7d8{letter} a2a1{letter}")
        trial.expect_pieces("Each pawn should have become the piece that its move names.")


@pytest.mark.points(1, extra_credit=True)
def test_undo(position):
    """undo takes back move after move, and restores what was captured."""
    for fen, moves in [
        (START, "e2e3 d7d6 e3e4 d6d5 e4d5 d8d5"),
        (READY_TO_CASTLE, "h1g1 e8c8"),
        (READY_TO_PASS, "d7d5 e5d6"),
        (READY_TO_PROMOTE, "e7d8q"),
    ]:
        trial = position(fen)
        earlier = []
        for move in moves.split():
            if fen != START and move not in trial.moves():  # Special moves are optional.
                break
            earlier.append(trial.moves())
            trial.play(move)
        for moves_then in reversed(earlier):
            trial.undo()
            trial.expect_pieces("undo() should have brought back the position in the diagram.")
            new = " ".join(move for move in trial.moves() if move not in moves_then)
            trial.expect_moves("undo() should restore the moves too.", " ".join(moves_then), new)


@pytest.mark.points(1, extra_credit=True)
def test_other_boards(position):
    """A board may have any width and height."""
    for fen, start, ends in [
        ("1k8/10/10/10/8R1/K9", "i2", "a2 b2 c2 d2 e2 f2 g2 h2 j2 i1 i3 i4 i5 i6"),
        ("3k1/5/5/1R3/K4", "b2", "a2 c2 d2 e2 b1 b3 b4 b5"),
        ("R3/4/4/4/4/4/4/3k/4/2K1", "a10", "b10 c10 d10 a1 a2 a3 a4 a5 a6 a7 a8 a9"),
    ]:
        trial = position(f"{fen} w")
        trial.expect_size()
        trial.expect_pieces("This FEN should give the position in the diagram.")
        trial.expect_moves_from(start, ends, "A rook goes as far as the edge of this board.")
        trial.play(start + ends.split()[-1]).expect_pieces("The rook should have moved.")
