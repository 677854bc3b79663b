"""Things: shapes that look and move as one."""

from __future__ import annotations

from functools import cached_property
from itertools import compress, groupby
from typing import NamedTuple

from objectdraw.testing.toolkit.grouping import area_of, body_of
from objectdraw.testing.toolkit.paths import Bounds, Path, path_through
from objectdraw.testing.toolkit.tracks import Track, is_same_size
from objectdraw.testing.toolkit.view import Edges, around, overlap


class Setting(NamedTuple):
    """What the things of one recording have in common."""

    app: object
    canvas: Edges | None  # None if things are followed beyond its edges.
    newest_id: int

    def shows(self, box: Edges | None) -> bool:
        if box is None or self.canvas is None:
            return box is not None
        is_thin = box[0] == box[2] or box[1] == box[3]  # A line may lie along the very edge.
        return overlap(box, self.canvas, slack=0.5 if is_thin else 0)

    def shows_all(self, boxes: list[Edges]) -> bool:
        """A quick test, which errs towards False."""
        if self.canvas is None:
            return True
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return overlap((max(lefts), max(tops), min(rights), min(bottoms)), self.canvas)


class Thing:
    """Its `kind`, `color` and `picture` are those of its largest part, and `text` is its label."""

    def __init__(self, group: list[Track], setting: Setting, body: list[Track] | None = None):
        self._group, self._setting = group, setting
        self._body = body or body_of(group)
        self._main = max(reversed(self._body), key=lambda track: area_of(track.first))
        self._first = around(track.first for track in self._body)
        self.app = setting.app
        self.kind, self.filled, self.color, _, self.picture = self._main.look
        self.text = "\n".join(track.look.text for track in group if track.look.text)

    @property
    def bounds(self) -> Bounds:
        """Where it was first seen, without its outline, shadow or label."""
        return self.path.start

    @property
    def colors(self) -> list[tuple[float, str]]:
        """Each colour that its largest part has had, with the time from which it had it."""
        runs = groupby(self._main.looks, key=lambda pair: pair[1].color)
        return [(next(looks)[0], color) for color, looks in runs]

    @cached_property
    def path(self) -> Path:
        main, setting = self._main, self._setting
        left, top, right, bottom = (a - b for a, b in zip(self._first, main.first, strict=True))
        times = list(compress(main.times, main.boxes))
        boxes = list(filter(None, main.boxes))
        if left or top or right or bottom:
            boxes = [
                (box[0] + left, box[1] + top, box[2] + right, box[3] + bottom) for box in boxes
            ]
        if not setting.shows_all(boxes):
            is_seen = list(map(setting.shows, boxes))
            times = list(compress(times, is_seen)) or times[:1]
            boxes = list(compress(boxes, is_seen)) or boxes[:1]
        return path_through(times, boxes, self.app, self._vanished())

    @cached_property
    def parts(self) -> list[Thing]:
        """Each of its shapes as a thing by itself, back to front."""
        return [Thing([track], self._setting) for track in self._group]

    def looks_like(self, other: Thing) -> bool:
        """Is it of the same kind and size, and from the same picture? Colours may differ."""
        is_same_sort = (self.kind, self.picture) == (other.kind, other.picture)
        return is_same_sort and is_same_size(self._first, other._first)

    def __repr__(self) -> str:
        box = self.bounds
        name = self.picture or self.text or self.kind
        return f"<{name}, {box.width:g} by {box.height:g}, at ({box.left:g}, {box.top:g})>"

    def _vanished(self) -> float | None:
        """A thing has not gone while even its outline is left behind."""
        times = []
        for track in self._group:
            index = len(track.boxes)
            while index and not self._setting.shows(track.boxes[index - 1]):
                index -= 1
            if index == len(track.boxes):
                return None
            times.append(track.times[index])
        return max(times)


def was_seen(thing: Thing) -> bool:
    return any(map(thing._setting.shows, thing._main.boxes))


def is_new(thing: Thing) -> bool:
    """Did an action make it appear?"""
    return thing._main.is_new


def find_again(thing: Thing, later: list[Thing]) -> Thing | None:
    """A thing from an earlier recording, among those that a later one starts with."""
    main, setting = thing._main, thing._setting
    tracks = [(track, each) for each in later for track in each._group if not track.birth]
    is_same_run = all(each.app is thing.app for each in later)
    ids = set(main.ids)
    found = [pair for pair in tracks if is_same_run and pair[0].ids[0] in ids]
    if not found and main.boxes[-1] is not None:  # It may have been redrawn while nobody looked.
        found = [
            (track, each)
            for track, each in tracks
            if (track.look.kind, track.look.filled) == (main.look.kind, main.look.filled)
            and is_same_size(track.first, main.last)
            and (track.ids[0] > setting.newest_id or not is_same_run)
        ]
        if len(main.ids) == 1 and len(main.boxes) > 2 and is_same_run:
            return None  # It was seen to move without being redrawn, so these are others.
    if not found:
        return None

    def difference(pair: tuple[Track, Thing]) -> tuple[bool, float]:
        distance = sum(abs(a - b) for a, b in zip(pair[0].first, main.last, strict=True))
        return pair[0].look != main.look, distance

    track, whole = min(found, key=difference)
    return Thing(whole._group, whole._setting, [track] if len(thing._body) == 1 else None)
