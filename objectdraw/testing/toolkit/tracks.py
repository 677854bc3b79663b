"""Following each shape through a recording, even when it is rubbed out and drawn again."""

from __future__ import annotations

import bisect
import itertools
import math
from collections import defaultdict

from objectdraw.testing.recording.record import Glide, Moves, RunRecord, Step
from objectdraw.testing.toolkit.view import (
    Edges,
    Look,
    View,
    ViewStep,
    around,
    overlap,
    view_step_of,
)

_MOST_COMPARISONS = 20_000  # In one step. Beyond this, only a shape that stays put is recognised.
_LONGEST_BLINK = 500  # In milliseconds.


class Track:
    """One shape, or a succession of shapes that a person takes for one."""

    def __init__(self, look: Look, birth: int, is_new: bool) -> None:
        self.look = look  # As it was first seen.
        self.looks: list[tuple[float, Look]] = []  # Each look, such as a new colour, and its time.
        self.birth = birth  # The number of the step that brought it.
        self.is_new = is_new  # An action made it appear.
        self.depth = 0
        self.ids: list[int] = []
        self.times: list[float] = []
        self.boxes: list[Edges | None] = []  # None while it is hidden or removed.
        self.first: Edges = (0, 0, 0, 0)
        self.last: Edges = (0, 0, 0, 0)

    def add(self, time: float, box: Edges | None) -> None:
        if not self.boxes or box != self.boxes[-1]:
            if box is not None:
                self.first, self.last = self.first if self.boxes else box, box
            self.times.append(time)
            self.boxes.append(box)

    def extend(self, times: list[float], boxes: list[Edges]) -> None:
        """Add places that each differ from the one before."""
        self.times += times
        self.boxes += boxes
        self.last = boxes[-1]

    def at(self, time: float) -> Edges | None:
        index = bisect.bisect_right(self.times, time)
        return self.boxes[index - 1] if index else None

    def look_at(self, time: float) -> Look:
        return next((look for since, look in reversed(self.looks) if since <= time), self.look)


class Tracker:
    def __init__(self, record: RunRecord, anywhere: bool) -> None:
        self.record, self.anywhere = record, anywhere
        self.view = View()
        self.tracks: list[Track] = []
        self.texts: list[tuple[float, list[str]]] = []  # Each change in what can be read.
        self._by_id: dict[int, Track] = {}
        self.steps_seen = -1  # How many of the record's steps it is up to date with.
        self._steps = 0

    def follow(self, step: Step) -> None:
        self._follow(view_step_of(step, self.record.pictures), False)

    def glide(self, glide: Glide) -> None:
        """The same as following each of its steps, which is needed only near words or for leaps."""
        view, routes = self.view, {}
        for moves in glide.moves:
            start = view.edges[moves.shape]
            boxes = routes[moves.shape] = _route(start, moves)
            if view.is_near_words([around([start, *boxes])]) or not _is_smooth(start, moves):
                for step in glide.steps():
                    self.follow(step)
                return
        for number, times, _, _ in glide.moves:
            self._by_id[number].extend(times, routes[number])
            view.edges[number] = routes[number][-1]

    def catch_up(self, step: Step, after_action: bool) -> None:
        """Go on from a step that gives the whole window, and not what has changed."""
        whole = view_step_of(step, self.record.pictures)
        gone = [number for number in self.view.looks if number not in whole.drawn]
        for number, (_, box) in whole.drawn.items():
            if (old := self.view.edges.get(number)) and self._is_brought_in(old, box):
                self.view.apply(ViewStep(whole.time, [], [number], {}, [], None))
                self._by_id[number].add(whole.time, None)
        self._follow(whole._replace(gone=gone), after_action)

    def _follow(self, step: ViewStep, after_action: bool) -> None:
        view, time = self.view, step.time
        left, found = {}, []
        if step.gone or step.drawn:
            left = {self._by_id[each]: view.looks[each] for each in step.gone if each in view.looks}
            found = [number for number in step.drawn if number not in view.looks]
        if view.apply(step):
            self._note_words(time)
        if left or found:
            self._hand_on(left, found, time, after_action)
        for number in (*[slide[0] for slide in step.slides], *step.drawn):
            if box := view.edges.get(number):
                track = self._by_id[number]
                if track.boxes and self._is_another(track.last, box):
                    track.add(time, None)
                    track = self._by_id[number] = self._begin_track(number, after_action)
                    track.ids.append(number)
                track.add(time, box)
                if not track.looks or track.looks[-1][1] != view.looks[number]:
                    track.looks.append((time, view.looks[number]))
        self._steps += 1

    def _note_words(self, time: float) -> None:
        texts = self.view.texts(self.anywhere)
        if not self.texts or texts != self.texts[-1][1]:
            self.texts.append((time, texts))

    def _is_brought_in(self, old: Edges, new: Edges) -> bool:
        """Was it kept off the canvas until it was wanted? Then to a person it is new."""
        return not overlap(old, self.view.canvas, slack=1) and overlap(new, self.view.canvas)

    def _is_another(self, old: Edges, new: Edges) -> bool:
        return _enters_again(old, new, self.view.canvas)

    def _hand_on(self, left: dict[Track, Look], found: list[int], time: float, new: bool) -> None:
        """Give each shape that has come a track: that of one that has just left, or its own."""
        view = self.view
        heirs = self._match(left, found) if left and found else {}
        for ended in left.keys() - heirs.values():
            ended.add(time, None)
        taken = set(heirs.values())
        for number in sorted(found, key=view.depth):
            track = heirs.get(number)
            if track is None:
                track = self._by_id.get(number)  # It may have been hidden for a while.
                if track is None or track in taken or new or not self._is_back(track, number, time):
                    track = self._begin_track(number, new)
            taken.add(track)
            track.ids.append(number)
            self._by_id[number] = track

    def _begin_track(self, number: int, is_new: bool) -> Track:
        track = Track(self.view.looks[number], self._steps, is_new)
        track.depth = self.view.depth(number)
        self.tracks.append(track)
        return track

    def _is_back(self, track: Track, number: int, time: float) -> bool:
        """A shape that comes back somewhere else is a new thing, unless it has only blinked."""
        if track.boxes[-1] is not None:
            return False
        old, new = track.last, self.view.edges[number]
        is_blink = time - track.times[-1] <= _LONGEST_BLINK and _is_inside(old, self.view.canvas)
        return is_blink or overlap(old, new, slack=20)

    def _match(self, left: dict[Track, Look], found: list[int]) -> dict[int, Track]:
        looks, edges = self.view.looks, self.view.edges
        unmoved = defaultdict(list)
        for track, look in left.items():
            unmoved[look, track.last].append(track)
        heirs = {n: same.pop() for n in found if (same := unmoved.get((looks[n], edges[n])))}
        tracks = [track for same in unmoved.values() for track in same]
        numbers = [number for number in found if number not in heirs]
        if len(tracks) * len(numbers) > _MOST_COMPARISONS:
            return heirs
        pairs = [
            (looks[number] != left[track], math.dist(track.last, edges[number]), number, index)
            for index, track in enumerate(tracks)
            for number in numbers
            if self._could_become(left[track], track.last, number)
        ]
        # What takes another's place is its next frame, though one further off looks more like it.
        touching = {(n, i) for *_, n, i in pairs if overlap(tracks[i].last, edges[n])}
        in_place, replaced = {n for n, _ in touching}, {i for _, i in touching}

        def is_likely(number: int, index: int) -> bool:
            is_entering = index in replaced and not _is_inside(edges[number], self.view.canvas)
            return (number, index) in touching or not (number in in_place or is_entering)

        used = set()
        for *_, number, index in sorted(pairs):
            if number not in heirs and index not in used and is_likely(number, index):
                heirs[number] = tracks[index]
                used.add(index)
        return heirs

    def _could_become(self, look: Look, old: Edges, number: int) -> bool:
        new_look, new = self.view.looks[number], self.view.edges[number]
        if look.kind != new_look.kind or not is_same_size(old, new, 0.25):
            return False
        if look.filled != new_look.filled and look.kind != "image":
            return False
        if _is_in_next_lane(old, new, self.view.canvas):
            return False
        if overlap(old, new, slack=max(*size_of(old), 20)):
            return True
        # A leap. What leaves at one side of the canvas is not what enters at the other.
        return _is_inside(old, self.view.canvas) and look == new_look and is_same_size(old, new)


