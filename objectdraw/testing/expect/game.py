"""A student's program, with the roles that its lab names."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from objectdraw.testing.driver import launching
from objectdraw.testing.errors import ProgramError
from objectdraw.testing.expect import rallies
from objectdraw.testing.expect.actors import Sighting
from objectdraw.testing.expect.moments import Moment
from objectdraw.testing.expect.playing import Play, Target
from objectdraw.testing.expect.probes import answering_in, clickable_in, steered_in, unsteered_in
from objectdraw.testing.expect.run import GLANCE
from objectdraw.testing.roles.clusters import Size
from objectdraw.testing.roles.matching import RoleMatcher
from objectdraw.testing.roles.role import Event, Role, Share
from objectdraw.testing.roles.tracking import Outline
from objectdraw.testing.toolkit.paths import Bounds

Outcome = TypeVar("Outcome")

_MOST_SEEDS = 40  # One chance in four is then missed once in 100,000 times.
_FLOOD = 40  # So many things have set off by the start only if waits are in the wrong unit.


class Game:
    """It holds only plain data, so one can serve every check of a submission.

    `patience` is how many milliseconds the program gets, once launched and after each action.
    With `anywhere`, words and things count even if they are covered or outside the window.
    `mend` names slips to run past: kinds of hint, classes that are never started, or "seconds".
    Other options are those of `launch`, but a crash does not end a run, and `stand_ins` may
    be a list of classes, each of which has a file of its own name.
    """

    def __init__(
        self,
        script: str | os.PathLike[str] | Callable[[], object],
        *roles: Role,
        patience: float = GLANCE,
        anywhere: bool = False,
        mend: Iterable[str] = (),
        **options: Any,
    ) -> None:
        self.script, self.roles, self.patience, self.anywhere = script, roles, patience, anywhere
        self.classes = {role.of for role in roles if role.sort == "thing" and role.of}
        self.clickable: dict[Role, Bounds | None] = {}
        self.mended: set[str] = set()  # The kinds of slip that are run past.
        self._options: dict[str, Any] = {"strict": False} | options
        if isinstance(names := options.get("stand_ins"), list):
            self._options["stand_ins"] = {x.lower(): f"class {x}(Idle): pass" for x in names}
        self._forecasts: dict[float, Play] = {}
        self._matchers: dict[Role, RoleMatcher] = {}
        self._steered: set[Outline] = set()
        self._open()
        if slips := self._slips(set(mend)):
            self.mended = {getattr(slip, "kind", slip) for slip in slips}
            self._options["mend"] = slips
            self._open()
        for role in roles:
            self._probe(role)

    def __getitem__(self, role: Role) -> Sighting:
        """Where a role is at the start."""
        return self.start[role]

    def after(self, action: str, *arguments: Any) -> Moment:
        """The moment of one action, such as "click", in a run of its own."""
        with self.play() as run:
            moment: Moment = getattr(run, action)(*arguments)
        return moment

    def clicks(self, *targets: Target, then: float = 0, **options: Any) -> list[Moment]:
        """The moment of each of some clicks, in a run that goes on for `then` ms after them."""
        with self.play(**options) as run:
            moments = [run.click(target) for target in targets]
            if then:
                run.wait(then)
        return moments

    def starts(self, seeds: int) -> list[Moment]:
        """How the game begins, with each of so many seeds."""
        return [self._launch_only(seed).start for seed in range(seeds)]

    def knock_down(self, targets: Role, ball: Role, paddle: Role) -> Play:
        """A whole game, in which a click serves, played until the targets are gone or it is stuck.

        One ball is let go by, unless the game cannot then go on from where it was.
        """
        for has_miss in (True, False):
            with self.play() as run:
                if rallies.knock_down(run, targets, ball, paddle, has_miss):
                    break
        return run

    def watch(self, milliseconds: float, until: Event | None = None, times: int = 1) -> Play:
        """A run in which nothing is done. It ends early once something has happened so often."""
        with self.play() as run:
            if until is None:
                run.wait(milliseconds)
            else:
                run.require(until.role)
                run.until(lambda: len(run.moments_of(until)) >= times, milliseconds)
        return run

    def outcomes(self, play: Callable[[Play], Outcome], count: int) -> set[Outcome]:
        """What a function gives in run after run, until chance has brought that many results."""
        found: set[Outcome] = set()
        for seed in range(_MOST_SEEDS):
            with self.play(seed=seed) as run:
                found.add(play(run))
            if len(found) >= count:
                break
        return found

    def play(
        self,
        *,
        seed: int = 0,
        after: float = 0,
        patience: float | None = None,
        foresight: float = 0,
    ) -> Play:
        """A new run, for a `with` block. The first `after` milliseconds pass unwatched.

        With `foresight`, the game is first left alone for that long, so that the run can `foresee`.
        """
        if foresight and foresight not in self._forecasts:
            self._forecasts[foresight] = self.watch(foresight)
        run = Play(self, launching.launch(self.script, seed=seed, **self._options))
        run.tracker.steered = self._steered
        run.forecast = self._forecasts.get(foresight)
        run.seed = seed
        run.patience = self.patience if patience is None else patience
        try:
            if after:
                run.app.advance(after)
            run.begin()
        except ProgramError as error:  # Such as that there is no window, which has its own cause.
            errors = [] if error.kind == "endless" else run.app.errors
            run.app.stop()
            raise (errors[0] if errors else error) from None
        return run

    def matcher_of(self, role: Role) -> RoleMatcher:
        if role not in self._matchers:
            if role not in self.roles:
                raise ValueError(f"Give the role {role.name!r} to Game, after the script.")
            within = self.opening.bounds_of(role.within) if role.within else None
            self._matchers[role] = RoleMatcher(role, role.size and self.size_of(role), within)
        return self._matchers[role]

    def size_of(self, role: Role) -> Any:
        """Its clue in pixels, or None if that rests on a role that is missing."""
        if not isinstance(role.size, Share):
            return role.size
        size: Size | None = None
        for other in self.opening.all(role.size.role)[:1]:
            size = other.start.width * role.size.factor, other.start.height * role.size.factor
        return size

    def _launch_only(self, seed: int) -> Play:
        with self.play(seed=seed) as run:
            return run

    def _open(self) -> None:
        self.opening = self._launch_only(0)
        self.start, self.window = self.opening.start, self.opening.window

    def _probe(self, role: Role) -> None:
        if role.clickable and role.sort == "thing":
            self.matcher_of(role).choose(answering_in(self), remember=True)
        elif role.clickable:
            self.clickable[role] = clickable_in(self, role)
        elif role.sort == "thing" and self.matcher_of(role).is_steered:
            owners = (drawing.owner for drawing in self.opening.drawings())
            if not any(owner and owner.class_name == role.of for owner in owners):
                candidates = steered_in(self, role) or unsteered_in(self, role)
                thing = self.matcher_of(role).choose(candidates, remember=True)
                self.matcher_of(role).is_absent = thing is None
                if thing and thing.has_moved:
                    self._steered |= {(track.look.kind, track.first) for track in thing.tracks}
                    self._open()

    def _slips(self, wanted: set[str]) -> list[str]:
        hints = self.opening.hints
        slips: list[str] = [hint for hint in hints if hint.kind in wanted]
        slips += [x for x in hints if x.kind == "never-started" and x.class_name in wanted]
        if "seconds" in wanted and sum(x.born > 0 for x in self.opening.drawings()) > _FLOOD:
            slips.append("seconds")
        return slips
