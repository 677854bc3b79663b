"""Boiling each frame down to what a person could see in it, so that two plays can be compared."""

from __future__ import annotations

import hashlib

from objectdraw.course.variants.costume import Costume
from objectdraw.scene.figure import Figure
from objectdraw.scene.font import line_height
from objectdraw.scene.frame import Frame
from objectdraw.testing.recording.film import Film

Edges = tuple[int, int, int, int]  # Left, top, right, bottom.


class Recorder(Film):
    def __init__(self) -> None:
        super().__init__(interval=20)
        self.digests: dict[float, tuple[str, str]] = {}  # Exact and loose, by time.
        self.in_sight: list[Edges] = []  # The program's own figures, from left to right.
        self._latest: Frame | None = None
        self._digests_of_latest = ("", "")

    def shoot(self, time: float, frame: Frame) -> None:
        if frame != self._latest:
            self._latest, self._digests_of_latest = frame, self._look_at(frame)
        self.digests[time] = self._digests_of_latest

    def _look_at(self, frame: Frame) -> tuple[str, str]:
        added = Costume.worn.added if Costume.worn else ()
        canvas = (0, 0, frame.canvas[2], frame.canvas[3])
        own = (each for number, its in frame.shapes.items() if number not in added for each in its)
        seen = sorted(
            (edges, _form(figure), figure.color, depth)
            for depth, figure in enumerate(own)
            if _meet(edges := _edges(figure), canvas) and (figure.kind != "text" or figure.text)
        )
        self.in_sight = [edges for edges, *_ in seen]
        # The order of drawing shows only where two figures overlap.
        in_front = [
            depth > other_depth
            for index, (edges, _, _, depth) in enumerate(seen)
            for other_edges, _, _, other_depth in seen[:index]
            if other_edges[2] >= edges[0] and _meet(edges, other_edges)
        ]
        layout = frame.size, [form for _, form, _, _ in seen], list(map(_form, frame.widgets))
        colors = frame.background, [color for _, _, color, _ in seen]
        return _digest(layout, colors, in_front), _digest(layout)


def _form(figure: Figure) -> str:
    """All but its colour."""
    image = figure.image and (figure.image.name, figure.image.pixels[:2])
    return repr((figure.kind, figure.points, figure.line_width, figure.text, figure.font, image))


def _edges(figure: Figure) -> Edges:
    xs, ys = figure.points[::2], figure.points[1::2]
    width, height = figure.image.pixels[:2] if figure.image else (0, 0)
    rise = round(line_height(figure.font)) if figure.font else 0
    return min(xs), min(ys) - rise, max(xs) + width, max(ys) + height


def _meet(one: Edges, other: Edges) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode(errors="replace")).hexdigest()[:16]
