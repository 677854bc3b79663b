"""What a test runner or a grader may ask about the programs that its tests launch."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterator

from objectdraw.coaching.blame import explain
from objectdraw.runtime.clocks import nanoseconds
from objectdraw.scene.window import Window
from objectdraw.testing.driver.session import Action, Session
from objectdraw.testing.errors import ProgramError
from objectdraw.testing.recording.film import Film

__all__ = [
    "Action",
    "Session",
    "account_of",
    "actions_of",
    "at_each_instant",
    "at_each_launch",
    "before_stopping",
    "run_on",
    "start_filming",
    "steps_of",
    "take_film",
    "window_of",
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


def at_each_instant(session: Session, listener: Callable[[], None]) -> None:
    """Call `listener` whenever the clock is about to move on."""
    session._program.clock.listeners.append(listener)


def before_stopping(session: Session, listener: Callable[[], None]) -> None:
    session._before_stopping = listener


def run_on(session: Session, milliseconds: float) -> None:
    """Let time pass after the test is over. What goes wrong then is not held against it."""
    program = session._program
    errors = len(program.errors)
    with contextlib.suppress(ProgramError):
        program.run_until(program.clock.now() + nanoseconds(milliseconds))
    del program.errors[errors:]


def window_of(session: Session) -> Window | None:
    """The window that actions go to, or None if the program has never opened one."""
    return session._window() if session._program.opened else None


def actions_of(session: Session) -> list[Action]:
    return list(session._actions)


def steps_of(session: Session) -> str:
    """The last few things that a test did to its program, a line each."""
    lines = [f"at {action.time:g} ms, {action.words}" for action in session._actions]
    skipped = len(lines) - _MOST_STEPS_SHOWN
    earlier = [f"({skipped} earlier steps)"] if skipped > 0 else []
    return "\n".join(earlier + lines[-_MOST_STEPS_SHOWN:])


def account_of(session: Session) -> str:
    """What a person looking into a failure should know: errors, then hints, a paragraph each."""
    program = session._program
    notes = list(dict.fromkeys(str(error) for error in program.errors))[:2]
    if program.exit is not None and program.exit.code in (None, 0):
        notes.append(f"The program ended itself early:\n{explain(program.exit)}")
    return "\n\n".join([*notes, *(f"Hint: {hint}" for hint in program.hints)])
