"""Playing a record forwards, to learn how the window looked at some point."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator

from objectdraw.testing.recording.record import (
    Glide,
    PlainFigure,
    RunRecord,
    Step,
    Surround,
    span_of,
)


class Playback:
    """Go by a count of steps with `play`, or else by time. The record may grow meanwhile."""

    def __init__(self, record: RunRecord) -> None:
        self.record = record
        self.surround: Surround | None = None  # None until a window has opened.
        self.changed_at = 0.0
        self._shapes: dict[int, list[PlainFigure]] = {}  # Back to front.
        self._shifts: dict[int, tuple[int, int]] = {}  # How far each has slid since it was drawn.
        self._played = 0
        self._unplayed: deque[Step] = deque()  # What is left of a glide.

    def play(self, count: int) -> None:
        """Go on until this many of the record's steps have been played."""
        for step in self.record.steps[self._played : count]:
            self._apply(step)
            self._played += 1

    def skip_to(self, time: float) -> bool:
        """Go on up to and including an instant, and say whether anything happened on the way."""
        steps, before = self.record.steps, self._played
        while not self._unplayed and self._played < len(steps):
            if span_of(steps[self._played])[1] > time:
                break
            self.play(self._played + 1)
        return bool([*self.steps_to(time)]) or self._played > before

    def steps_to(self, time: float) -> Iterator[Step]:
        """The same, an instant at a time."""
        steps, unplayed = self.record.steps, self._unplayed
        while unplayed or self._played < len(steps):
            if span_of(step := unplayed[0] if unplayed else steps[self._played])[0] > time:
                return
            if not unplayed:
                unplayed += step.steps() if isinstance(step, Glide) else [step]
                self._played += 1
            self._apply(unplayed[0])
            yield unplayed.popleft()

    def shapes(self) -> dict[int, list[PlainFigure]]:
        """Each shape's figures where they are now, back to front."""
        while self._shifts:
            shape, shift = self._shifts.popitem()
            self._shapes[shape] = [figure.moved(*shift) for figure in self._shapes[shape]]
        return dict(self._shapes)

    def whole(self, time: float) -> Step:
        """One step that draws all that there is now."""
        shapes = self.shapes()
        return Step(time, [], [], list(shapes.items()), list(shapes), self.surround)

    def _apply(self, step: Step | Glide) -> None:
        shapes, shifts = self._shapes, self._shifts
        if isinstance(step, Glide):
            slides = [(each.shape, sum(each.across), sum(each.down)) for each in step.moves]
            step = Step(step.end, slides, [], [], [], None)
        for shape, dx, dy in step.slides:
            across, down = shifts.get(shape, (0, 0))
            shifts[shape] = across + dx, down + dy
        for shape in step.gone:
            del shapes[shape]
            shifts.pop(shape, None)
        for shape, figures in step.drawn:
            shapes[shape] = figures
            shifts.pop(shape, None)
        for shape in step.raised:
            shapes[shape] = shapes.pop(shape)
        self.surround = step.surround or self.surround
        self.changed_at = step.time
