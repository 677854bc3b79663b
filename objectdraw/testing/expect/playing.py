"""Playing a game as a person would. Actions are aimed at roles, so they suit any layout."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from objectdraw.testing.errors import CannotTell
from objectdraw.testing.expect import rallies
from objectdraw.testing.expect.actors import Sighting
from objectdraw.testing.expect.failures import Evidence, NoOccasion
from objectdraw.testing.expect.moments import Moment
from objectdraw.testing.expect.run import GLANCE, Run
from objectdraw.testing.roles.captions import numbers_in
from objectdraw.testing.roles.role import Cell, Role
from objectdraw.testing.toolkit.paths import Bounds, Path

if TYPE_CHECKING:
    from typing_extensions import Self

Target = Role | Bounds | tuple[float, float]

_LONGEST_GLIDE = 600
_LONGEST_STEP = 1200
_FRAME = 40  # Milliseconds between one look for a step and the next.
_LATE = 17  # Milliseconds for which a step is left to finish, as part may be drawn a frame late.
_MOST_ACTIONS = 400


class Play(Run):
    """Each action gives its moment, and is followed by the game's `patience`."""

    patience: float
    forecast: Run | None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.is_over = True
        self._actors = {role: x for role, x in self._actors.items() if role.sort != "thing"}
        self.app.stop()

    def begin(self) -> None:
        self._be_patient()
        self.start = Moment(self, self.time - 0.001, "the start")

    def click(self, target: Target) -> Moment:
        if isinstance(target, Role) and target.sort == "widget":
            return self._use("a click on", target, self.app.click)
        return self._point("a click", target, self.app.click)

    def press(self, target: Target) -> Moment:
        self.presses.append(self._point("a press", target, self.app.press))
        return self.presses[-1]

    def move(self, target: Target) -> Moment:
        """With the button down, this is a drag."""
        return self._point("a move of the mouse", target, self.app.move)

    def leave(self) -> Moment:
        """Move the pointer out of the window."""
        return self._act("the mouse has left the window", lambda: self.app.move(-1, -1))

    def release(self, target: Target | None = None) -> Moment:
        points = [each.point for each in self.actions if each.point]
        return self._point("a release", target or points[-1], self.app.release)

    def drag(self, source: Target, target: Target) -> Moment:
        """Press, move in two steps, and let go. It gives the moment of letting go."""
        start, end = self._aim(source), self._aim(target)
        self.press(start)
        self.move(Bounds.around([start, end]))
        self.move(end)
        name = f" in {target.name}" if isinstance(target, Role) and target.sort == "area" else ""
        release = self.release(end)
        release.what += name
        if isinstance(source, Role):
            self.rest(source)
        return release

    def key(self, key: str) -> Moment:
        return self._act(f"the key {key}", lambda: self.app.key(key))

    def key_down(self, key: str) -> Moment:
        return self._act(f"holding the key {key}", lambda: self.app.key_down(key))

    def key_up(self, key: str) -> Moment:
        return self._act(f"letting go of the key {key}", lambda: self.app.key_up(key))

    def type(self, text: str, into: Role | None = None) -> Moment:
        if into is None:
            return self._act(f"typing {text!r}", lambda: self.app.type(text))
        return self._use(f"typing {text!r} into", into, lambda field: self.app.type(text, field))

    def choose(self, widget: Role, value: object) -> Moment:
        return self._use(f"choosing {value!r} in", widget, lambda it: self.app.choose(it, value))

    # Policies

    def foresee(self, role: Role, start: float, end: float, within: Bounds | None = None) -> Path:
        """Where a thing will go from one delay to another. Runs repeat, so it can be aimed at.

        If it would then be off to one side of the area `within`, this waits for it to come back.
        """
        if self.forecast is None:
            raise ValueError("foresee() needs a run from game.play(foresight=milliseconds).")
        path = self.forecast[role].path

        def is_in_reach() -> bool:
            x = path.at(self.time + end).center_x
            return within is None or within.left + 10 < x < within.right - 10

        if not self.until(is_in_reach, within=2000):
            sentence = f"This could not be checked, as {role.name} has gone out of reach."
            evidence = Evidence(self.app, self.time, [self[role].mark()])
            raise NoOccasion(sentence, self.cause(), evidence)
        if path.at(self.time).distance_to(self.now[role]) > 1:
            raise CannotTell(
                f"It is not clear where {role.name} will go, as it has changed its ways."
            )
        return path.between(self.time + start, self.time + end)

    def steer(self, role: Role, offset: tuple[float, float]) -> Moment:
        """Click at some distance from a thing, and let it come to rest."""
        click = self.click(self.now[role].shifted(*offset))
        self.rest(role)
        return click

    def step(self, role: Role, *keys: str) -> Moment:
        """Tap any keys, and wait for a chain's next step, or until that is overdue."""
        self.require(role)
        pieces = self.pieces_of(role)
        what = f"the key {' and then '.join(keys)}" if keys else "the time for one more step"
        moment, count = Moment(self, self.time, what), len(pieces.steps)
        self.actions.append(moment)
        for key in keys:
            self.app.key(key)
        pace = pieces.pace
        deadline = self.time + (1.4 * pace or _LONGEST_STEP)
        due = pieces.steps[-1][0] + 1.15 * pace
        self.wait(_FRAME / 2 if keys else max(due - self.time, _FRAME / 2))
        while len(self.pieces_of(role).steps) == count and self.time < deadline:
            self.wait(min(max(due - self.time, _FRAME), deadline - self.time))
        if (left := pieces.steps[-1][0] + _LATE - self.time) > 0:
            self.wait(left)
        return moment.between(0, self.time - moment.time - 0.001)

    def lead(self, role: Role, to: Role | Cell) -> Moment:
        """Take a chain to a cell or a piece with the arrow keys. It gives the last step."""
        self.require(role)
        if isinstance(to, Role):
            self.require(to)
            to = self.now.cells(to)[0]
        last_key, pieces = "", self.pieces_of(role)
        while (keys := pieces.keys_to(to)) and len(self.actions) < _MOST_ACTIONS:
            count = len(pieces.steps)
            step = self.step(role, *keys[:1] * (keys[0] != last_key))
            last_key, step.what = keys[0], f"the step into column {to[0]}, row {to[1]}"
            if len(keys) == 1:
                return step
            if len(self.pieces_of(role).steps) == count:
                break
        sentence = f"This could not be checked, as the arrow keys did not take {role.name} to "
        sentence += f"column {to[0]}, row {to[1]}."
        raise NoOccasion(sentence, self.cause(), Evidence(self.app, self.time))

    def reseed(self) -> None:
        """Start chance afresh, so that each time the program's next choice is the same."""
        self.app.observe({"seed": 0})

    def rest(self, role: Role) -> Moment:
        """Give what is gliding or blinking a little time to come to rest."""
        deadline = self.time + _LONGEST_GLIDE
        while self.time < deadline and not self._is_at_rest(role):
            self.wait(GLANCE)
        return self.now

    def catch(self, ball: Role, paddle: Role, times: int = 1) -> None:
        """Return a ball so many times, or until it is lost. The paddle follows the pointer."""
        rallies.catch(self, ball, paddle, times)

    def dodge(self, ball: Role, paddle: Role) -> None:
        """Keep the paddle out of a ball's way, until the ball is level with it."""
        rallies.dodge(self, ball, paddle)

    # Inside

    def _is_at_rest(self, role: Role) -> bool:
        """A glide may have few steps, so it is over only once the next is overdue."""
        now, since = self.now[role], self.actions[-1].before.time if self.actions else 0
        start, *steps = now.actor.path.between(since, self.time).places
        pause = steps[-1].time - steps[-2].time if len(steps) > 1 else 0
        if len(steps) == 1 and start.overlaps(now):  # It may be only the first step.
            pause = 2 * GLANCE
        return now.is_there and (not steps or self.time - steps[-1].time > 1.2 * pause)

    def _aim(self, target: Target) -> Bounds:
        """Its middle, or as near to that as the window allows."""
        if isinstance(target, Role):
            place = self.now[target]
            target = place if place.core.contains(*place.center) else place.core
        if isinstance(target, Sighting) and target.actor.light:
            target = target.actor.light.middle
        x, y = target.center if isinstance(target, Bounds) else map(round, target)
        x = min(max(x, 0), int(self.window.right) - 1)
        y = min(max(y, 0), int(self.window.bottom) - 1)
        return Bounds(x, y, x, y)

    def _point(self, what: str, target: Target, act: Callable[[int, int], None]) -> Moment:
        point = self._aim(target)
        where = f"{point.center} in {target.name}" if isinstance(target, Role) else point.center
        return self._act(f"{what} at {where}", lambda: act(*point.center), point)

    def _use(self, what: str, role: Role, act: Callable[[Any], None]) -> Moment:
        place = self.now[role]
        widget = self.app.widgets()[place.actor.numbers[0]]
        return self._act(f"{what} {role.name}", lambda: act(widget), place)

    def _act(self, what: str, act: Callable[[], None], point: Bounds | None = None) -> Moment:
        moment = Moment(self, self.time, what, (), point)
        self.actions.append(moment)
        act()
        self._be_patient()
        return moment

    def _be_patient(self) -> None:
        """A loop whose pause is far too short is watched no longer than it has to be."""
        counts = {track: len(track.times) for track in self.tracker.tracks}
        start = self.now
        self.wait(min(self.patience, GLANCE))
        shown = (track for track in self.tracker.tracks if track.boxes[-1])
        is_blur = any(len(track.times) - counts.get(track, 0) > 4 * GLANCE for track in shown)
        self.is_racing = is_blur or _is_counting_wildly(start.changes(GLANCE)[1:])
        if self.patience > GLANCE:
            self.wait(self.patience - GLANCE)


def _is_counting_wildly(changes: list[Moment]) -> bool:
    """Does a number keep going up, faster than even a stopwatch would?"""
    if len(changes) < 3:
        return False
    first, last = (max(dict(numbers_in(changes[n].captions)), default=0) for n in (1, -1))
    return len(changes) > 4 * GLANCE or last - first > 2 * GLANCE