def _route(start: Edges, moves: Moves) -> list[Edges]:
    """Where each move took a shape."""
    shifts = zip((moves.across, moves.down) * 2, start, strict=True)
    edges = (itertools.accumulate(each, initial=edge) for each, edge in shifts)
    return list(zip(*edges, strict=True))[1:]


def _is_inside(box: Edges, canvas: Edges) -> bool:
    return box[0] > 0 and box[1] > 0 and box[2] < canvas[2] and box[3] < canvas[3]


def _is_smooth(box: Edges, moves: Moves) -> bool:
    """Does each move leave the shape touching the place where it was?"""
    width, height = size_of(box)
    return max(map(abs, moves.across)) <= width and max(map(abs, moves.down)) <= height


def _enters_again(old: Edges, new: Edges, canvas: Edges) -> bool:
    """Has it leapt from beyond one edge to beyond the other, or into another lane?"""
    if overlap(old, new, slack=1):
        return False
    for axis in (0, 1):
        before, after = sorted((box[axis] + box[axis + 2]) / 2 for box in (old, new))
        if before < 0 and after > canvas[axis + 2]:
            return True
    # What sails on beyond an edge, along a slant, is in no lane.
    return overlap(new, canvas, slack=100) and _is_in_next_lane(old, new, canvas)


def _is_in_next_lane(old: Edges, new: Edges, canvas: Edges) -> bool:
    """Are both mostly beyond an edge, and side by side? Then one is leaving and one entering."""
    for axis, other in ((0, 1), (1, 0)):
        middles = [(box[axis] + box[axis + 2]) / 2 for box in (old, new)]
        are_outside = not any(0 <= middle <= canvas[axis + 2] for middle in middles)
        if are_outside and (old[other + 2] < new[other] or new[other + 2] < old[other]):
            return True
    return False


def size_of(box: Edges) -> tuple[float, float]:
    return box[2] - box[0], box[3] - box[1]


def is_same_size(one: Edges, other: Edges, share: float = 0) -> bool:
    sides = zip(size_of(one), size_of(other), strict=True)
    return all(abs(mine - theirs) <= 1 + share * max(mine, theirs) for mine, theirs in sides)
