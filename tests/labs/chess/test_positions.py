"""The checks' positions and answers, held to python-chess rather than to our own model."""

import json

import pytest
from support.shell import objectdraw

# Refuses any position that a correct library might reasonably treat in another way.
STRICT_LIBRARY = """
    import chess

    class Game:
        width = height = 8

        def __init__(self, fen=chess.STARTING_FEN):
            assert len(fen.split()) == 6, fen
            self.board = chess.Board(fen)
            self.inspect()

        def inspect(self):
            assert self.board.is_valid(), self.board.status()
            assert not self.board.is_insufficient_material()
            if not SPECIAL_MOVES_ALLOWED:
                hopeful = self.board.copy()
                hopeful.set_castling_fen("KQkq")
                for move in hopeful.pseudo_legal_moves:
                    is_special = hopeful.is_castling(move) or hopeful.is_en_passant(move)
                    assert not (is_special or move.promotion), move

        def play(self, move):
            self.board.push_uci(str(move))
            self.inspect()

        def piece_at(self, square):
            piece = self.board.piece_at(chess.parse_square(square))
            return piece and piece.symbol()

        from_fen = classmethod(lambda cls, fen: cls(fen))
        turn = property(lambda self: self.board.turn)
        legal_moves = property(lambda self: self.board.legal_moves)
        undo = lambda self: self.board.pop()
        in_check = lambda self: self.board.is_check()
        is_checkmate = lambda self: self.board.is_checkmate()
        is_stalemate = lambda self: self.board.is_stalemate()
"""


@pytest.mark.parametrize(("allowed", "score"), [(False, 13), (True, 13 + 4)])
def test_python_chess_agrees_and_only_extra_credit_has_special_moves(
    write, tmp_path, allowed, score
):
    source = f"{STRICT_LIBRARY}\n    SPECIAL_MOVES_ALLOWED = {allowed}"
    write(source, "submission/chesslib/__init__.py")
    ran = objectdraw("grade", "chess", tmp_path / "submission", "--out", tmp_path)
    assert ran.returncode == 0, ran.stderr
    results = json.loads((tmp_path / "results.json").read_text(encoding="utf-8"))
    lost = {test["name"]: test["output"] for test in results["tests"] if test["status"] != "passed"}
    expected = ["Your own tests", "any width and height"]
    expected += [] if allowed else ["Castling", "en passant", "far rank", "undo"]
    assert {name: why for name, why in lost.items() if not any(x in name for x in expected)} == {}
    assert results["score"] == score
