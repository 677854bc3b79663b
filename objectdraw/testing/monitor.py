"""What a test runner or a grader may ask about the programs that its tests launch."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterator

from objectdraw.coaching.blame import explain
from objectdraw.testing.film import Film
from objectdraw.testing.session import Session

__all__ = [
    "Session",
    "account_of",
    "at_each_launch",
    "opened_a_window",
    "start_filming",
    "steps_of",
    "take_film",
]

_MOST_STEPS_SHOWN = 8


@contextlib.contextmanager
def at_each_launch(observer: Callable[[Session], None]) -> Iterator[None]:
    """Within this, hand each new session to `observer` before its program starts."""
    Session._observers.append(observer)
    try:
        yield
    finally:
        Session._observers.remove(observer)


def start_filming(session: Session, film: Film) -> None:
    session._film = film


def take_film(session: Session) -> Film | None:
    """The film, ending with the window as it looks now. None if there has been no filming."""
    session._shoot()
    return session._film


def opened_a_window(session: Session) -> bool:
    return bool(session._program.opened)


def steps_of(session: Session) -> str:
    """The last few things that a test did to its program, a line each."""
    skipped = len(session._steps) - _MOST_STEPS_SHOWN
    earlier = [f"({skipped} earlier steps)"] if skipped > 0 else []
    return "\n".join(earlier + session._steps[-_MOST_STEPS_SHOWN:])


def account_of(session: Session) -> str:
    """What a person looking into a failure should know: errors, then hints, a paragraph each."""
    program = session._program
    notes = list(dict.fromkeys(str(error) for error in program.errors))[:2]
    if program.exit is not None and program.exit.code in (None, 0):
        notes.append(f"The program ended itself early:\n{explain(program.exit)}")
    return "\n\n".join([*notes, *(f"Hint: {hint}" for hint in program.hints)])
