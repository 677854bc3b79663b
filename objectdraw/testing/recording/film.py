"""Filming a program under test, for a GIF or for a replay in a report."""

from __future__ import annotations

import os
from typing import NamedTuple

from objectdraw.scene.figure import Figure
from objectdraw.scene.frame import Frame

_MARK_MILLISECONDS = 400
_MARK_COLOR = "#e8178a"
_CLOSING_MILLISECONDS = 1200


class Shot(NamedTuple):
    time: float
    frame: Frame


class Film:
    """Frames at a steady rate. Rather than grow past its limit, it halves that rate."""

    def __init__(self, interval: float = 40, most_frames: int = 1500) -> None:
        self.interval = interval
        self.shots: list[Shot] = []
        self._most_frames = most_frames
        self.clicks: list[tuple[float, int, int]] = []

    def mark_click(self, time: float, x: float, y: float) -> None:
        """Ring a point of the window for a moment."""
        self.clicks.append((time, round(x), round(y)))

    def shoot(self, time: float, frame: Frame) -> None:
        shown_for = max(_MARK_MILLISECONDS, 2 * self.interval)
        recent = [click for click in self.clicks if time - click[0] < shown_for]
        rings = [Figure("oval", (x - 9, y - 9, x + 9, y + 9), _MARK_COLOR, 3) for _, x, y in recent]
        frame = frame._replace(widgets=frame.widgets + rings)
        if self.shots and self.shots[-1].time == time:
            self.shots.pop()
        if not self.shots or _looks(self.shots[-1].frame) != _looks(frame):
            self.shots.append(Shot(time, frame))
        if len(self.shots) > self._most_frames:
            self.interval *= 2
            self.shots = self.shots[:-1:2] + self.shots[-1:]

    def save_gif(self, path: str | os.PathLike[str]) -> None:
        from objectdraw.images.picture import draw_frame, with_gif_colors

        size = tuple(map(max, zip(*(shot.frame.size for shot in self.shots), strict=True)))
        pictures = (
            with_gif_colors(draw_frame(shot.frame._replace(size=(size[0], size[1]))))
            for shot in self.shots
        )
        # A GIF counts in hundredths of a second, and browsers slow down any less than two.
        starts = [round(shot.time, -1) for shot in self.shots]
        ends = [*starts[1:], starts[-1] + _CLOSING_MILLISECONDS]
        durations = [max(end - start, 20) for start, end in zip(starts, ends, strict=True)]
        timing = durations if len(durations) > 1 else durations[0]
        next(pictures).save(
            path, "GIF", save_all=True, append_images=pictures, duration=timing, loop=0
        )


def _looks(frame: Frame) -> tuple[object, ...]:
    """A frame without its ids, since a shape that is replaced by its double changes nothing."""
    return frame.size, frame.canvas, frame.background, frame.shape_figures(), frame.widgets
