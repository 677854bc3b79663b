"""What can be expected of a thing that bounces. It must hold for all that play its role."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple, NoReturn

from objectdraw.testing.expect.actors import Actor
from objectdraw.testing.expect.events import gone_at
from objectdraw.testing.expect.failures import Evidence, NoOccasion
from objectdraw.testing.expect.of_things import ThingExpectation
from objectdraw.testing.roles.role import Role
from objectdraw.testing.toolkit.paths import Bounds

_BORDER = 12  # In pixels. A window's edge may be drawn this far inside it.
_FADE = 500  # In milliseconds: how long a thing may take to vanish.
_FACING = {"left": "right", "right": "left", "top": "bottom", "bottom": "top"}


class Hit(NamedTuple):
    """A ball is a step away from a long side of its target, with its own `edge` leading."""

    ball: Actor
    place: Bounds
    edge: str
    target: Actor

    def is_in_line(self, place: Bounds, margin: float = 0) -> bool:
        """Is the ball's centre that far from both ends of the side?"""
        box = self.target.path.at(place.time)
        if self.edge in ("top", "bottom"):
            return box.left + margin <= place.center_x <= box.right - margin
        return box.top + margin <= place.center_y <= box.bottom - margin

    @property
    def is_square(self) -> bool:
        return self.is_in_line(self.place, margin=self.place.width)


class BounceExpectation(ThingExpectation):
    def to_bounce_off(self, other: Role | str) -> None:
        """Off whatever plays a role, or off the window's "left", "right", "top" or "bottom".

        A corner, or a short side, may send it any way.
        """
        if isinstance(other, str):
            return self._bounce_off_edge(other)
        for hit in (hits := self._hits(other)):
            if place := _goes_on_to(hit):
                sentence = f"At {hit.place.center}, {hit.ball.name} should bounce off {other.name}."
                self.fail(f"{sentence} It gets to {place.center}.", place.time, hit.ball)
        self._bounce_off_pairs(other)
        if not any(x.ball.path.between(x.place.time - 100, x.place.time + 300).turns for x in hits):
            self._never(f"did more than graze {other.name}")
        return None

    def to_knock_out(self, role: Role) -> None:
        """What it hits vanishes, and nothing else that plays that role does."""
        name = self.actor.name
        for target in self.run.require(role):
            if (time := gone_at(target)) is not None:
                paths = (ball.path.between(time - _FADE, time) for ball in self._all())
                if not any(x.extent.overlaps(target.start, 2 * x.step + 3) for x in paths):
                    sentence = f"{role.name} {target.start} vanishes, but {name} did not hit it."
                    self.fail(sentence, time, target)
        for hit in self._hits(role):
            time, gone = hit.place.time + 2 * _FADE, gone_at(hit.target)
            if hit.is_square and time <= self.run.time and (gone is None or gone > time):
                sentence = f"{name} hits {role.name} {hit.target.start}, which should vanish."
                self.fail(sentence, hit.place.time + _FADE, hit.target, hit.ball)

    def to_pass_through_gone(self, role: Role) -> None:
        """It never turns for no reason but that something was there once."""
        self.run.whenever(role.vanishes())
        targets = [(each.start, gone_at(each)) for each in self.run.all(role)]
        for ball in self._all():
            reach, delay = 2 * ball.path.step + 3, ball.delay
            for turn in ball.path.turns:
                near = [gone for place, gone in targets if turn.overlaps(place, reach)]
                are_gone = all(gone and gone < turn.time - 3 * delay for gone in near)
                if near and are_gone and self.run.window.holds(turn, -reach - _BORDER):
                    sentence = f"At {turn.center}, {ball.name} bounces where {role.name} once was."
                    self.fail(sentence, turn.time, ball)

    def _bounce_off_pairs(self, role: Role) -> None:
        """Two that go at once were no mere graze, whichever sides were hit."""
        counts = Counter(each.path.vanished for each in self.run.all(role))
        for time in (time for time, count in counts.items() if time and count > 1):
            for ball in self._all():
                span = ball.path.between(time - 3 * ball.delay, time + 3 * ball.delay)
                if len(span.places) > 5 and not span.turns:
                    gone = (x for x in self.run.all(role) if x.path.vanished == time)
                    if all(span.extent.overlaps(x.end) for x in gone):
                        sentence = f"At {span.at(time).center}, {ball.name} should bounce off"
                        sentence += f" {role.name}. It hits {counts[time]} at once, and goes on."
                        self.fail(sentence, span.end.time, ball)

    def _bounce_off_edge(self, edge: str) -> None:
        window, has_bounced, arrivals = self.run.window, False, []
        sentence = f"{self.actor.name} should bounce off the {edge} edge of the window."
        for ball in self._all():
            step, line, legs = ball.path.step, getattr(window, edge), ball.path.legs
            for leg, onward in zip(legs, [*legs[1:], None], strict=True):
                depth = _depth(leg.end, edge, line)
                if depth > leg.end.width + 2 * step:
                    out = next(x for x in leg.places if _depth(x, edge, line) > 0)
                    self.fail(f"{sentence} It goes out, at {out.center}.", out.time + 200, ball)
                if depth > -step - _BORDER and onward:
                    back = depth - _depth(onward.places[1], edge, line)
                    has_bounced |= 0 < back < window.width / 4
                if depth > -step:
                    arrivals.append(ball.at(leg.end.time))
        if not has_bounced:
            for place in arrivals:
                self.fail(f"{sentence} At {place.center} it does not.", place.time, place)
            self._never(f"reached the {edge} edge of the window")

    def _hits(self, role: Role) -> list[Hit]:
        pairs = ((ball, target) for ball in self._all() for target in self.run.require(role))
        hits = [hit for pair in pairs for hit in _hits_on(*pair)]
        return sorted(hits, key=lambda hit: hit.place.time) or self._never(f"hit {role.name}")

    def _all(self) -> list[Actor]:
        return self.run.all(self.actor.role)

    def _never(self, deed: str) -> NoReturn:
        sentence = f"This could not be checked, as {self.actor.name} never {deed}."
        evidence = Evidence(self.run.app, self.run.time, [self.actor.mark()])
        raise NoOccasion(sentence, self.run.cause(), evidence)


