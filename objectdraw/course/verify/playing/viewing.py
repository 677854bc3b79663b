"""Boiling a record down to what a person could see in it, so that two plays can be compared."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator
from typing import Any

from objectdraw.course.verify.disguises.base import Disguise
from objectdraw.scene.font import line_height
from objectdraw.testing.recording.playback import Playback
from objectdraw.testing.recording.record import Picture, PlainFigure, Surround
from objectdraw.testing.recording.recorder import Recorder

Edges = tuple[int, int, int, int]  # Left, top, right, bottom.

# Loose leaves out colours and the order of drawing. Placeless leaves out places, sizes and fonts.
VIEWS = ("exact", "loose", "placeless")
STEP_MILLISECONDS = 100  # How long a new shape is watched, to see how it sets off.
_INTERVAL = 20


class Viewing:
    """A launch's window, without what a disguise has added to it."""

    def __init__(self, recorder: Recorder) -> None:
        self._recorder = recorder
        self._pictures = recorder.record.pictures
        self._now = Playback(recorder.record)

    def in_sight(self) -> list[Edges]:
        """The program's own figures as they are now, from left to right."""
        self._now.play(self._recorder.catch_up())
        return [edges for edges, *_ in self._seen(self._now)]

    def digests(self) -> dict[float, list[str]]:
        """One for each of VIEWS, by time."""
        playback, digests, latest = Playback(self._recorder.record), {}, list[str]()
        for time in self._recorder.record.moments(_INTERVAL):
            has_changed = playback.skip_to(time)
            if playback.surround:
                latest = self._digests_of(playback, playback.surround) if has_changed else latest
                digests[time] = latest
        return digests

    def observations(self) -> Iterator[tuple[str, float, list[Any]]]:
        """Each measure of the shapes that one call draws, as they are when first seen.

        Gives a name such as "ball.py:43 < events.py:70 oval width", the time, and a list with an
        item for each shape. New words count as a new shape. A later colour is a "recolouring".
        """
        record, seen, colours = self._recorder.record, set[str](), dict[int, str]()
        now, soon = Playback(record), Playback(record)
        for time in record.moments(_INTERVAL):
            if not now.skip_to(time) or not now.surround:
                continue
            new: dict[str, list[Any]] = {}
            if not seen:
                new["window width"], new["window height"] = ([it] for it in now.surround.size)
            for number, (figure, *_) in ((n, its) for n, its in now.shapes().items() if its):
                callers = " < ".join(f"{it.file}:{it.line}" for it in record.makers_of(number))
                name = f"{callers} {figure.kind} {figure.text}".rstrip()
                if colours.setdefault(number, figure.color) != figure.color:
                    new[f"{name} recolouring"] = [figure.color]
                if f"{name} x" not in seen and (figure.kind != "text" or figure.text):
                    soon.skip_to(time + STEP_MILLISECONDS)
                    later, *_ = soon.shapes().get(number) or [figure]
                    for measure, value in _measures(figure, later, self._pictures).items():
                        new.setdefault(f"{name} {measure}", []).append(value)
            yield from ((name, time, values) for name, values in new.items() if name not in seen)
            seen.update(new)

    def _seen(self, playback: Playback) -> list[tuple[Edges, str, PlainFigure, int]]:
        """Each figure's edges and form, itself, and its depth."""
        added, base = Disguise.in_use.added if Disguise.in_use else (), self._recorder.base_id
        canvas = (0, 0, *playback.surround.canvas[2:]) if playback.surround else (0, 0, 0, 0)
        shapes = playback.shapes().items()
        own = (each for number, its in shapes if number + base not in added for each in its)
        seen = (
            (edges, _form(figure, self._pictures), figure, depth)
            for depth, figure in enumerate(own)
            if _meet(edges := _edges(figure, self._pictures), canvas)
            and (figure.kind != "text" or figure.text)
        )
        return sorted(seen, key=lambda each: (each[0], each[1], each[2].color, each[3]))

    def _digests_of(self, playback: Playback, surround: Surround) -> list[str]:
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
        colors = surround.background, [figure.color for _, _, figure, _ in seen]
        figures = [*(figure for _, _, figure, _ in seen), *surround.figures]
        contents = sorted((each.kind, each.text, each.color) for each in figures)
        return [digest(layout, colors, in_front), digest(layout), digest(contents)]


def _measures(figure: PlainFigure, later: PlainFigure, pictures: list[Picture]) -> dict[str, Any]:
    left, top, right, bottom = _edges(figure, pictures)
    step = [new - old for old, new in zip(figure.points[:2], later.points[:2], strict=True)]
    size = {"font": figure.font} if figure.font else {"width": right - left, "height": bottom - top}
    return {"x": left, "y": top, **size, "colour": figure.color, "step": step}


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


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode(errors="replace")).hexdigest()[:16]
