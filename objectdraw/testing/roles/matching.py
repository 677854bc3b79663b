"""Which drawings play a role. The one that fits best is taken, and then all that are like it."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from objectdraw.testing.roles.clusters import Cluster, Reading, Route, Size, size_misfit
from objectdraw.testing.roles.role import Role
from objectdraw.testing.toolkit.grouping import area_of
from objectdraw.testing.toolkit.paths import Bounds, shift_between
from objectdraw.testing.toolkit.tracks import is_same_size, size_of
from objectdraw.testing.toolkit.view import Edges, overlap

_ABOUT = 0.6  # A size misfit: each side is from two thirds to one and a half of the other.
_FAR_OFF = 1.4
_AT_REST = 100  # In milliseconds from the launch.


class Lifetime(NamedTuple):
    """One thing that plays a role: its route, and the drawing that showed it from each time on."""

    route: Route
    drawings: list[tuple[float, Cluster]]


class RoleMatcher:
    """One role's, for a whole submission. `size` and `within` are its clues, worked out."""

    def __init__(self, role: Role, size: Size | None, within: Bounds | None) -> None:
        self.role, self._size, self._within = role, size, within
        self.is_made_by_class = False
        self.is_absent = False  # It was looked for by steering, and nothing will do.
        self._sample: Cluster | None = None  # What the role looks like, if no class tells.
        self._found_at: set[Edges] = set()  # Where the candidates were when that was chosen.

    def lifetimes_in(
        self, drawings: list[Cluster], opening: float, reading: int = 0
    ) -> list[Lifetime]:
        """`opening` is when actions began. With `reading`, a less likely one is taken."""
        owned = defaultdict(list)
        for each in drawings:
            if each.owner and each.owner.class_name == self.role.of:
                owned[each.owner.number].append(each)
                self.is_made_by_class |= each.owner.is_maker
        if owned or self.is_made_by_class:
            pools = [(min(pool, key=self._misfit), pool) for pool in owned.values()]
            pools.sort(key=lambda pair: (pair[0].born, self._misfit(pair[0])))
            return [self._follow(lead, pool, reading) for lead, pool in pools]
        sample = self._sample or self.choose(self.candidates(drawings, opening), remember=False)
        if sample is None or self.is_absent:
            return []
        if self.is_steered:
            alike = [each for each in drawings if not each.owner and self._is_like(each, sample)]
            lead = min(
                alike,
                key=lambda x: (x.born, math.dist(x.first, sample.first), -x.main.depth),
                default=None,
            )
            return [self._follow(lead, alike, reading)] if lead else []
        alike = [each for each in self.candidates(drawings, opening) if self._is_like(each, sample)]
        if self.role.clickable and not self.role.alike:
            alike = self._without_deaf(alike, sample)
        alike.sort(key=lambda each: (each.born, each.first[1], each.first[0]))
        return [self._follow(each, [each], reading) for each in _without_covers(alike)]

    @property
    def is_steered(self) -> bool:
        return self.role.moved_by not in ("", "itself")

    def candidates(self, drawings: list[Cluster], opening: float) -> list[Cluster]:
        """Those that behave as the role does, and belong to no other."""
        role, within = self.role, self._within
        must_move = role.moved_by == "itself"
        if must_move and role.changes and self._size:  # It may have been drawn, and never started.
            sized = (x for x in drawings if x.has_moved and _changes_in_play(x))
            must_move = any(self._size_misfit(each) <= _FAR_OFF for each in sized)
        return [
            each
            for each in drawings
            if not each.owner
            and (each.has_moved or not must_move)
            and (each.born >= opening or not role.after_action)
            and (not role.changes or _changes_in_play(each))
            and (within is None or within.top <= _middle(each.first)[1] <= within.bottom)
            and (within is None or each.has_moved or within.holds(Bounds(*each.first), 10))
        ]

    def choose(self, candidates: list[Cluster], *, remember: bool) -> Cluster | None:
        """The best of some candidates. If it is remembered, it sets the look for every run."""
        role = self.role
        behaves = role.moved_by or role.after_action or role.changes or role.clickable
        if role.of and not (behaves or role.picture):
            return None
        if self._size:
            limit = _FAR_OFF if behaves or role.alike else _ABOUT
            candidates = [each for each in candidates if self._size_misfit(each) <= limit]
        elif role.picture and not role.moved_by:
            candidates = [each for each in candidates if self._has_picture(each)]
        if role.alike:
            counts = Counter(map(_look_of, candidates))
            misfits = {x: abs(math.log(counts[_look_of(x)] / role.alike)) for x in candidates}
            least = min(misfits.values(), default=0)
            candidates = [each for each in candidates if misfits[each] <= least + 0.1]
        best = min(candidates, key=self._misfit, default=None)
        if remember and self._sample is None:
            self._sample, self._found_at = best, {each.first for each in candidates}
        return best

    def readings_of(self, drawing: Cluster) -> list[Reading]:
        """The likeliest first. The whole drawing has a head start."""
        if len(drawing.body) == 1:
            return [Reading(drawing.body)]

        def misfit(reading: Reading) -> tuple[bool, float]:
            edges, tracks = reading.first, reading.tracks
            is_given = len(tracks) == 1 and tracks[0].look.picture in self.role.picture
            error = size_misfit(edges, self._size) if self._size else 0
            width, height = size_of(edges)
            error += size_misfit(edges, (height, width)) if self.role.square else 0
            return not is_given, error + 0.08 * (tracks is not drawing.body)

        # A part of just the right size counts, however much else there is.
        small = [x for x in drawing.body if self._size and size_misfit(x.first, self._size) < 0.1]
        readings = drawing.readings
        readings = readings + [Reading([x]) for x in small[:1] if Reading([x]) not in readings]
        return sorted(readings, key=misfit)

    def _misfit(self, drawing: Cluster) -> tuple[float, ...]:
        role, edges = self.role, self.readings_of(drawing)[0].first
        width, height = size_of(edges)
        return (
            not self._has_picture(drawing),
            self._size_misfit(drawing) > _ABOUT,
            -area_of(edges) if role.changes and not self._size else 0,  # A star may twinkle.
            0 if drawing.has_moved else 1 if drawing.has_gone else 2,
            not (drawing.owner is None or drawing.owner.is_direct),
            drawing.born if drawing.owner else 0,
            role.square and abs(width - height) > max(width, height) / 4,
            role.near.distance_to(Bounds(*edges)) // 20 if role.near else 0,
            round(self._size_misfit(drawing), 1),
            -area_of(edges),
            -drawing.main.depth * self.is_steered,  # A shadow may slide out from behind it.
        )

    def _size_misfit(self, drawing: Cluster) -> float:
        return size_misfit(self.readings_of(drawing)[0].first, self._size) if self._size else 0

    def _without_deaf(self, alike: list[Cluster], sample: Cluster) -> list[Cluster]:
        """Scenery may look like what answers to a click. Under another seed, only sizes tell."""
        early = [each for each in alike if each.born <= sample.born]
        sure = [each for each in early if each.first in self._found_at]
        sure = sure or [each for each in early if size_of(each.first) == size_of(sample.first)]
        return [each for each in alike if each not in early or each in (sure or early)]

    def _has_picture(self, drawing: Cluster) -> bool:
        return any(track.look.picture in self.role.picture for track in drawing.tracks)

    def _is_like(self, drawing: Cluster, sample: Cluster) -> bool:
        mine, theirs = (self.readings_of(each)[0].first for each in (drawing, sample))
        is_resized = self.role.changes and not self._size and overlap(mine, theirs)
        is_resized |= self.role.resizes and _changes_in_play(drawing)
        return drawing.look.kind == sample.look.kind and (
            is_resized or is_same_size(mine, theirs, 0.15)
        )

    def _follow(self, lead: Cluster, pool: list[Cluster], reading: int) -> Lifetime:
        """A thing may be drawn afresh, or in another pose, at any time."""
        size = size_of(lead.first)
        routes = {}
        for each in pool:
            misfit = min(size_misfit(each.first, size), size_misfit(each.first, size[::-1]))
            is_near = misfit <= _ABOUT or self.role.resizes
            if is_near and (each.look.kind == lead.look.kind or each.has_moved):
                readings = self.readings_of(each)
                routes[each] = readings[min(reading, len(readings) - 1)].route()
        if len(routes) == 1:
            return Lifetime(routes[lead], [(lead.born, lead)])
        return _succession(lead, routes, resizes=self.role.resizes)


