"""A run: one launch of a game, all of it watched. It can be asked about once it is over."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from objectdraw.coaching.hints import Hint
from objectdraw.testing.driver.app import App
from objectdraw.testing.errors import CannotTell, ProgramError, trace_of
from objectdraw.testing.expect import finding
from objectdraw.testing.expect.actors import Actor
from objectdraw.testing.expect.events import times_of
from objectdraw.testing.expect.failures import Cause, Evidence, Missing, NoOccasion
from objectdraw.testing.expect.moments import Moment
from objectdraw.testing.roles.clusters import Cluster, clusters_in
from objectdraw.testing.roles.lights import Lights
from objectdraw.testing.roles.pieces import Pieces
from objectdraw.testing.roles.role import Event, Grid, Role
from objectdraw.testing.roles.scenery import areas_in
from objectdraw.testing.roles.tracking import RoleTracker
from objectdraw.testing.toolkit.paths import Bounds
from objectdraw.testing.toolkit.watching import follow, record_of

if TYPE_CHECKING:
    from objectdraw.testing.expect.game import Game

GLANCE = 100  # In milliseconds: long enough to see whether a program is racing.


class Run:
    """`start` is the moment just before play begins, and `actions` has a moment for each."""

    def __init__(self, game: Game, app: App) -> None:
        self.game, self.app = game, app
        self.tracker = RoleTracker(record_of(app, catch_up=False), game.classes)
        self.actions: list[Moment] = []
        self.presses: list[Moment] = []
        self.errors: list[ProgramError] = []
        self.hints: list[Hint] = []
        self.time = 0.0
        self.seed = 0
        self.ended_at = math.inf
        self.is_over = False  # It has been stopped.
        self.is_racing = False  # Watching it for long would take minutes.
        self.start = Moment(self, 0)
        self._notices = 0
        self._drawings: dict[bool, list[Cluster]] = {}
        self._actors: dict[Role, list[Actor]] = {}
        self._lights: dict[Role, Lights] = {}
        self._pieces: dict[Grid, Pieces] = {}

    # Time

    def wait(self, milliseconds: float) -> Moment:
        """Let time pass."""
        length = min(max(milliseconds, 0), GLANCE if self.is_racing else math.inf)
        self.time, has_news = follow(self.app, self.tracker, length)
        self._drawings = {}
        self._actors = {
            role: x for role, x in self._actors.items() if role.sort in ("area", "line")
        }
        if len(self.tracker.record.notices) > self._notices:
            self._notices = len(self.tracker.record.notices)
            self.errors, self.hints = self.app.errors, self.app.hints
        if has_news and self.ended_at == math.inf and self.app.finished:
            self.ended_at = self.time - length
        return self.now

    def until(self, condition: Event | Callable[[], object], within: float = 10_000) -> bool:
        """Go on until something has happened, or a little longer. False if it does not in time."""
        start = self.time

        def has_happened() -> bool:
            if isinstance(condition, Event):
                since = self.actions[-1].time if self.actions else 0
                return any(each.time >= since for each in self.moments_of(condition))
            return bool(condition())

        while not has_happened():
            left = start + within - self.time
            if left <= 0 or self.now.is_over or (self.is_racing and self.time > start):
                return False
            self.wait(min(left, max(250, (self.time - start) / 3)))
        return True

    def wait_for(self, event: Event, within: float = 10_000) -> Moment:
        """When it first happens after the latest action. If it does not, the check fails."""
        self.until(event, within)
        since = self.actions[-1].time if self.actions else 0
        return self._occasions(event, lambda moment: moment.time >= since, str(event))[0]

    def at(self, time: float) -> Moment:
        return Moment(self, time)

    @property
    def now(self) -> Moment:
        return Moment(self, self.time)

    @property
    def so_far(self) -> Moment:
        """All of the play until now, as one moment."""
        return (self.actions[0] if self.actions else self.start).between(0, self.time)

    @property
    def first_action(self) -> float:
        return self.actions[0].time if self.actions else math.inf

    # Roles

    def __getitem__(self, role: Role) -> Actor:
        """What plays a role. Of several, the first."""
        return self.require(role)[0]

    def all(self, role: Role, time: float | None = None) -> list[Actor]:
        """All that have played a role. Words, numbers and widgets are as they are at one time."""
        if role.sort in finding.CHANGING:
            return finding.changing_in(self, role, self.time if time is None else time)
        if role not in self._actors:
            find = finding.things_in if role.sort == "thing" else finding.scenery_in
            self._actors[role] = find(self, role)
        return self._actors[role]

    def sort(
        self, role: Role, *, heights: Sequence[float] = (), velocities: Sequence[float] = ()
    ) -> list[list[Actor]]:
        """Those that move, by the nearest of some heights, or by their velocity across."""
        moving = [each for each in self.require(role) if each.path.moved]
        if not moving:
            raise self.missing(role)
        groups = [
            [x for x in moving if math.isclose(x.path.mean_velocity[0], each, rel_tol=0.04)]
            for each in velocities
        ]
        nearest = [min(heights or [0], key=lambda y: abs(x.start.center_y - y)) for x in moving]
        pairs = list(zip(moving, nearest, strict=True))
        return groups + [[actor for actor, y in pairs if y == each] for each in heights]

    def require(self, role: Role, time: float | None = None) -> list[Actor]:
        """The same, but the check fails if there is none."""
        if actors := self.all(role, time):
            return actors
        if role.sort == "thing" and (role.moved_by == "itself" or role.after_action):
            others = self.game.matcher_of(role).candidates(self.drawings(), self.first_action)
            if strangers := [each for each in others if each.has_moved and not role.of]:
                raise CannotTell(
                    f"Nothing was taken for {role.name}. Something {Bounds(*strangers[0].first)} "
                    "behaves like it, but is far from its size."
                )
        raise self.missing(role, time)

    def missing(self, role: Role, time: float | None = None) -> Missing:
        time = self.time if time is None else time
        sentence = f"Nothing can be seen that could be {role.name}."
        if role.sort in ("words", "number"):
            sentence = f"The window should show {role.name}. It says {self.at(time).quoted}."
        missing = Missing(sentence, self.cause(), Evidence(self.app, time))
        missing.role = role.name
        return missing

    def whenever(
        self, event: Event, where: Callable[[Moment], object] | None = None, times: int = 1
    ) -> list[Moment]:
        """Each moment at which something happened. With fewer than `times`, the check fails."""
        moments = self._occasions(event, where, f"{event}{' as this check needs' * bool(where)}")
        if len(moments) < times:
            sentence = f"This could not be checked, as {event} {len(moments)} of {times} times."
            raise NoOccasion(sentence, self.cause(), Evidence(self.app, self.time))
        return moments

    def _occasions(
        self, event: Event, where: Callable[[Moment], object] | None, occasion: str
    ) -> list[Moment]:
        self.require(event.role)
        if moments := list(filter(where, self.moments_of(event))):
            return moments
        marks = [actor.mark() for actor in self.all(event.role)[-1:]]
        sentence = f"This could not be checked, as it never happened that {occasion}."
        raise NoOccasion(sentence, self.cause(), Evidence(self.app, self.time, marks))

    def moments_of(self, event: Event) -> list[Moment]:
        found = (pair for actor in self.all(event.role) for pair in times_of(event, actor))
        moments = [Moment(self, time, str(event), actors) for time, actors in found]
        return sorted(moments, key=lambda moment: moment.time)

    def cause(self, tip: str = "") -> Cause:
        errors = {str(each): each for each in self.errors if each.kind not in self.game.mended}
        if first := list(errors.values())[:2]:
            return Cause("\n".join(map(str, first)), True, trace_of(first, []))
        hints = [each for each in self.hints if each.kind not in self.game.mended][:2]
        return Cause("\n".join(f"Hint: {x}" for x in hints) or tip, False, trace_of([], hints))

    # What roles are found in

    @property
    def anywhere(self) -> bool:
        return self.game.anywhere

    @property
    def window(self) -> Bounds:
        return Bounds(*self.tracker.view.canvas)

    def bounds_of(self, area: Role | Bounds | None) -> Bounds:
        return self.start[area] if isinstance(area, Role) else area or self.window

    def drawings(self, *, only_owned: bool = False) -> list[Cluster]:
        if only_owned not in self._drawings:
            self._drawings[only_owned] = clusters_in(self.tracker, only_owned=only_owned)
        return self._drawings[only_owned]

    def lights_of(self, role: Role) -> Lights:
        if role not in self._lights:
            self._lights[role] = Lights(self.tracker.record, role.alike, self.start.time)
        self._lights[role].catch_up()
        return self._lights[role]

    def pieces_of(self, role: Role) -> Pieces:
        if (grid := role.grid) is None:
            raise ValueError(f"This needs a role that pieces() made, and not {role.name!r}.")
        if grid not in self._pieces:
            chain = max(each.chain for each in (role, *self.game.roles) if each.grid == grid)
            self._pieces[grid] = Pieces(self.tracker.record, grid, chain, self.start.time)
        self._pieces[grid].catch_up()
        return self._pieces[grid]

    def containers(self) -> list[Bounds]:
        roles = (role for role in self.game.roles if role.sort == "area" and role.text)
        return [actor.start for role in roles for actor in self.all(role)]

    @cached_property
    def still_shapes(self) -> list[Bounds]:
        """At the start, front to back: of two that fit equally well, the shadow comes second."""
        tracker, time = self.tracker, self.start.time
        shapes = []
        for track in sorted(tracker.tracks, key=lambda track: -track.depth):
            box = track.at(time)
            is_still = box and track.at(time - GLANCE / 2) == box
            if box and is_still and track.look.kind != "text" and not tracker.owner_of(track):
                shapes.append(Bounds(*box))
        return shapes

    @cached_property
    def areas(self) -> list[Bounds]:
        return areas_in(self.still_shapes)