def _hits_on(ball: Actor, target: Actor) -> Iterator[Hit]:
    area, reach = target.path.extent, 2 * ball.path.step + 1
    edges = ("top", "bottom") if target.start.width >= target.start.height else ("left", "right")
    end = target.path.vanished or ball.run.time
    for leg in ball.path.legs:
        if leg.start.time > end or not leg.extent.overlaps(area, reach):
            continue
        for before, place in pairwise(leg.places):
            if place.overlaps(area, reach) and (box := target.at(before.time)).is_there:
                for edge in edges:
                    line, hit = getattr(box, _FACING[edge]), Hit(ball, place, edge, target)
                    old, new = _depth(before, edge, line), _depth(place, edge, line)
                    # Places are in whole pixels, so one step may be longer than the next.
                    way = _depth(leg.end, edge, getattr(leg.start, edge))
                    stride = math.ceil(way / (len(leg.places) - 1)) + 0.5
                    if old < -stride <= new and hit.is_in_line(place, -place.width / 2):
                        yield hit


def _goes_on_to(hit: Hit) -> Bounds | None:
    """Where the ball gets to, if it does not turn back."""
    path, start, grace = hit.ball.path, hit.place, 3 * hit.ball.delay
    onward, gone = path.between(start.time, start.time + 1000), hit.target.path.vanished

    def turns_by(time: float) -> bool:
        return bool(path.between(start.time - grace, time).turns)

    is_its_doing = gone and gone + grace <= onward.end.time and hit.is_in_line(path.at(gone))
    if gone and is_its_doing and not turns_by(gone + grace):
        return path.at(gone + grace)
    line = getattr(hit.target.path.at(start.time), _FACING[hit.edge])
    for last, place in pairwise(onward.places):
        stride = _depth(place, hit.edge, getattr(last, hit.edge))
        if stride < 0 or not hit.is_in_line(place):
            return None
        if _depth(place, hit.edge, line) > start.width + stride:
            return place if hit.is_square or not turns_by(place.time) else None
    # It has stopped, as it may when the last hit ends the game.
    is_over = gone or start.time + 1000 > hit.ball.run.time
    return onward.end if hit.is_square and not is_over else None


def _depth(place: Bounds, edge: str, line: float) -> float:
    """How far one of its edges has gone past a line."""
    return float(getattr(place, edge) - line) * (1 if edge in ("right", "bottom") else -1)