def _without_covers(clusters: list[Cluster]) -> list[Cluster]:
    """A still shape that is laid just on top of another, as for a flash, is not one more."""
    kept, latest = [], dict[Edges, Cluster]()
    for each in clusters:
        under = latest.get(each.first)
        if each.has_moved or under is None or under.main.at(each.born) != under.main.first:
            kept.append(each)
            latest[each.first] = each
    return kept


def _succession(lead: Cluster, routes: dict[Cluster, Route], *, resizes: bool) -> Lifetime:
    """At each instant, the drawing that has most lately behaved as the thing."""
    changes: dict[float, dict[Cluster, Edges | None]] = defaultdict(dict)
    for drawing, route in routes.items():
        for time, box in zip(*route, strict=True):
            changes[time][drawing] = box
    lifetime = Lifetime(([], []), [])
    (times, boxes), now = lifetime.route, lead
    places: dict[Cluster, Edges | None] = {}
    for time in sorted(changes):
        changed = changes[time]
        moved = {x for x, new in changed.items() if _has_shifted(places.get(x), new)}
        places |= changed
        here = places.get(now)
        if not (here and now in changed):
            heirs = [x for x in changed if places[x] and _takes_over(x, now, lead, places, moved)]
            heirs = [x for x in heirs if not (x.owner and _is_stranger(x, lead, boxes))]
            heirs = heirs or [lead] * bool(places.get(lead) and not here)
            now = max(heirs, key=lambda x: _claim(x, lead, moved), default=now)
        if resizes and (here := places.get(now)):  # An inner part may pass for the old whole.
            sizes = {x: area_of(box) for x, box in changed.items() if box and overlap(box, here)}
            now = max(sizes, key=sizes.__getitem__, default=now)
        if not lifetime.drawings or lifetime.drawings[-1][1] is not now:
            lifetime.drawings.append((time, now))
        if places.get(now) != (boxes[-1] if boxes else None):
            times.append(time)
            boxes.append(places.get(now))
    return lifetime


