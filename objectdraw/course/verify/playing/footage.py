"""Boiling a record down to what a person could see in it, so that two plays can be compared."""

from __future__ import annotations

import hashlib

from objectdraw.course.verify.disguises.base import Disguise
from objectdraw.scene.font import line_height
from objectdraw.testing.recording.playback import Playback
from objectdraw.testing.recording.record import Picture, PlainFigure, Surround
from objectdraw.testing.recording.recorder import Recorder

Edges = tuple[int, int, int, int]  # Left, top, right, bottom.

_INTERVAL = 20


class Footage:
    """A launch's window, without what a disguise has added to it."""

    def __init__(self, recorder: Recorder) -> None:
        self._recorder = recorder
        self._pictures = recorder.record.pictures
        self._now = Playback(recorder.record)

    def in_sight(self) -> list[Edges]:
        """The program's own figures as they are now, from left to right."""
        self._now.play(self._recorder.catch_up())
        return [edges for edges, *_ in self._seen(self._now)]

    def digests(self) -> dict[float, tuple[str, str]]:
        """An exact one and a loose one, by time."""
        playback, digests, latest = Playback(self._recorder.record), {}, ("", "")
        for time in self._recorder.record.moments(_INTERVAL):
            has_changed = playback.skip_to(time)
            if playback.surround:
                latest = self._digests_of(playback, playback.surround) if has_changed else latest
                digests[time] = latest
        return digests

    def _seen(self, playback: Playback) -> list[tuple[Edges, str, str, int]]:
        """Each figure's edges, form, colour and depth."""
        added, base = Disguise.in_use.added if Disguise.in_use else (), self._recorder.base_id
        canvas = (0, 0, *playback.surround.canvas[2:]) if playback.surround else (0, 0, 0, 0)
        shapes = playback.shapes().items()
        own = (each for number, its in shapes if number + base not in added for each in its)
        return sorted(
            (edges, _form(figure, self._pictures), figure.color, depth)
            for depth, figure in enumerate(own)
            if _meet(edges := _edges(figure, self._pictures), canvas)
            and (figure.kind != "text" or figure.text)
        )

    def _digests_of(self, playback: Playback, surround: Surround) -> tuple[str, str]:
        seen = self._seen(playback)
        # The order of drawing shows only where two figures overlap.
        in_front = [
            depth > other_depth
            for index, (edges, _, _, depth) in enumerate(seen)
            for other_edges, _, _, other_depth in seen[:index]
            if other_edges[2] >= edges[0] and _meet(edges, other_edges)
        ]
        widgets = [_form(figure, self._pictures) for figure in surround.figures]
        layout = surround.size, [form for _, form, _, _ in seen], widgets
        colors = surround.background, [color for _, _, color, _ in seen]
        return _digest(layout, colors, in_front), _digest(layout)


def _form(figure: PlainFigure, pictures: list[Picture]) -> str:
    """All but its colour."""
    image = None if figure.picture is None else pictures[figure.picture][:3]
    return repr((figure.kind, figure.points, figure.line_width, figure.text, figure.font, image))


def _edges(figure: PlainFigure, pictures: list[Picture]) -> Edges:
    xs, ys = figure.points[::2], figure.points[1::2]
    width, height = (0, 0) if figure.picture is None else pictures[figure.picture][1:3]
    rise = round(line_height(figure.font)) if figure.font else 0
    return min(xs), min(ys) - rise, max(xs) + width, max(ys) + height


def _meet(one: Edges, other: Edges) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode(errors="replace")).hexdigest()[:16]
