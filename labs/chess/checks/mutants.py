"""Ways to break a student's Game, which their tests should notice.

Each changes only what a test sees. The library's calls to itself get the true answers, or else
one test of anything would trip over them all.
"""

import contextlib
import sys

WATCHED = ("turn", "pieceat", "legalmoves", "play", "incheck", "ischeckmate", "isstalemate")


def _distort(**changes):
    """A test that asks for a name gets its change(truth), where truth() is the answer.

    Every mutant wraps the same names, so that only the answers tell one from another.
    """
    from chesslib import Game

    look_up = Game.__getattribute__
    changes = dict.fromkeys(WATCHED, lambda truth: truth()) | changes

    def distorted(game, name):
        value, change = look_up(game, name), changes.get(name.replace("_", "").lower())
        if not change or sys._getframe(1).f_globals.get("__name__", "").split(".")[0] == "chesslib":
            return value
        if callable(value):
            return lambda *given, **named: change(lambda: value(*given, **named))
        return change(lambda: value)

    Game.__getattribute__ = distorted


def _control():
    _distort()


def turn():
    _distort(turn=lambda truth: "nobody")


def move():
    _distort(pieceat=lambda truth: None if truth() else "P", legalmoves=lambda truth: [])


def refusal():
    def play(truth):
        with contextlib.suppress(Exception):
            return truth()

    _distort(play=play)


def mate():
    _distort(ischeckmate=lambda truth: False)


def stalemate():
    _distort(isstalemate=lambda truth: False)


def check():
    _distort(incheck=lambda truth: False)


def false_mate():
    _distort(ischeckmate=lambda truth: True)


def false_stalemate():
    _distort(isstalemate=lambda truth: True)
