"""Playing a game, and saying what is expected of it. docs/checks.md has all of it on one page."""

from __future__ import annotations

from collections.abc import Sequence
from typing import overload

from objectdraw.testing.expect.actors import Actor, Sighting
from objectdraw.testing.expect.game import Game
from objectdraw.testing.expect.moments import Moment
from objectdraw.testing.expect.of_changes import ChangeExpectation
from objectdraw.testing.expect.of_groups import GroupExpectation
from objectdraw.testing.expect.of_motion import MotionExpectation
from objectdraw.testing.expect.of_runs import RunExpectation
from objectdraw.testing.expect.run import Run


@overload
def expect(subject: Actor | Sighting, tip: str = "") -> MotionExpectation: ...
@overload
def expect(subject: Moment, tip: str = "") -> ChangeExpectation: ...
@overload
def expect(subject: Run | Game, tip: str = "") -> RunExpectation: ...
@overload
def expect(subject: Sequence[Actor | Sighting | Moment], tip: str = "") -> GroupExpectation: ...
def expect(subject: object, tip: str = "") -> object:
    """Begin an expectation. `tip` ends its message, unless the program has crashed or has a hint.

    Of a list, it must hold for each, and there must be at least one.
    """
    if isinstance(subject, Actor | Sighting):
        actor = subject if isinstance(subject, Actor) else subject.actor
        if actor.is_stand_in:
            raise actor.run.missing(actor.role, actor.run.start.time)
        return MotionExpectation(subject, actor.run, tip)
    if isinstance(subject, Moment):
        return ChangeExpectation(subject, subject.run, tip)
    if isinstance(subject, Run | Game):
        run = subject.opening if isinstance(subject, Game) else subject
        return RunExpectation(run, run, tip)
    if isinstance(subject, list | tuple):
        return GroupExpectation([expect(each, tip) for each in subject])
    raise TypeError(
        f"expect() takes a game, a run, a moment, an actor or a place, but not {subject!r}. "
        "For a role, write run[role] or moment[role]."
    )
