"""What was seen while a program was watched."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from objectdraw.coaching.hints import Hint
from objectdraw.testing.errors import CannotTell, ProgramError
from objectdraw.testing.toolkit.grouping import groups_of
from objectdraw.testing.toolkit.layout import nearest_area, nearest_line
from objectdraw.testing.toolkit.paths import Bounds
from objectdraw.testing.toolkit.things import (
    Setting,
    Thing,
    depth_of,
    is_about,
    is_new,
    locate,
    stands_out,
    was_seen,
)
from objectdraw.testing.toolkit.tracks import Tracker
from objectdraw.testing.toolkit.view import have_words


class Span(NamedTuple):
    """A stretch of time. Its end is math.inf if it lasted until the watching stopped."""

    start: float
    end: float


@dataclass(frozen=True)
class Words:
    """What could be read at one time. Ask with `in`; in a message, it is quoted."""

    texts: tuple[str, ...]
    ignoring: tuple[str, ...]
    time: float
    app: object = field(compare=False, repr=False)

    def __contains__(self, words: str) -> bool:
        return have_words(self.texts, words, self.ignoring)

    def __bool__(self) -> bool:
        return bool(self.texts)

    def __str__(self) -> str:
        return " and ".join(map(repr, dict.fromkeys(self.texts))) or "nothing"


class Recording:
    """All that happened in a window from `start` to `end`. It outlives its `app`."""

    def __init__(self, app: object, tracker: Tracker, start: float, end: float) -> None:
        self.app, self.start, self.end = app, start, end
        self.canvas = Bounds(*tracker.view.canvas, end, app)
        self.record = tracker.record  # Of the whole launch, and not only of this stretch.
        self._tracker = tracker
        self.ignoring: tuple[str, ...] = ()  # Texts in which no words are looked for.
        # These are as the app had them at the end.
        self.errors: list[ProgramError] = []
        self.hints: list[Hint] = []
        self.finished = False

    @cached_property
    def things(self) -> list[Thing]:
        """Everything that was in sight at some time, in the order that it came."""
        tracker = self._tracker
        newest = max((max(track.ids) for track in tracker.tracks), default=0)
        setting = Setting(self.app, None if tracker.anywhere else tracker.view.canvas, newest)
        tracks = [each for each in tracker.tracks if each.look.text or each.look.kind != "text"]
        return list(filter(was_seen, (Thing(group, setting) for group in groups_of(tracks))))

    @property
    def moving(self) -> list[Thing]:
        return [thing for thing in self.things if thing.path.moved]

    @property
    def scenery(self) -> list[Thing]:
        """What was there from first to last, and never moved."""
        lasting = [each for each in self.things if each.path.vanished is None]
        still = [each for each in lasting if not each.path.moved and not is_new(each)]
        return [each for each in still if each.bounds.time == self.start]

    @property
    def appeared(self) -> list[Thing]:
        """What the actions made appear. What moves comes first, then drawings, by size."""

        def rank(thing: Thing) -> tuple[bool, bool, float]:
            box = thing.bounds
            return not thing.path.moved, thing.kind == "text", -box.width * box.height

        return sorted(filter(is_new, self.things), key=rank)

    def appeared_at(self, x: float, y: float, size: float) -> Thing | None:
        """The drawing that an action made at a point. A likely size tells it from glow and tail."""

        def misfit(body: Thing) -> tuple[bool, float]:
            box = body.bounds
            distance = abs(box.center_x - x) + abs(box.center_y - y)
            return not body.path.moved, distance / 2 + abs(box.width - size) + abs(
                box.height - size
            )

        bodies = [body for thing in self.appeared for body in thing.bodies if body.kind != "text"]
        return min(bodies, key=misfit, default=None)

    def find_area(self, width: float, height: float) -> Bounds | None:
        """The pitch or road in the scenery that is nearest to a size, however it is drawn."""
        return nearest_area(self._still_shapes(), width, height, self.canvas)

    def find_line(self, across: Bounds, y: float) -> Bounds | None:
        """The level line, solid or dashed, that crosses an area nearest to a height."""
        return nearest_line(self._still_shapes(), across, y)

    def find(self, thing: Thing) -> Thing:
        """What looks like a thing from another run. Of several, the nearest of those that move."""
        firsts = (next(filter(thing.looks_like, each.bodies), None) for each in self.things)
        if not (alike := [body for body in firsts if body]):
            raise CannotTell(f"{thing!r} vanished or changed its looks, so it cannot be followed.")

        def misfit(body: Thing) -> tuple[bool, float]:
            here, there = body.bounds, thing.bounds
            return not body.path.moved, math.hypot(here.left - there.left, here.top - there.top)

        return min(alike, key=misfit)

    def words(self, time: float = math.inf, *, ignoring: Iterable[str] | None = None) -> Words:
        """What the window said at a time, or else at the end."""
        ignored = self.ignoring if ignoring is None else tuple(ignoring)
        return Words(tuple(self.texts(time)), ignored, min(time, self.end), self.app)

    def sized(self, width: float, height: float, pictures: Iterable[str] = ()) -> list[Thing]:
        """Each of these pictures, and of any other thing the first body of about this size."""
        names, found = {name.casefold() for name in pictures}, []
        for thing in self.things:
            given = [part for part in thing.parts if part.picture.casefold() in names]
            found += given or [each for each in thing.bodies if is_about(each, width, height)][:1]
        return found

    def shows(self, thing: Thing) -> bool:
        """Can one of its things be made out at the end: not covered, nor on its own colour?"""
        return stands_out(thing, self._tracker.view)

    def locate(self, thing: Thing, expected: Bounds) -> Bounds | None:
        """Where a thing from any recording is at the end, even off the canvas; None if it is gone.

        It may have been turned, recoloured or given another picture. Among look-alikes, one that
        is where it is `expected` has the benefit of the doubt.
        """
        place = locate(thing, expected, self._tracker.tracks)
        return place and replace(place, time=self.end, app=self.app)

    def texts(self, time: float = math.inf) -> list[str]:
        """What could be read at a time, or else at the end."""
        changes = self._tracker.texts
        return list(next((texts for at, texts in reversed(changes) if at <= time), changes[0][1]))

    @property
    def text_changes(self) -> list[float]:
        """Each time at which what could be read changed."""
        return [time for time, _ in self._tracker.texts[1:]]

    def said(self, words: str, *, ignoring: Iterable[str] | None = None) -> list[Span]:
        """Each stretch of time for which the window said some words. Empty if it never did."""
        spans: list[Span] = []
        ignored = set(self.ignoring if ignoring is None else ignoring)
        for time, texts in self._tracker.texts:
            was_saying = bool(spans) and spans[-1].end == math.inf
            if have_words(texts, words, ignored) != was_saying:
                spans.append(Span(spans.pop().start, time) if was_saying else Span(time, math.inf))
        return spans

    def advice(self, tip: str = "") -> str:
        """Lines to end a message with: the first error, or else the hints, or else the tip."""
        notes = [str(error) for error in self.errors[:1]] or [f"Hint: {x}" for x in self.hints]
        return "".join(f"\n{note}" for note in notes or [tip]).rstrip()

    def _still_shapes(self) -> list[Bounds]:
        """Front to back, so that of two that fit equally well, the shadow comes second."""
        parts = [part for thing in self.scenery for part in thing.parts]
        parts.sort(key=depth_of, reverse=True)
        return [part.bounds for part in parts if part.kind != "text"]
