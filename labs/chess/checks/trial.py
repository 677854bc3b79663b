"""A student's Game, asked through its public names, with failures that show the position."""

import contextlib
import re
from string import ascii_lowercase

from objectdraw.testing import ProgramError

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq"
# Loose, so that a move written as "E2-E4" costs only test_moving.
MOVE = re.compile(r"\W*([a-z][0-9]+)\W*([a-z][0-9]+)\W*([a-z]?)\W*")


def listed(items):
    return ", ".join(map(str, items[:12])) + (", ..." if len(items) > 12 else "")


class Trial:
    """`squares` and `turn` are how things should stand. A FEN may stop after its turn."""

    def __init__(self, student, fen):
        import chesslib

        rows, side, *rest = (fen or START).split()
        whole_fen = " ".join([rows, side, *rest, *["-", "-", "0", "1"][len(rest) :]])
        rows = re.sub("[0-9]+", lambda run: "." * int(run[0]), rows).split("/")
        self._files, self._ranks = ascii_lowercase[: len(rows[0])], range(len(rows), 0, -1)
        names = [f"{file}{rank}" for rank in self._ranks for file in self._files]
        self.squares = dict(zip(names, "".join(rows), strict=True))
        self.turn = "white" if side == "w" else "black"
        self._steps = [f'Game.from_fen("{whole_fen}")' if fen else "Game()"]
        self._earlier = []
        self._builtins, self._copy = student.module("builtins"), student.module("copy")
        assert hasattr(chesslib, "Game"), "chesslib/__init__.py must define or import Game."
        set_up = (lambda: chesslib.Game.from_fen(whole_fen)) if fen else chesslib.Game
        self._set_up, self.game = set_up, self._call("Setting up the game", set_up)
        self.require(self.game is not None, "from_fen gave None. It should return the new Game.")

    def require(self, condition, complaint, error=None):
        """Fail with the complaint, a diagram, and the way to set it up again."""
        if not condition:
            lines = [complaint if error else self._side_effect() + complaint, ""]
            for rank in self._ranks:
                row = (self.squares[f"{file}{rank}"] for file in self._files)
                lines.append(f"{rank:>4}  {' '.join(row)}")
            lines.append(f"      {' '.join(self._files)}")
            lines.append(f"{self.turn.title()} to move. White's pieces are the capitals.")
            lines.append(f"To see for yourself: {', then '.join(self._steps)}")
            raise AssertionError("\n".join(lines)) from error

    def _side_effect(self):
        """A board that is spoiled by trying out moves is the real cause of many a wrong answer."""
        with contextlib.suppress(Exception):
            game = self._set_up()
            before = [*map(bool, self._map(game.piece_at, [*self.squares]))]
            self._builtins.list(game.legal_moves())
            if before != [*map(bool, self._map(game.piece_at, [*self.squares]))]:
                return "legal_moves() changed the board. Is each trial move fully taken back?\n"
        return ""

    def _call(self, doing, function):
        try:
            return function()
        except ProgramError as error:
            self.require(False, f"{doing} did not finish. {error}", error)
        except Exception as error:
            explanation = getattr(error, "explanation", error)
            if isinstance(error, NotImplementedError):
                raise AssertionError(f"Not written yet:\n{explanation}") from error
            self.require(False, f"{doing} raised an error:\n{explanation}", error)

    def _map(self, function, items):
        """The loop runs in the student's process, which is much quicker than a call for each."""
        return self._builtins.list(self._builtins.map(function, items))

    # Doing

    def play(self, moves):
        """Play legal moves. Of "e2e3/g1f3", the second serves if the Game lacks the first."""
        for choice in moves.split():
            move, _, spare = choice.partition("/")
            self.play_one(spare if spare and move not in self.moves() else move)
        return self

    def play_one(self, text, own_move=None):
        doing = f"{text} is legal, but play" + ("" if own_move is None else ", given your object,")
        self._call(doing, lambda: self.game.play(text if own_move is None else own_move))
        self._earlier.append(dict(self.squares))
        start, end, promotion = MOVE.fullmatch(text).groups()
        squares, piece = self.squares, self.squares[start]
        if piece in "Pp" and start[0] != end[0] and squares[end] == ".":  # en passant
            squares[end[0] + start[1:]] = "."
        if piece in "Kk" and start[0] + end[0] in ("eg", "ec"):  # castling
            corner, crossed = (file + end[1:] for file in ("hf" if end[0] == "g" else "ad"))
            squares[corner], squares[crossed] = ".", squares[corner]
        promotion = promotion.upper() if piece.isupper() else promotion
        squares[start], squares[end] = ".", promotion or piece
        self._pass_turn(text)

    def undo(self):
        self._call("undo", lambda: self.game.undo())
        self.squares = self._earlier.pop()
        self._pass_turn("undo()")

    def _pass_turn(self, step):
        self.turn = "black" if self.turn == "white" else "white"
        self._steps.append(step)

    def refusal_of(self, move):
        """The error that play raises for a bad move, or None."""

        def attempt():
            try:
                self.game.play(move)
            except (ProgramError, NotImplementedError):
                raise
            except Exception as error:
                return error

        return self._call(f"play({move!r})", attempt)

    # Looking

    def ask(self, name):
        """What a property holds, or what a method of the same name returns."""
        value = self._call(name, lambda: getattr(self.game, name))
        return self._call(f"{name}()", value) if callable(value) else value

    def offered(self):
        """The student's own moves, each beside its str()."""
        found = self.ask("legal_moves")
        self.require(found is not None, "legal_moves() gave None. It should return the moves.")
        moves = self._call("Going through legal_moves()", lambda: self._builtins.list(found))
        texts = self._call("The str() of a move", lambda: self._map(self._builtins.str, moves))
        return list(zip(texts, moves, strict=True))

    def moves(self):
        texts = []
        for text, move in self.offered():
            parts = MOVE.fullmatch(text.lower())
            texts.append("".join(parts.groups()) if parts else self._text_of(move, text))
        return sorted(texts)

    def _text_of(self, move, text):
        """Try a move on a copy of the game, so that a missing __str__ costs only test_moving."""
        left = reached = []
        with contextlib.suppress(Exception):
            game, move = self._copy.deepcopy((self.game, move))
            game.play(move)
            before, after = self.pieces(), self.pieces(game)
            left = [square for square in before if before[square] and not after[square]]
            reached = [square for square in after if after[square] not in (None, before[square])]
        complaint = f"The str() of a move should look like 'e2e4', not {text[:80]!r}."
        self.require(len(left) == len(reached) == 1, complaint)
        return left[0] + reached[0]

    def pieces(self, game=None):
        game = self.game if game is None else game
        found = self._call("piece_at", lambda: self._map(game.piece_at, [*self.squares]))
        found = [x if x is None or isinstance(x, str) else type(x) for x in found]
        return dict(zip(self.squares, found, strict=True))

    def state(self):
        return self.pieces(), self.moves()

    # Judging

    def expect_pieces(self, rule):
        lines = [rule]
        for square, found in self.pieces().items():
            if found != (letter := self.squares[square].strip(".") or None):
                shown = f"an object of class {found.__name__}" if callable(found) else repr(found)
                lines.append(f"piece_at({square!r}) should be {letter!r}, not {shown}.")
        self.require(len(lines) == 1, "\n".join(lines[:5]))

    def expect_moves(self, rule, legal="", illegal=""):
        """These moves are offered and those are not. The rest are not judged."""
        found = self.moves()
        faults = {
            "Missing from legal_moves()": [move for move in legal.split() if move not in found],
            "In legal_moves(), but not legal": [move for move in illegal.split() if move in found],
        }
        lines = [f"{fault}: {listed(moves)}" for fault, moves in faults.items() if moves]
        self.require(not lines, "\n".join([rule, *lines]))

    def expect_moves_from(self, start, ends, rule):
        """The piece on one square has exactly these moves. Other pieces are not judged."""
        found = [move for move in self.moves() if MOVE.fullmatch(move)[1] == start]
        legal = {start + end for end in ends.split()}
        self.expect_moves(rule, " ".join(sorted(legal)), " ".join(sorted({*found} - legal)))
        twice = sorted({move for move in found if found.count(move) > 1})
        self.require(not twice, f"legal_moves() lists {listed(twice)} more than once.")

    def expect_no_effect(self, move):
        """An illegal move moves nothing. How the Game objects to it is not judged."""
        before = self.pieces()
        self.refusal_of(move)
        self.require(self.pieces() == before, f"play({move!r}) is illegal, yet it moved a piece.")

    def expect(self, question, expected, reason):
        found = self.ask(question)
        complaint = f"{reason}\n{question}() should be {expected}, but yours is {found!r}."
        self.require(self._call(question, lambda: bool(found)) == expected, complaint)

    def expect_size(self):
        size, found = (len(self._files), len(self._ranks)), (self.ask("width"), self.ask("height"))
        self.require(found == size, f"width and height should be {size}, but yours are {found}.")
