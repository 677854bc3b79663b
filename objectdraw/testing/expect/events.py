"""The times at which an event happens to an actor."""

from __future__ import annotations

from collections.abc import Iterator

from objectdraw.testing.expect.actors import Actor
from objectdraw.testing.roles.role import Event, Role
from objectdraw.testing.toolkit.paths import Bounds

_REST = 200  # Milliseconds without a move, or three usual delays if that is longer.


def times_of(event: Event, actor: Actor) -> Iterator[tuple[float, list[Actor]]]:
    """Each time, with the actors that take part."""
    path, run = actor.path, actor.run
    if event.verb == "touches":
        other = event.other
        if isinstance(other, Role):
            for each in run.all(other):
                times = _touches(actor, each, event.depth) if each is not actor else ()
                yield from ((time, [actor, each]) for time in times)
        elif other is not None:
            still = Actor.still(run, event.role, other)
            yield from ((time, [actor]) for time in _touches(actor, still, event.depth))
        return
    found: list[float | None]
    match event.verb:
        case "appears":
            found = [path.start.time]
        case "vanishes":
            found = [gone_at(actor)]
        case "stops":
            found = [_stop(actor, run.bounds_of(event.other) if event.other else None)]
        case "turns":
            found = [turn.time for turn in path.turns]
        case "moves":
            found = [place.time for place in path.places[1:]]
        case _:
            found = [time for time, _ in actor.colors[1:]]
    yield from ((time, [actor]) for time in found if time is not None)


def gone_at(actor: Actor) -> float | None:
    """When it was removed or hidden, or left the window, for good."""
    path, window = actor.path, actor.run.window
    if path.end.overlaps(window):
        return path.vanished
    time = path.end.time
    for place in reversed(path.places):
        if place.overlaps(window):
            return time
        time = place.time
    return path.vanished  # It has yet to come into sight.


def _stop(actor: Actor, area: Bounds | None) -> float | None:
    path = actor.path
    if not path.moved:
        return None
    leg = path.legs[0]
    if area and leg.start.overlaps(area) and not leg.end.overlaps(area):
        return next(place.time for place in leg.places if not place.overlaps(area))
    if len(path.legs) == 1 and path.vanished and path.vanished <= leg.end.time + 1.5 * actor.delay:
        return path.vanished  # Its last step may have been taken as it went.
    has_rested = actor.run.time - leg.end.time >= max(_REST, 3 * actor.delay)
    return leg.end.time if has_rested or len(path.legs) > 1 or path.vanished else None


def _touches(one: Actor, other: Actor, depth: float) -> Iterator[float]:
    path = one.path
    if not path.extent.overlaps(other.path.extent, path.step - depth):
        return
    was_touching = False
    for time in sorted({place.time for each in (one, other) for place in each.path.places}):
        is_touching = one.path.at(time).overlaps(other.path.at(time), -depth)
        # What is removed as it is touched was there until that instant.
        is_touching = is_touching and all(
            each.at(time).is_there or each.at(time - 0.001).is_there for each in (one, other)
        )
        if is_touching and not was_touching:
            yield time
        was_touching = is_touching
    # It may have taken one more step, and been removed in the same instant for what it touched.
    if path.vanished and not was_touching:
        there = other.at(path.vanished)
        if there.is_there and path.end.towards(path.way, path.step).overlaps(there, -depth):
            yield path.vanished
