"""The words of a person watching the window: what is there, what it does, and what it says.

Everything here rests on `observe`, so it works the same when the program is in another process.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from itertools import pairwise
from typing import Any

from objectdraw.coaching.arguments import number_between
from objectdraw.testing.recording.replies import read_reply, read_stripes
from objectdraw.testing.toolkit.paths import Bounds, Path
from objectdraw.testing.toolkit.recording import Recording
from objectdraw.testing.toolkit.things import Thing, find_again
from objectdraw.testing.toolkit.tracks import Tracker

Action = Callable[[], object]

_DAY = 24 * 3600 * 1000


class Toolkit:
    """With `anywhere`, what is off the canvas counts as seen, and so do words that are covered."""

    def observe(self, request: dict[str, Any]) -> Any:
        raise NotImplementedError

    def watch(
        self,
        milliseconds: float,
        actions: Action | Mapping[float, Action] | None = None,
        *,
        until: str | None = None,
        ignoring: Iterable[str] = (),
        anywhere: bool = False,
    ) -> Recording:
        """Let time pass, and record it. It stops early once the window says `until`.

        `actions` is one to take at the start, or several, by how many milliseconds in each comes.
        """
        number_between(0, _DAY, milliseconds, "watch", "milliseconds")
        timed = {0.0: actions} if callable(actions) else dict(actions or {})
        for delay in timed:
            number_between(0, milliseconds, delay, "watch", "the time of an action")
        tracker = Tracker(anywhere)
        ignoring = tuple(ignoring)
        request = {"until": until, "ignoring": list(ignoring), "anywhere": anywhere}
        delays = [*sorted(timed), milliseconds]
        reply = self.observe({**request, "for": delays[0]})
        start, end = read_reply(reply, tracker, False)
        for delay, following in pairwise(delays):
            so_far = Recording(self, tracker, start, end)
            if until is not None and so_far.said(until, ignoring=ignoring):
                break
            timed[delay]()
            reply = self.observe({**request, "for": following - delay})
            _, end = read_reply(reply, tracker, True)
        recording = Recording(self, tracker, start, end)
        recording.ignoring = ignoring
        if reply.get("has_news"):  # Each of these costs a message, so ask only if one is set.
            for name in ("errors", "hints", "finished"):
                setattr(recording, name, getattr(self, name))
        return recording

    def things(self, picture: str | None = None, *, anywhere: bool = False) -> list[Thing]:
        """What is in sight now, back to front; with a file's name, only that picture."""
        things = self.watch(0, anywhere=anywhere).things
        if picture is None:
            return things
        return [thing for thing in things if thing.picture.casefold() == picture.casefold()]

    def appear(self, action: Action, watch: float = 0, *, anywhere: bool = False) -> list[Thing]:
        """What an action makes appear, the main thing first, each followed for `watch` ms."""
        return self.watch(watch, action, anywhere=anywhere).appeared

    def track(self, thing: Thing, milliseconds: float, *, anywhere: bool = False) -> Path:
        """Let time pass, and follow a thing that was seen earlier."""
        recording = self.watch(milliseconds, anywhere=anywhere)
        if found := find_again(thing, recording.things):
            return found.path
        return Path([thing.path.at(recording.start)], vanished=recording.start)

    def settle(self, thing: Thing, expected: Bounds) -> Bounds | None:
        """Give a thing that is gliding or blinking half a second to come to rest, and locate it."""
        place = None
        for _ in range(3):
            earlier, place = place, self.watch(160).locate(thing, expected) or place
            if place and place in (earlier, expected):
                return earlier if place == earlier else place
        return place

    def stripes(self, area: Bounds) -> list[tuple[float, ...]]:
        """The average red, green and blue of each row of pixels in an area, from the top down."""
        edges = [round(edge) for edge in (area.left, area.top, area.right, area.bottom)]
        left, top, right, bottom = edges
        if left >= right or top >= bottom:
            raise ValueError(f"stripes() needs an area with some pixels in it, not one {area}.")
        return read_stripes(self.observe({"stripes": edges}), bottom - top)

    def says(self, words: str, *, ignoring: Iterable[str] = (), anywhere: bool = False) -> bool:
        """Can these words be read now, in any capitals and punctuation, and not in `ignoring`?"""
        return bool(self.watch(0, anywhere=anywhere).said(words, ignoring=ignoring))

    def wait_for(
        self,
        words: str,
        within: float = 10_000,
        *,
        ignoring: Iterable[str] = (),
        anywhere: bool = False,
    ) -> bool:
        """Let time pass until the window says some words. False if it does not in time."""
        recording = self.watch(within, until=words, ignoring=ignoring, anywhere=anywhere)
        return bool(recording.said(words))
