"""The words of a person watching the window: what is there, what it does, and what it says.

Everything here rests on `observe`, so it works the same when the program is in another process.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from itertools import pairwise
from typing import Any

from objectdraw.coaching.arguments import number_between
from objectdraw.testing.recording.playback import Playback
from objectdraw.testing.recording.record import Glide, RunRecord, span_of
from objectdraw.testing.recording.transfer import read_page, reader_of, refusing_nonsense
from objectdraw.testing.toolkit.paths import Bounds, Path, edges_of
from objectdraw.testing.toolkit.recording import Recording
from objectdraw.testing.toolkit.things import Thing, find_again
from objectdraw.testing.toolkit.tracks import Tracker

Act = Callable[[], object]

_DAY = 24 * 3600 * 1000
_MOST_PAGES = 50  # At one asking.


class Toolkit:
    """With `anywhere`, what is off the canvas counts as seen, and so do words that are covered."""

    def __init__(self, playback: Playback | None = None) -> None:
        """With no playback the record is in another process, and is copied as it is needed."""
        self._playback = playback or Playback(RunRecord())
        self._is_remote = playback is None

    def observe(self, request: dict[str, Any]) -> Any:
        raise NotImplementedError

    def watch(
        self,
        milliseconds: float,
        actions: Act | Mapping[float, Act] | None = None,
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
        tracker = Tracker(self._playback.record, anywhere)
        ignoring = tuple(ignoring)
        request = {"until": until, "ignoring": list(ignoring), "anywhere": anywhere}
        delays = [*sorted(timed), milliseconds]
        start, end, has_news = self._track({**request, "for": delays[0]}, tracker, False)
        for delay, following in pairwise(delays):
            so_far = Recording(self, tracker, start, end)
            if until is not None and so_far.said(until, ignoring=ignoring):
                break
            timed[delay]()
            _, end, has_news = self._track({**request, "for": following - delay}, tracker, True)
        recording = Recording(self, tracker, start, end)
        recording.ignoring = ignoring
        if has_news:  # Each of these costs a message, so ask only if one is set.
            for name in ("errors", "hints", "finished"):
                setattr(recording, name, getattr(self, name))
        return recording

    def things(self, picture: str | None = None, *, anywhere: bool = False) -> list[Thing]:
        """What is in sight now, back to front; with a file's name, only that picture."""
        things = self.watch(0, anywhere=anywhere).things
        if picture is None:
            return things
        return [thing for thing in things if thing.picture.casefold() == picture.casefold()]

    def appear(self, action: Act, watch: float = 0, *, anywhere: bool = False) -> list[Thing]:
        """What an action makes appear, the main thing first, each followed for `watch` ms."""
        return self.watch(watch, action, anywhere=anywhere).appeared

    def track(self, thing: Thing, milliseconds: float, *, anywhere: bool = False) -> Path:
        """Let time pass, and follow a thing that was seen earlier."""
        recording = self.watch(milliseconds, anywhere=anywhere)
        if found := find_again(thing, recording.things):
            return found.path
        return Path([thing.path.at(recording.start)], vanished=recording.start)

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

    def _track(
        self, request: dict[str, Any], tracker: Tracker, after_action: bool
    ) -> tuple[float, float, bool]:
        """Let time pass and follow it. Gives its start, its end, and whether there is news."""
        reply, playback = self._ask(request), self._playback
        with refusing_nonsense():
            start, end = reader_of(tuple[float, float])(reply["times"])
            first, last = reader_of(tuple[int, int])(reply["steps"])
            steps = playback.record.steps[first:last]
            times = [start, *(time for step in steps for time in span_of(step)), end]
            playback.play(first)
            if playback.surround is None or times != sorted(times):
                raise ValueError
            if first != tracker.steps_seen:
                tracker.catch_up(playback.whole(start), after_action)
            tracker.steps_seen = last
            for step in steps:
                tracker.glide(step) if isinstance(step, Glide) else tracker.follow(step)
            return start, end, reply["has_news"] is True

    def _ask(self, request: dict[str, Any]) -> Any:
        """Observe, and bring the copy of the record up to date."""
        if not self._is_remote:
            return self.observe(request)
        record = self._playback.record
        first = reply = self.observe(request | {"since": len(record.entries)})
        for _ in range(_MOST_PAGES):
            with refusing_nonsense():
                if not read_page(reply["page"], record):
                    break
            reply = self.observe({"since": len(record.entries)})
        return first


def record_of(app: Toolkit, *, catch_up: bool = True) -> RunRecord:
    """An app's record, whichever process its program is in. It grows as the app is watched."""
    if catch_up:
        app._ask({})
    return app._playback.record


def follow(app: Toolkit, tracker: Tracker, milliseconds: float) -> tuple[float, bool]:
    """Let time pass for a tracker. Gives the time, and whether there is an error, hint or end."""
    request: dict[str, Any] = {"for": milliseconds, "until": None, "ignoring": [], "anywhere": True}
    return app._track(request, tracker, bool(tracker.tracks))[1:]


def stripes_in(app: Toolkit, area: Bounds) -> list[tuple[float, ...]]:
    """The average red, green and blue of each row of pixels in an area, from the top down."""
    edges = [round(edge) for edge in edges_of(area)]
    reply = app.observe({"stripes": edges})
    with refusing_nonsense():
        colors = reader_of(list[tuple[float, float, float]])(reply)
        return [color for color, _ in zip(colors, range(edges[1], edges[3]), strict=True)]
