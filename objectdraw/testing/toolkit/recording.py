"""What was seen while a program was watched."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from objectdraw.coaching.hints import Hint
from objectdraw.testing.errors import CannotTell, ProgramError
from objectdraw.testing.toolkit.grouping import are_side_by_side, belong_together, groups_of
from objectdraw.testing.toolkit.paths import Bounds
from objectdraw.testing.toolkit.things import (
    Setting,
    Thing,
    is_new,
    was_seen,
)
from objectdraw.testing.toolkit.tracks import Track, Tracker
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
        groups = groups_of(tracks, self._are_one)
        return list(filter(was_seen, (Thing(group, setting) for group in groups)))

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

    def find(self, thing: Thing) -> Thing:
        """What looks like a thing from another run. Of several, the nearest of those that move."""
        wholes_and_parts = ((each, *each.parts) for each in self.things)
        firsts = (next(filter(thing.looks_like, forms), None) for forms in wholes_and_parts)
        if not (alike := [each for each in firsts if each]):
            raise CannotTell(f"{thing!r} vanished or changed its looks, so it cannot be followed.")
        return min(alike, key=lambda x: (not x.path.moved, x.bounds.distance_to(thing.bounds)))

    def words(self, time: float = math.inf, *, ignoring: Iterable[str] | None = None) -> Words:
        """What the window said at a time, or else at the end."""
        ignored = self.ignoring if ignoring is None else tuple(ignoring)
        return Words(tuple(self.texts(time)), ignored, min(time, self.end), self.app)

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

    def _are_one(self, one: Track, other: Track) -> bool:
        """Two balls are two, however close they keep. So is what two objects of one class drew."""
        if not belong_together(one, other):
            return False
        if one.look.kind == "oval" and are_side_by_side(one, other):
            return False
        mine, theirs = (self.record.makers_of(each.ids[0])[:1] for each in (one, other))
        are_kin = bool(mine and theirs) and mine[0].classes == theirs[0].classes
        return not (are_kin and mine[0].owner != theirs[0].owner and one.look[:2] == other.look[:2])
