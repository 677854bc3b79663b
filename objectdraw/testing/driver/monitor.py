"""What a test runner or a grader may ask about the programs that its tests launch."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterator, Sequence

from objectdraw.coaching.blame import explain, places_of
from objectdraw.testing.driver.session import Session
from objectdraw.testing.errors import Trace, trace_of, trace_through
from objectdraw.testing.recording.record import Action
from objectdraw.testing.recording.recorder import Detail, Recorder

__all__ = [
    "Session",
    "account_of",
    "at_each_launch",
    "recorder_of",
    "recording_in",
    "steps_in",
    "steps_of",
    "trace_of_account",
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


def recording_in(detail: Detail) -> contextlib.AbstractContextManager[None]:
    """Within this, each launch is recorded in that much detail."""
    return at_each_launch(lambda session: setattr(recorder_of(session), "detail", detail))


def recorder_of(session: Session) -> Recorder:
    return session._program.recorder


def steps_of(session: Session) -> str:
    return steps_in(session._program.record.actions)


def steps_in(actions: Sequence[Action]) -> str:
    """The last few things that a test did to its program, a line each."""
    lines = [f"at {action.time:.0f} ms, {action.words}" for action in actions]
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


def trace_of_account(session: Session) -> Trace:
    """The lines that its account tells of."""
    program = session._program
    ending = trace_through(places_of(program.exit)) if program.exit else []
    return [*ending, *trace_of(program.errors[:2], program.hints)]
