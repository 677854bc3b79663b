"""How a program's crash, or its endless loop, reaches the test."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from typing import Any

from objectdraw.coaching.blame import Place
from objectdraw.coaching.hints import Hint
from objectdraw.program.base import Program

Trace = list[tuple[str, int, str]]  # Each file's name, line and code. The code may be unknown.


class ProgramError(AssertionError):
    """The program crashed or got stuck.

    Its words may change in any release, so code should go by its fields. `who` names the part, such
    as "Ball.run". `kind` is "crash", "endless" or "blocked". `trace` has the student's lines that
    led to it, outermost first, and `file` and `line` are those of the last, if any is known.
    `class_name` is that of the object that lacked an attribute, if that was the error.
    """

    def __init__(
        self, message: str, who: str = "", kind: str = "crash", *places: Place | None
    ) -> None:
        super().__init__(message)
        self.who, self.kind, self.class_name = who, kind, ""
        self.trace = trace_through(places)
        self.file, self.line, _ = self.trace[-1] if self.trace else ("", 0, "")


class BadLine(AssertionError):
    """Something is wrong with how one line is written."""

    def __init__(self, file: str, line: int, problem: str) -> None:
        super().__init__(f"{file}, line {line}: {problem}")
        self.trace: Trace = [(file, line, "")]


class CannotTell(AssertionError):
    """Fails a check that cannot tell what it is looking at. The grader also flags the work."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.doubt = message or "A check could not tell what it was looking at."


class OutOfSteps(BaseException):
    """Raised in a student's function that a check called. `except Exception` lets it through."""

    def __init__(self, error: ProgramError) -> None:
        super().__init__(str(error))
        self.error = error


def trace_through(places: Iterable[Place | None]) -> Trace:
    return [(os.path.basename(each.path), each.line, each.code()) for each in places if each]


def trace_of(errors: Sequence[ProgramError], hints: Sequence[Hint]) -> Trace:
    """The lines that some errors and hints tell of."""
    hinted = [(hint.file, hint.line, "") for hint in hints if hint.line]
    return [*hinted, *(line for error in errors for line in error.trace)]


def as_trace(rows: Iterable[Any]) -> Trace:
    """From JSON, which may have come from a student's process."""
    return [(str(file), int(line), str(code)) for file, line, code in rows]


def never_pauses(who: str, loop: Place | None, last_seen: Place | None) -> ProgramError:
    if loop is None:
        message = f"{who} kept working and never paused or finished.{_seen_at(last_seen)}"
    else:
        uses_graphics = Program.current is not None and not Program.current.hints_at_loops
        remedy = "time.sleep" if uses_graphics else "pause"
        message = (
            f"A loop in {who} never pauses, so nothing else can happen:\n  {loop.quoted()}\n"
            f"Check that it can end. If it animates or waits, call {remedy} inside it."
        )
    return ProgramError(message, who, "endless", loop or last_seen)


def time_stands_still(who: str, last_seen: Place | None) -> ProgramError:
    message = (
        f"Time stands still: {who} is run over and over without a pause. "
        f"Do active objects keep starting each other?{_seen_at(last_seen)}"
    )
    return ProgramError(message, "", "endless", last_seen)


def blocked(who: str, last_seen: Place | None) -> ProgramError:
    message = f"{who} is waiting for something that never comes.{_seen_at(last_seen)}"
    return ProgramError(message, who, "blocked", last_seen)


def too_much_work(steps: float, place: Place | None, who: str = "") -> ProgramError:
    advice = "Remember that pause counts in milliseconds." if who else "Can each loop end?"
    where = f"\nIt was here:\n  {place.quoted()}" if place else ""
    message = (
        "This check was stopped because the program did more work than it is allowed "
        f"({steps:,.0f} steps). {advice}{where}"
    )
    return ProgramError(message, who, "endless", place)


def _seen_at(place: Place | None) -> str:
    return f" It was last seen here:\n  {place.quoted()}" if place else ""
