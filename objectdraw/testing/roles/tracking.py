"""One run's shapes and words over time, with the object that each shape belongs to."""

from __future__ import annotations

import bisect
import math
from collections import defaultdict
from collections.abc import Collection
from itertools import pairwise
from typing import NamedTuple

from objectdraw.testing.recording.playback import Playback
from objectdraw.testing.recording.record import RunRecord, Surround
from objectdraw.testing.roles.scenery import core_of
from objectdraw.testing.toolkit.paths import Bounds, shift_between
from objectdraw.testing.toolkit.tracks import Track, Tracker, size_of
from objectdraw.testing.toolkit.view import Edges, Look, View, around, overlap, view_step_of

Outline = tuple[str, Edges]  # A shape's kind and its first place, which know it in any run.


class Owner(NamedTuple):
    """An object of a class that some role names."""

    class_name: str
    number: int
    is_direct: bool  # It did the work itself, and not through an object of another class.
    is_maker: bool


class Caption(NamedTuple):
    """A text or a label."""

    text: str
    edges: Edges
    is_readable: bool


class RoleTracker(Tracker):
    """`classes` are those that roles name. Their shapes are known, so none is guessed at."""

    def __init__(self, record: RunRecord, classes: Collection[str]) -> None:
        super().__init__(record, anywhere=True)
        self.classes = classes
        self.steered: Collection[Outline] = ()  # These have been seen to move as one.
        self.caption_times: list[float] = []
        self._captions: list[list[Caption]] = []

    def captions_at(self, time: float) -> list[Caption]:
        index = bisect.bisect_right(self.caption_times, time)
        return self._captions[max(index - 1, 0)] if self._captions else []

    def view_at(self, time: float) -> tuple[View, Surround | None]:
        playback, view = Playback(self.record), View()
        playback.skip_to(time)
        view.apply(view_step_of(playback.whole(time), self.record.pictures))
        return view, playback.surround

    def core_at(self, track: Track, time: float) -> Bounds | None:
        """A part of a shape that is solid, but for the corners."""
        edges = track.at(time)
        if edges and track.look.kind == "polygon":
            playback = Playback(self.record)
            playback.skip_to(time)
            for shape, figures in playback.whole(time).drawn:
                if shape in track.ids and figures and len(points := figures[0].points) > 4:
                    return core_of(tuple(zip(points[::2], points[1::2], strict=False)))
        return edges and Bounds(*edges)

    def owner_of(self, track: Track) -> Owner | None:
        """A shape may be handed on, so whoever had it when it set off counts."""
        return self._owner(track.ids[0], track.times[:2][-1])

    def _owner(self, shape: int, time: float) -> Owner | None:
        found = None
        for touch in self.record.touches.get(shape, ()):
            callers = [each for each in self.record.origins[touch.origin].callers if each.owner]
            named = [(name, x) for x in callers for name in x.classes if name in self.classes]
            if not named or touch.time > time:
                continue
            name, caller = named[0]
            if found is None or (found.class_name == name and found.number != caller.owner):
                found = Owner(name, caller.owner, caller.owner == callers[0].owner, touch.is_making)
        return found

    def _note_words(self, time: float) -> None:
        view = self.view
        captions = [
            Caption(view.looks[n].text, view.edges[n], view.stands_out(n)) for n in view.worded
        ]
        captions = _spelled_out(captions)
        captions += [Caption(text, edges, True) for text, edges in view.labels]
        if not self._captions or captions != self._captions[-1]:
            self.caption_times.append(time)
            self._captions.append(captions)

    def _match(self, left: dict[Track, Look], found: list[int]) -> dict[int, Track]:
        if self.classes:
            left = {track: look for track, look in left.items() if not self.owner_of(track)}
            found = [number for number in found if not self._owner(number, math.inf)]
        heirs = self._moved_as_one(left, found)
        taken = set(heirs.values())
        left = {track: look for track, look in left.items() if track not in taken}
        return heirs | super()._match(left, [number for number in found if number not in heirs])

    def _moved_as_one(self, left: dict[Track, Look], found: list[int]) -> dict[int, Track]:
        """Twins, such as a paddle's two ends, keep their order however far they are redrawn."""
        edges, heirs = self.view.edges, dict[int, Track]()
        old, new = defaultdict(list), defaultdict(list)
        for track in sorted(left, key=lambda track: track.last):
            old[left[track], size_of(track.last)].append(track)
        for number in sorted(found, key=edges.__getitem__):
            new[self.view.looks[number], size_of(edges[number])].append(number)
        for key, tracks in old.items():
            pairs = dict(zip(new[key], tracks, strict=False))
            is_steered = (tracks[0].look.kind, tracks[0].first) in self.steered
            if len(tracks) == len(new[key]) and (len(tracks) > 1 or is_steered):
                shifts = {shift_between(track.last, edges[n]) for n, track in pairs.items()}
                heirs |= pairs if len(shifts) == 1 else {}
        return heirs

    def _is_put_back(self, edges: Edges) -> bool:
        return any(edges == first for _, first in self.steered)

    def _is_brought_in(self, old: Edges, new: Edges) -> bool:
        return super()._is_brought_in(old, new) and not self._is_put_back(new)

    def _is_another(self, old: Edges, new: Edges) -> bool:
        """What leaps into sight from beyond an edge is a new thing too."""
        if self._is_put_back(new):
            return False
        is_entering = overlap(new, self.view.canvas) and not overlap(old, self.view.canvas)
        is_leap = not overlap(old, new, slack=3 * max(size_of(new)))
        return (is_entering and is_leap) or super()._is_another(old, new)


def _spelled_out(captions: list[Caption]) -> list[Caption]:
    """Letters that are drawn one after another, side by side, are read as a word."""
    words = captions[:1]
    for last, each in pairwise(captions):
        width, height = size_of(last.edges)
        across, down = each.edges[0] - last.edges[2], each.edges[1] - last.edges[1]
        is_next = -width / 2 < across < height / 2 and abs(down) < height / 4
        if is_next and len(last.text) == len(each.text) == 1:
            text, edges, is_readable = words.pop()
            edges = around([edges, each.edges])
            words.append(Caption(text + each.text, edges, is_readable and each.is_readable))
        else:
            words.append(each)
    return words
