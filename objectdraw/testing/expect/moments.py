"""One instant of a run."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from typing import TYPE_CHECKING

from objectdraw.testing.expect.actors import Actor, Sighting
from objectdraw.testing.roles.captions import is_just, news_in, quoted
from objectdraw.testing.roles.role import Cell, Role
from objectdraw.testing.roles.tracking import Caption
from objectdraw.testing.toolkit.paths import Bounds
from objectdraw.testing.toolkit.view import have_words, plain

if TYPE_CHECKING:
    from objectdraw.testing.expect.run import Run

_INSTANT = 0.001
_LONG = 25  # In pixels. A shorter line may be part of a dot or a cross.


class Moment:
    """`what` happened then, such as "a click at (20, 40)". `actors` took part in it."""

    def __init__(
        self,
        run: Run,
        time: float,
        what: str = "",
        actors: Sequence[Actor] = (),
        point: Bounds | None = None,
    ) -> None:
        self.run, self.time, self.what, self.point = run, time, what, point
        self.since = time  # When that happened. A moment that is reckoned from this one keeps it.
        self._actors = actors
        self._end: float | None = None

    @property
    def actors(self) -> list[Actor]:
        """They are looked up afresh, as the run may have gone on since."""
        return [
            next((each for each in self.run.all(old.role, self.time) if each.key == old.key), old)
            for old in self._actors
        ]

    def __getitem__(self, role: Role) -> Sighting:
        """Where a role is. Of several, the one that this moment is about, or else the newest."""
        own = [actor for actor in self.actors if actor.role is role]
        actors = own or self.run.require(role, self.time)
        places = [actor.at(self.time) for actor in actors]
        if role.changes and not role.size:  # What lies on it changes with it.
            return max(places, key=lambda place: (place.is_there, place.width * place.height))
        if len(places) > 1 and role.sort == "thing":
            return max(places, key=lambda place: (place.is_there, place.actor.start.time))
        return places[0]

    def all(self, role: Role) -> list[Sighting]:
        """All that play a role and are in the window now."""
        places = (actor.at(self.time) for actor in self.run.all(role, self.time))
        window, anywhere = self.run.window, self.run.anywhere or role.sort != "thing"
        return [x for x in places if x.is_there and (anywhere or x.overlaps(window))]

    def nth(self, role: Role, index: int) -> Sighting:
        """One of those, from 0. If there are too few, the check fails."""
        if not -len(sightings := self.all(role)) <= index < len(sightings):
            raise self.run.missing(role, self.time)
        return sightings[index]

    def made(self, role: Role) -> list[Actor]:
        """Those that appeared from now until the next action."""
        return [x for x in self.run.all(role) if self.time <= x.start.time <= self.settled.time]

    def recolors(self, role: Role) -> bool:
        """Has any that plays a role another colour, once things have settled?"""
        old, new = ([x.color for x in each.all(role)] for each in (self.before, self.settled))
        return old != new

    def time_since(self, role: Role, **edge: float) -> float:
        """How long it is since an edge was last short of a place, as in `top=300`."""
        ((side, value),), actor = edge.items(), self[role].actor
        sign = 1 if getattr(actor.end, side) >= getattr(actor.start, side) else -1
        short = (x.time for x in actor.path.places if sign * (getattr(x, side) - value) < 0)
        return self.time - max(
            (time for time in short if time < self.time), default=actor.start.time
        )

    def cells(self, role: Role) -> list[Cell]:
        """Where its pieces are. A chain's go from its tail to its head."""
        position = self.run.pieces_of(role).at(self.time)
        return list(position.chain if role.chain else position.loose)

    def flashes(self, role: Role) -> list[Moment]:
        """Those that start from now until the next action. Each has settled when it goes dark."""
        flashes, last = [], self.settled.time
        for actor in self.run.require(role):
            for start, end in (
                self.run.lights_of(role).flashes_of(actor.light) if actor.light else ()
            ):
                if self.time <= start <= last:
                    flash = Moment(self.run, start, f"{role.name} lights up", [actor])
                    flashes.append(flash.between(0, end - start - _INSTANT))
        return sorted(flashes, key=lambda flash: flash.time)

    @property
    def sounds(self) -> list[str]:
        """The files that are played from now until the next action."""
        played = (each for each in self.run.tracker.record.sounds if each.action != "stop")
        end = self.settled.time
        return [each.name for each in played if self.time <= each.time <= end]

    @property
    def new_lines(self) -> list[Bounds]:
        """The box around each long line that was not there before, once things have settled."""
        tracks = [each for each in self.run.tracker.tracks if each.look.kind == "line"]
        old, new = ({x.at(each.time) for x in tracks} for each in (self.before, self.settled))
        lines = (Bounds(*edges) for edges in sorted(filter(None, new - old)))
        return [line for line in lines if max(line.width, line.height) > _LONG]

    def number(self, role: Role) -> int:
        return self[role].actor.numbers[-1]

    def after(self, milliseconds: float) -> Moment:
        return self._at(self.time + milliseconds)

    def between(self, first: float, last: float) -> Moment:
        """That many milliseconds later. It has settled at the second time, whatever is done."""
        moment = self.after(first)
        moment.what = self.what + f" and {first / 1000:.3g} seconds" * bool(first and self.what)
        moment._end = min(self.time + last, self.run.time)
        return moment

    def around(self, milliseconds: float, leeway: float) -> Moment:
        return self.between(milliseconds - leeway, milliseconds + leeway)

    def about(self, role: Role) -> Moment:
        """The same moment, but messages and replays tell of this role too."""
        moment = copy(self)
        moment._actors = [*self._actors, self[role].actor]
        return moment

    @property
    def before(self) -> Moment:
        return self.after(-_INSTANT)

    @property
    def following(self) -> list[Moment]:
        """The actions that came after it."""
        return [each for each in self.run.actions if each.time > self.time]

    @property
    def settled(self) -> Moment:
        """When all that it brought about has happened: just before the next action, or the end."""
        if self._end is not None:
            return self._at(self._end).between(0, 0)
        later = (each.time - _INSTANT for each in self.following)
        return self._at(min(later, default=self.run.time))

    @property
    def is_over(self) -> bool:
        """Has the program ended, or closed its window?"""
        return self.run.ended_at <= self.time

    @property
    def is_closed(self) -> bool:
        surround = self.run.tracker.view_at(self.time)[1]
        return not (surround and surround.is_open)

    @property
    def captions(self) -> list[Caption]:
        return self.run.tracker.captions_at(self.time)

    @property
    def texts(self) -> list[str]:
        """What can be read."""
        return self.texts_if(None)

    @property
    def news(self) -> list[str]:
        """The texts that came or changed, from now until the next action."""
        return [each.text for each in news_in(self.before.captions, self.settled.captions)]

    def texts_if(self, anywhere: bool | None) -> list[str]:
        anywhere = self.run.anywhere if anywhere is None else anywhere
        return [each.text for each in self.captions if each.is_readable or anywhere]

    @property
    def quoted(self) -> str:
        """The same, for a message."""
        return quoted(self.captions)

    def says(self, words: str, anywhere: bool | None = None) -> bool:
        """Once play has begun, a standing "If you miss, try again" does not say "Try again"."""
        has_begun = self.time >= self.run.first_action
        opening = self.run.start.captions if has_begun else []
        standing = [each.text for each in opening if not self._is_message(each.text, words)]
        return have_words(self.texts_if(anywhere), words, standing)

    def changes(self, milliseconds: float) -> list[Moment]:
        """This moment, and each in the time that follows at which the words change."""
        end = self.time + milliseconds
        times = (time for time in self.run.tracker.caption_times if self.time < time <= end)
        return [self, *map(self._at, times)]

    def _is_message(self, text: str, words: str) -> bool:
        """It is just those words; or it starts with them, as "Wait for it" does, and goes away."""
        if is_just(text, words) or not plain(text).startswith(plain(words)):
            return is_just(text, words)
        return any(text not in x.texts for x in self.run.start.changes(self.run.time))

    def _at(self, time: float) -> Moment:
        moment = copy(self)
        moment.time = time
        return moment
