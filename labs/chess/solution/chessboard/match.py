"""Asks your Game questions for the board, and copes with methods that are not written yet."""

import re
import traceback
from collections.abc import Callable
from dataclasses import dataclass, field
from string import ascii_lowercase
from typing import Any, NamedTuple, TypeVar

Answer = TypeVar("Answer")

_USUAL_SIDE = 8


class Move(NamedTuple):
    start: str
    end: str
    promotion: str = ""

    def __str__(self) -> str:
        return "".join(self)


@dataclass(frozen=True)
class Snapshot:
    """What a Game says about its position."""

    width: int = _USUAL_SIDE
    height: int = _USUAL_SIDE
    pieces: dict[str, str] = field(default_factory=dict)  # a letter for each square's name
    moves: tuple[Move, ...] = ()
    white_to_move: bool = True
    check: bool = False
    checkmate: bool = False
    stalemate: bool = False

    def movers_piece_on(self, square: str) -> bool:
        return square in self.pieces and self.pieces[square].isupper() == self.white_to_move

    def headline(self) -> str:
        mover, other = ("White", "Black") if self.white_to_move else ("Black", "White")
        if not self.pieces:
            return "No pieces to show"
        if self.checkmate:
            return f"Checkmate. {other} wins!"
        if self.stalemate:
            return "Stalemate. It's a draw."
        return f"{mover} is in check!" if self.check else f"{mover} to move"


def square_names(width: int, height: int) -> list[str]:
    return [f"{file}{rank}" for file in ascii_lowercase[:width] for rank in range(1, height + 1)]


class Match:
    """One game. If a Game method fails, a default is used and `note` says what went wrong."""

    def __init__(self, game_class: Any, fen: str = "") -> None:
        self._game_class = game_class
        self.played: list[Move] = []
        self.note = ""
        self.now = Snapshot()
        if fen:
            self._game = self._ask("Game.from_fen()", lambda: self._set_up(fen), None)
        else:
            self._game = self._ask("Game()", game_class, None)
        self._take_snapshot()

    def play(self, move: Move) -> None:
        """Try a move, even an illegal one, so that the Game's own reason for refusing is shown."""
        if self._do("play", str(move)):
            self.played.append(move)
        self._take_snapshot()

    def undo(self) -> None:
        if self.played and self._do("undo"):
            self.played.pop()
        self._take_snapshot()

    def clear_note(self) -> None:
        """Forget why the last move was refused. A method that still fails sets `note` again."""
        self.note = ""
        self._take_snapshot()

    def _set_up(self, fen: str) -> Any:
        return _member(self._game_class, "from_fen")(fen)

    def _do(self, method: str, *arguments: str) -> bool:
        """Call one of the Game's methods, and say whether that worked."""

        def call() -> bool:
            _member(self._game, method)(*arguments)
            return True

        self.note = ""
        return self._ask(f"Game.{method}()", call, False)

    def _take_snapshot(self) -> None:
        if self._game is None:
            return
        width = self._read("width", _as_side, _USUAL_SIDE)
        height = self._read("height", _as_side, _USUAL_SIDE)
        self.now = Snapshot(
            width,
            height,
            self._ask("Game.piece_at()", lambda: self._pieces(width, height), {}),
            self._read("legal_moves", lambda moves: tuple(map(_as_move, moves)), ()),
            self._read("turn", self._is_white, len(self.played) % 2 == 0),
            self._read("in_check", bool, False),
            self._read("is_checkmate", bool, False),
            self._read("is_stalemate", bool, False),
        )

    def _pieces(self, width: int, height: int) -> dict[str, str]:
        piece_at = _member(self._game, "piece_at")
        return {
            name: str(piece) for name in square_names(width, height) if (piece := piece_at(name))
        }

    def _is_white(self, turn: object) -> bool:
        """Is it "white", "w" or Color.WHITE? Any other value is compared with a new game's turn."""
        words = re.findall("[a-z]+", f"{getattr(turn, 'name', '')} {turn}".lower())
        if {"white", "w", "black", "b"}.intersection(words):
            return "white" in words or "w" in words
        return bool(turn == _value_of(self._game_class().turn))

    def _read(self, name: str, convert: Callable[[Any], Answer], default: Answer) -> Answer:
        return self._ask(
            f"Game.{name}", lambda: convert(_value_of(_member(self._game, name))), default
        )

    def _ask(self, what: str, question: Callable[[], Answer], default: Answer) -> Answer:
        """Call `question`. If it raises, put the reason in `note` and return the default."""
        try:
            return question()
        except NotImplementedError:
            trouble = f"{what} is not written yet."
        except ValueError as refusal:
            trouble = str(refusal) or f"{what} raised {type(refusal).__name__}."
        except Exception as error:
            traceback.print_exc()
            trouble = f"{what} crashed (see the console). {type(error).__name__}: {error}"
        self.note = self.note or trouble
        return default


def _member(owner: object, name: str) -> Any:
    """Find a method or property in either spelling, such as legal_moves or legalMoves."""
    for spelling in (name, re.sub("_(.)", lambda found: found[1].upper(), name)):
        if spelling in dir(owner):
            return getattr(owner, spelling)
    raise NotImplementedError


def _value_of(member: Any) -> Any:
    """Call it if it is a method. If it came from a property, it is the value already."""
    return member() if callable(member) else member


def _as_side(length: object) -> int:
    if not (isinstance(length, int) and 1 <= length <= len(ascii_lowercase)):
        raise ValueError(f"A board's width and height should be from 1 to 26, not {length!r}.")
    return length


def _as_move(move: object) -> Move:
    parts = re.fullmatch("([a-z][0-9]+)([a-z][0-9]+)([a-z]?)", str(move).lower())
    if parts is None:
        raise ValueError(f"The str() of a legal move should look like 'e2e4', not {str(move)!r}.")
    return Move(*parts.groups())
