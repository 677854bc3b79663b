"""A record as an animated GIF."""

from __future__ import annotations

import math
import os
from collections.abc import Iterator, Sequence

from objectdraw.images.picture import draw_frame, with_gif_colors
from objectdraw.scene.figure import Figure
from objectdraw.scene.frame import Frame
from objectdraw.scene.image import Raster
from objectdraw.testing.recording.playback import Playback
from objectdraw.testing.recording.record import PlainFigure, RunRecord

_INTERVAL = 40
_RING_MILLISECONDS = 400
_RING_COLOR = "#e8178a"
_CLOSING_MILLISECONDS = 1200


def save_gif(
    record: RunRecord,
    images: Sequence[Raster],
    path: str | os.PathLike[str],
    most_frames: int = 1500,
) -> None:
    """`images` are the originals of the record's pictures. A long run gets a lower frame rate."""
    frames: dict[float, Frame] = {}
    for time, frame in _frames(record, images):
        if not frames or frame != frames[next(reversed(frames))]:
            frames[time] = frame
    *earlier, last = frames
    times = [*earlier[:: math.ceil(len(earlier) / (most_frames - 1)) or 1], last]
    width, height = map(max, zip(*(frame.size for frame in frames.values()), strict=True))
    pictures = (
        with_gif_colors(draw_frame(frames[time]._replace(size=(width, height)))) for time in times
    )
    # A GIF counts in hundredths of a second, and browsers slow down any less than two.
    starts = [round(time, -1) for time in times]
    ends = [*starts[1:], starts[-1] + _CLOSING_MILLISECONDS]
    durations = [max(end - start, 20) for start, end in zip(starts, ends, strict=True)]
    timing = durations if len(durations) > 1 else durations[0]
    next(pictures).save(path, "GIF", save_all=True, append_images=pictures, duration=timing, loop=0)


def _frames(record: RunRecord, images: Sequence[Raster]) -> Iterator[tuple[float, Frame]]:
    """The window at a steady rate, with a ring around each recent click."""

    def drawable(figure: PlainFigure) -> Figure:
        return Figure(*figure[:6], None if figure.picture is None else images[figure.picture])

    playback = Playback(record)
    clicks = [each for each in record.actions if each.kind in ("press", "click", "widget")]
    for time in record.moments(_INTERVAL):
        playback.skip_to(time)
        if surround := playback.surround:
            left, top, _, _ = surround.canvas
            rings = [
                _ring(round(left + each.point[0]), round(top + each.point[1]))
                for each in clicks
                if 0 <= time - each.time < _RING_MILLISECONDS
            ]
            # Ids are left out, since a shape that is replaced by its double changes nothing.
            shapes = {0: [drawable(each) for its in playback.shapes().values() for each in its]}
            widgets = [*map(drawable, surround.figures), *rings]
            yield time, Frame(surround.size, surround.canvas, surround.background, shapes, widgets)


def _ring(x: int, y: int) -> Figure:
    return Figure("oval", (x - 9, y - 9, x + 9, y + 9), _RING_COLOR, 3)
