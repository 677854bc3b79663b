"""Clusters: shapes that came together and stay so. Each may be read in several ways."""

from __future__ import annotations

import math
from functools import cached_property
from typing import NamedTuple

from objectdraw.testing.roles.tracking import Owner, RoleTracker
from objectdraw.testing.toolkit.grouping import (
    are_side_by_side,
    area_of,
    belong_together,
    body_of,
    groups_of,
    shared_area,
)
from objectdraw.testing.toolkit.paths import shift_between
from objectdraw.testing.toolkit.tracks import Track, size_of
from objectdraw.testing.toolkit.view import Edges, around, overlap

Size = tuple[float, float]
Route = tuple[list[float], list[Edges | None]]  # None is out of sight.


class Reading(NamedTuple):
    """The part of a drawing that is taken for the thing itself."""

    tracks: list[Track]

    @property
    def first(self) -> Edges:
        return around(track.first for track in self.tracks)

    def route(self) -> Route:
        times = self.tracks[0].times
        if len(self.tracks) == 1:
            return times, self.tracks[0].boxes
        if all(track.times == times for track in self.tracks):
            columns = [track.boxes for track in self.tracks]
        else:
            times = sorted({time for track in self.tracks for time in track.times})
            columns = [list(map(track.at, times)) for track in self.tracks]
        rows = (list(filter(None, row)) for row in zip(*columns, strict=True))
        return times, [around(row) if row else None for row in rows]


class Cluster:
    def __init__(self, tracks: list[Track], owner: Owner | None) -> None:
        self.tracks, self.owner = tracks, owner
        self.body = body_of(tracks) if len(tracks) > 1 else tracks
        self.main = max(reversed(self.body), key=lambda track: area_of(track.first))
        self.look = self.main.look
        self.first = Reading(self.body).first
        self.born = self.main.times[0]
        self.has_moved = has_moved(self.main)
        self.has_gone = self.main.boxes[-1] is None

    @cached_property
    def face(self) -> Track:
        """The solid part of which most can be seen. It gives the whole its colour."""
        solid = [each for each in self.tracks if each.look.filled]

        def showing(track: Track) -> float:
            covers = (each for each in solid if each.depth > track.depth)
            return area_of(track.first) - sum(shared_area(track.first, x.first) for x in covers)

        return max(reversed(solid), key=showing) if self.look.filled else self.main

    @cached_property
    def readings(self) -> list[Reading]:
        """All of it but outlines, shadows and labels; or else one large part."""
        least = area_of(self.first) / 6
        parts = [each for each in reversed(self.body) if area_of(each.first) >= least]
        parts = [each for each in parts if each.first != self.first and each.look.kind != "line"]
        return [Reading(self.body), *(Reading([part]) for part in parts[:6])]


def clusters_in(tracker: RoleTracker, *, only_owned: bool = False) -> list[Cluster]:
    owners = {track: tracker.owner_of(track) for track in tracker.tracks}
    if only_owned:
        owners = {track: owner for track, owner in owners.items() if owner}

    def are_one(one: Track, other: Track) -> bool:
        mine, theirs = owners[one], owners[other]
        are_steered = [(each.look.kind, each.first) in tracker.steered for each in (one, other)]
        if any(are_steered):
            return all(are_steered)
        if mine is None and theirs is None:
            if are_side_by_side(one, other):
                return other in slices.get(one, ())
            return belong_together(one, other)
        return bool(mine and theirs and mine.number == theirs.number) and _keep_close(one, other)

    # Words are no drawing, unless they are all that their owner has, like an emoji for a frog.
    drawers = {owner[:2] for track, owner in owners.items() if owner and track.look.kind != "text"}
    tracks = [
        track
        for track, owner in owners.items()
        if track.look.kind != "text"
        or (owner and track.look.text and owner[:2] not in drawers and has_moved(track))
    ]
    slices = _slices_in([track for track in tracks if not owners[track]])
    return [Cluster(group, owners[group[-1]]) for group in groups_of(tracks, are_one)]


def _slices_in(tracks: list[Track]) -> dict[Track, list[Track]]:
    """Two halves, or a few slices of a pie, are one thing. Any more are a row or a wall."""

    def are_joined(one: Track, other: Track) -> bool:
        is_flush = overlap(one.first, other.first, slack=0.5) and are_side_by_side(one, other)
        return is_flush and one.look.kind in ("rectangle", "polygon")

    groups = [x for x in groups_of(tracks, are_joined) if all(y.times == x[0].times for y in x)]
    small = (x for x in groups if len(x) <= (8 if x[0].look.kind == "polygon" else 2))
    return {track: group for group in small for track in group}


def has_moved(track: Track) -> bool:
    return any(box and any(shift_between(track.first, box)) for box in track.boxes)


def size_misfit(edges: Edges, wanted: Size) -> float:
    """0 if it is that size, and 1 if a side is twice or half as long."""
    sides = zip(size_of(edges), wanted, strict=True)
    return max(abs(math.log2(max(side, 1) / max(other, 1))) for side, other in sides)


def _keep_close(one: Track, other: Track) -> bool:
    """One object's shapes may spin or wag. A trail is left behind, and a rail never moves."""
    if not overlap(one.first, other.first, slack=3):
        return False
    if has_moved(one) != has_moved(other) or _lags(one, other) or _lags(other, one):
        return False
    time = min(_last_seen(one), _last_seen(other))
    mine, theirs = one.at(time), other.at(time)
    return not (mine and theirs) or overlap(mine, theirs, slack=10)


def _lags(one: Track, other: Track) -> bool:
    """Is it still just as it began when the other has set off, as a tail is?"""
    if len(one.times) < 2:
        return False
    theirs = other.at(one.times[1] - 0.001)
    return bool(theirs and any(shift_between(other.first, theirs)))


def _last_seen(track: Track) -> float:
    return track.times[-1 if track.boxes[-1] else -2]
