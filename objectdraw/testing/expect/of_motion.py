"""What can be expected of how a thing comes, moves and goes."""

from __future__ import annotations

import math
import os
import pathlib
from itertools import pairwise

from objectdraw.testing.expect.base import unless_misread
from objectdraw.testing.expect.events import gone_at
from objectdraw.testing.expect.of_bounces import BounceExpectation
from objectdraw.testing.toolkit.paths import Bounds, Path
from objectdraw.testing.toolkit.source import Source

_SPEED_SLACK = 0.04
_BLINK = 25  # In milliseconds.
_SIDES = {"left": "left", "right": "right", "top": "up", "bottom": "down"}  # With the way to each.
_OPPOSITE = {"left": "right", "right": "left", "up": "down", "down": "up"}


class MotionExpectation(BounceExpectation):
    @unless_misread
    def to_move(self, way: str = "", speed: float | tuple[float, float] | None = None) -> None:
        """Straight "up", "down", "left" or "right", until it first stops; or else on every leg.

        `speed` is in pixels a second: one number, or the least and the most.
        """
        actor, path = self.actor, self.actor.path
        self._require_motion()
        legs = [leg for leg in path.legs if len(leg.places) > 3] or path.legs
        if way:
            axis = way in ("up", "down")
            legs = [leg := path.along(axis)]
            time, goal = min(leg.start.time + 500, leg.end.time), leg.start.towards(way, 1)
            is_drifting = (leg.extent.width - leg.start.width, leg.extent.height - leg.start.height)
            if leg.start.way_to(leg.end) != leg.start.way_to(goal):
                went = leg.start.way_to(leg.end)
                tip = "On a canvas, y grows downwards." * (axis and went == _OPPOSITE[way])
                self.fail(f"{actor.name} should go {way}. Yours goes {went}.", time, actor, tip=tip)
            if is_drifting[not axis] > actor.slack:
                sentence = f"{actor.name} should go straight {way}. Yours drifts to one side."
                self.fail(sentence, time, actor)
        if speed is not None:
            for leg in legs[1:-1] or legs[:1]:  # The first and the last may be cut short.
                self._require_speed(leg, speed)

    def to_keep_moving(self) -> None:
        """It is still going at the end of the run."""
        actor, time = self.actor, self.run.time
        self._require_motion()
        if time - actor.path.end.time > max(1500, 3 * actor.delay):
            sentence = f"{actor.name} should go on for ever. Yours stops at {actor.end.center}."
            self.fail(sentence, min(actor.path.end.time + 500, time), actor)

    def to_go_on_for_ever(self) -> None:
        """It still goes, where it did. A loop that could end gets 10,000 steps to do so."""
        self._require_motion()
        actor, later = self.actor, self.run
        if not self._is_in_endless_loop():
            with self.run.game.play(after=10_000 * min(actor.delay, 20)) as later:
                later.wait(2000)
            actor = later[actor.role]
        MotionExpectation(actor, later, self.tip).to_keep_moving()
        MotionExpectation(actor.end, later, self.tip).to_be_within(self.actor.path.extent, slack=20)

    @unless_misread
    def to_turn_at(self, area: Bounds, *sides: str) -> None:
        """It goes as far as each of those sides of an area, and no further."""
        actor = self.actor
        self._require_motion()
        slack, name = min(actor.path.step, 10) + 2, getattr(area, "name", "the window")
        for is_overshoot in (True, False):
            for side in sides:
                sign, edge = 1 if side in ("right", "bottom") else -1, getattr(area, side)
                reach = [sign * (getattr(place, side) - edge) for place in actor.path.places]
                if max(reach) > slack if is_overshoot else max(reach) < -slack:
                    wrong = next(n for n, x in enumerate(reach) if x > slack or x == max(reach))
                    place = actor.path.places[wrong]
                    axis, furthest = "xy"[side in ("top", "bottom")], edge + sign * max(reach)
                    self.fail(
                        f"{actor.name} should turn when its {side} edge meets that of {name}, at "
                        f"{axis} = {edge:g}. Yours goes as far as {axis} = {furthest:g}.",
                        place.time,
                        actor,
                        expected=place.towards(_SIDES[side], -reach[wrong]),
                    )
        for old, new in pairwise(actor.path.places):
            if old.distance_to(new) > max(min(area.width, area.height) / 2, 3 * actor.path.step):
                sentence = f"{actor.name} should turn back. Yours leaps to {new.center}."
                self.fail(sentence, new.time, actor, expected=old)
        last = actor.path.turns[-3:]
        if len(last) == 3 and last[0].holds(Bounds.around(last), slack=2 * slack):
            sentence = f"{actor.name} should turn and go back. Yours shakes at {last[0].center}."
            self.fail(sentence, last[-1].time, actor)

    @unless_misread
    def to_stop_in(self, least: float, most: float) -> None:
        """When its first journey ends it is wholly between two heights, or else two x's."""
        actor = self.actor
        self._require_motion()
        is_down = actor.path.way in ("up", "down")
        end, slack = actor.path.along(is_down).end, actor.path.step + 1
        low, high = (end.top, end.bottom) if is_down else (end.left, end.right)
        if low < least - 2 * slack or high > most + slack:
            axis, error = "xy"[is_down], least - low if low < least else most - high
            # One that goes too far is shown as it does so, and not wherever it ends up.
            beyond = (
                x for x in actor.path.places if (x.bottom if is_down else x.right) > most + slack
            )
            time = next(beyond, end).time
            self.fail(
                f"{actor.name} should stop when all of it is between {axis} = {least:g} and "
                f"{most:g}. Yours ends up between {axis} = {low:g} and {high:g}.",
                time,
                actor,
                expected=end.towards("down" if is_down else "right", error),
            )

    @unless_misread
    def to_start_at(self, center: Bounds) -> None:
        """It is first seen centred there, or one step on: it may move before its first pause."""
        path, first = self.actor.path, MotionExpectation(self.actor.start, self.run, self.tip)
        stepped = center.towards(path.way, min(path.step, 5))
        is_nearer = path.start.distance_to(stepped) <= 1.5
        first.to_be_at(stepped if is_nearer else center, slack=1.5)

    @unless_misread
    def to_enter(self, area: Bounds) -> None:
        """It starts wholly outside an area, and moves into it."""
        path = self.actor.path
        self._require_outside(path.start, area, _OPPOSITE[path.way], "starts at")

    @unless_misread
    def to_leave(self, area: Bounds) -> None:
        """It goes on until it is wholly outside an area, unless the run ends first."""
        path = self.actor.path
        if path.vanished is not None or self.run.time - path.end.time > 500:
            self._require_outside(
                path.along(path.way in ("up", "down")).end, area, path.way, "goes only to"
            )

    @unless_misread
    def to_reach(self, area: Bounds) -> None:
        """It goes as far as the side of an area that lies ahead, and perhaps further."""
        actor, path = self.actor, self.actor.path
        self._require_motion()
        side = next(side for side, way in _SIDES.items() if way == path.way)
        sign = 1 if side in ("right", "bottom") else -1
        gap = sign * (getattr(area, side) - getattr(path.extent, side))
        if gap > path.step + actor.slack:
            sentence = f"{actor.name} goes only to {path.end.center}. It should reach the {side} "
            sentence += f"of {getattr(area, 'name', 'the window')}."
            self.fail(sentence, path.end.time, actor, expected=path.end.towards(path.way, gap))

    def to_cross(self, area: Bounds) -> None:
        self.to_enter(area)
        self.to_leave(area)

    def to_vanish(self, *, for_good: bool = False) -> None:
        """It is out of sight by the end. With `for_good`, it is removed or hidden."""
        actor, time = self.actor, self.run.time
        drawing = actor.drawing_at(time)
        is_left = drawing is not None and any(
            track.boxes[-1] and Bounds(*track.last).overlaps(self.run.window)
            for track in drawing.tracks
        )
        if (actor.path.vanished if for_good else gone_at(actor)) is None or is_left:
            where = "on the screen" if actor.end.overlaps(self.run.window) else "on the canvas"
            sentence = f"{actor.name} should disappear, but stays {where}, at {actor.end.center}."
            self.fail(sentence, min(actor.path.end.time + 500, time), actor)

    def _is_in_endless_loop(self) -> bool:
        """Is what last moved it a `while True` with no way out?"""
        drawing, script = self.actor.drawing_at(self.run.time), self.run.game.script
        movers = self.run.tracker.record.movers_of(drawing.main.ids[-1]) if drawing else []
        if not (movers and movers[-1]) or callable(script):
            return False
        caller = movers[-1][-1]
        file = pathlib.Path(script).parent / pathlib.Path(caller.file).name
        return os.path.isfile(file) and Source(file).is_in_endless_loop(caller.line)

    def _require_motion(self) -> None:
        actor, path = self.actor, self.actor.path
        if path.vanished is not None and path.vanished - path.start.time < _BLINK:
            tip = "Remember that pause counts in milliseconds."
            self.fail(f"{actor.name} is gone almost at once.", path.start.time, actor, tip=tip)
        if path.start.holds(path.extent, slack=max(path.step, 2) + 1):
            does = "shakes" if path.moved else "stands"
            sentence = f"After {self.run.time / 1000:.3g} seconds, {actor.name} {does} in place."
            self.fail(sentence, min(path.start.time + 1000, self.run.time), actor)

    def _require_speed(self, leg: Path, speed: float | tuple[float, float]) -> None:
        least, most = speed if isinstance(speed, tuple) else (speed, speed)
        velocity = leg.velocity if isinstance(speed, tuple) else leg.mean_velocity
        actual = math.hypot(*velocity)
        if not least * (1 - _SPEED_SLACK) <= actual <= most * (1 + _SPEED_SLACK):
            wanted = f"{least:.0f}" if least == most else f"from {least:.0f} to {most:.0f}"
            time = min(leg.start.time + 1000, leg.end.time)
            share = min(max(actual, least), most) / (actual or 1) * (time - leg.start.time) / 1000
            self.fail(
                f"{self.actor.name} should move {wanted} pixels a second, not {actual:.0f}.",
                time,
                self.actor,
                expected=leg.start.shifted(velocity[0] * share, velocity[1] * share),
                tip="Remember that pause counts in milliseconds." * (actual > 50 * most),
            )

    def _require_outside(self, place: Bounds, area: Bounds, way: str, does: str) -> None:
        expected, actor = place.beyond(area, way), self.actor
        slack = actor.path.step + actor.slack
        if place.way_to(expected) == way and place.distance_to(expected) > slack:
            sentence = (
                f"{actor.name} {does} {place.center}. It should be wholly outside "
                f"{getattr(area, 'name', 'the window')} then, with its centre at {expected.center}."
            )
            self.fail(sentence, place.time, actor, expected=expected)
