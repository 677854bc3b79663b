"""Watching a growing record for some words, beside the program, so that it can stop at them."""

from __future__ import annotations

from objectdraw.testing.recording.playback import Playback
from objectdraw.testing.recording.record import Glide
from objectdraw.testing.toolkit.view import View, have_words, view_step_of


class Lookout:
    def __init__(self, playback: Playback, ignoring: list[str], anywhere: bool) -> None:
        self._record, self._ignoring, self._anywhere = playback.record, ignoring, anywhere
        self._view = View()
        self._seen = len(self._record.steps)
        playback.play(self._seen)
        self._unseen = [playback.whole(self._record.end)]

    def sees(self, words: str) -> bool:
        """Have the words come into sight since this was last asked?"""
        record, view, steps = self._record, self._view, self._unseen
        for step in record.steps[self._seen :]:
            steps += step.steps() if isinstance(step, Glide) else [step]
        self._seen, self._unseen = len(record.steps), []
        has_changed = sum(view.apply(view_step_of(step, record.pictures)) for step in steps)
        return bool(has_changed) and have_words(view.texts(self._anywhere), words, self._ignoring)