def _takes_over(
    heir: Cluster,
    now: Cluster,
    lead: Cluster,
    places: dict[Cluster, Edges | None],
    moved: set[Cluster],
) -> bool:
    here, there = places.get(now), places[heir]
    if here is None or there is None:
        return True
    if heir.owner is None and heir.main.depth < now.main.depth and overlap(here, there, slack=-2):
        return False  # It is a shadow.
    if heir.owner is None and heir.born > now.born and there == lead.first != here:
        return heir.look.filled == now.look.filled  # A new one, with the old left where it was put.
    if heir.owner is None:  # As a snake's new head, which is drawn next to the old one.
        return heir in moved or (heir.look == now.look and overlap(here, there, slack=6))
    return heir.look == lead.look and (heir in moved or now.look != lead.look)


def _is_stranger(heir: Cluster, lead: Cluster, boxes: list[Edges | None]) -> bool:
    """Is it still, unlike the thing, and far from where that was last, as a score mark is?"""
    last = next(filter(None, reversed(boxes)), lead.first)
    is_alike = heir.look == lead.look and is_same_size(heir.first, lead.first)
    return not (heir.has_moved or is_alike or overlap(last, heir.first, 3 * max(size_of(last))))


def _claim(heir: Cluster, lead: Cluster, moved: Iterable[Cluster]) -> tuple[float, ...]:
    is_direct = heir.owner is None or heir.owner.is_direct
    return heir in moved, heir is lead, is_direct, heir.look == lead.look, heir.main.ids[0]


def _changes_in_play(drawing: Cluster) -> bool:
    """What is never at rest, like a drifting cloud, is scenery."""
    track = drawing.main
    times = [*track.times[1:], *(time for time, look in track.looks if look != track.look)]
    return drawing.born >= _AT_REST or min(times, default=0) >= _AT_REST


def _has_shifted(old: Edges | None, new: Edges | None) -> bool:
    return bool(old and new and any(shift_between(old, new)))


def _look_of(drawing: Cluster) -> tuple[str, int, int]:
    width, height = size_of(drawing.first)
    return drawing.look.kind, round(width / 3), round(height / 3)


def _middle(edges: Edges) -> tuple[float, float]:
    return (edges[0] + edges[2]) / 2, (edges[1] + edges[3]) / 2
