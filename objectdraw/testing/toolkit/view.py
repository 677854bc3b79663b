"""A canvas boiled down to boxes and words, and which of those words a person could read."""

from __future__ import annotations

import functools
import itertools
import math
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from objectdraw.scene.font import baseline, line_height
from objectdraw.testing.recording.pictures import LONGEST_TEXT
from objectdraw.testing.recording.record import Picture, PlainFigure, Step, Surround

Edges = tuple[float, float, float, float]  # Left, top, right, bottom.

_WORD = re.compile(r"(?<!\w)-\d+|\d+|[^\W\d_]+")
_SPOTS = (0.1, 0.3, 0.5, 0.7, 0.9)  # Where a shape is looked at, as shares of its width.


class Look(NamedTuple):
    """All that is known of a shape, apart from where it is."""

    kind: str
    filled: bool
    color: str
    text: str
    picture: str


class ViewStep(NamedTuple):
    """A record's step, with each shape boiled down to its look and its edges."""

    time: float
    slides: list[tuple[int, int, int]]
    gone: list[int]  # Removed or hidden.
    drawn: dict[int, tuple[Look, Edges]]
    raised: list[int]
    surround: Surround | None


def view_step_of(step: Step, pictures: Sequence[Picture]) -> ViewStep:
    time, slides, gone, shapes, raised, surround = step
    drawn = {number: _boil_down(figures, pictures) for number, figures in shapes if figures}
    hidden = [number for number, figures in shapes if not figures]
    return ViewStep(time, slides, gone + hidden, drawn, raised, surround)


def edges_of(figure: PlainFigure, pictures: Sequence[Picture]) -> Edges:
    xs, ys = figure.points[::2], figure.points[1::2]
    if figure.picture is not None:
        _, width, height, *_ = pictures[figure.picture]
        return xs[0], ys[0], xs[0] + abs(width), ys[0] + abs(height)
    if figure.font is not None:
        top = ys[0] - baseline(figure.font)
        return min(xs), top, max(xs), top + abs(line_height(figure.font))
    return min(xs), min(ys), max(xs), max(ys)


def _boil_down(figures: list[PlainFigure], pictures: Sequence[Picture]) -> tuple[Look, Edges]:
    first = figures[0]
    edges = edges_of(first, pictures)
    if len(figures) > 1:
        edges = around(edges_of(each, pictures) for each in figures)
    if first.picture is not None:
        picture = pictures[first.picture]
        return Look("image", len(figures) == 1 and picture.is_solid, "", "", picture.name), edges
    text = "\n".join(figure.text for figure in figures)[:LONGEST_TEXT]
    filled = not first.line_width and first.kind not in ("text", "line")
    return Look(first.kind, filled, first.color, text if text.strip() else "", ""), edges


class View:
    """A copy of the window, kept up to date step by step."""

    def __init__(self) -> None:
        self.looks: dict[int, Look] = {}
        self.edges: dict[int, Edges] = {}
        self.canvas: Edges = (0, 0, 0, 0)
        self.background = ""
        self.labels: list[tuple[str, Edges]] = []
        self._depths: dict[int, int] = {}
        self._next_depth = itertools.count()
        self._worded: set[int] = set()

    def apply(self, step: ViewStep) -> bool:
        """Take a step, and say whether it may have changed what can be read."""
        edges = self.edges
        touched: list[Edges] = []
        for number, dx, dy in step.slides:
            left, top, right, bottom = old = edges[number]
            new = edges[number] = left + dx, top + dy, right + dx, bottom + dy
            touched += old, new
        if not (step.gone or step.drawn or step.raised or step.surround):
            return self.is_near_words(touched)
        has_lost_words = not self._worded.isdisjoint([*step.gone, *step.drawn])
        for number in step.gone:
            if self.looks.pop(number, None):
                touched.append(edges.pop(number))
                self._worded.discard(number)
        for number, (look, new) in step.drawn.items():
            touched += edges.get(number, new), new
            self.looks[number], edges[number] = look, new
            (self._worded.add if look.text else self._worded.discard)(number)
        for number in step.raised:
            self._depths[number] = next(self._next_depth)
            if number in edges:
                touched.append(edges[number])
        if step.surround:
            _, (x, y, width, height), self.background, _, widgets, _ = step.surround
            self.labels = [
                (text, (left - x, top - y, left - x + across, top - y + down))
                for kind, (left, top, across, down), text in widgets
                if kind == "Label" and text
            ]
            self.canvas = (0, 0, width, height)
        return has_lost_words or bool(step.surround) or self.is_near_words(touched)

    def depth(self, number: int) -> int:
        """The greater it is, the nearer the front."""
        return self._depths.get(number, -1)

    @property
    def worded(self) -> list[int]:
        """The shapes that have words, back to front."""
        return sorted(self._worded, key=self.depth)

    def texts(self, anywhere: bool) -> list[str]:
        """What can be read, back to front, and then the labels."""
        readable = self.worded if anywhere else filter(self.stands_out, self.worded)
        return [self.looks[number].text for number in readable] + [text for text, _ in self.labels]

    def stands_out(self, number: int) -> bool:
        """A shape is lost when nearly all is off the canvas, covered, or on its own colour."""
        own = self.looks[number]
        box = left, top, right, bottom = self.edges[number]
        if not own.text:  # A backdrop may well be larger than the canvas.
            left, top = max(left, 0), max(top, 0)
            right, bottom = min(right, self.canvas[2]), min(bottom, self.canvas[3])
        solid = [n for n, look in self.looks.items() if look.filled and overlap(self.edges[n], box)]
        solid = sorted(set(solid) - {number}, key=self.depth, reverse=True)
        clear = 0
        for share in _SPOTS:
            # Words are looked at along their middle, and other shapes from corner to corner.
            x, y = (
                left + share * (right - left),
                top + (0.5 if own.text else share) * (bottom - top),
            )
            nearest = next((n for n in solid if _covers(self.looks[n], self.edges[n], x, y)), None)
            if nearest is None or self.depth(nearest) < self.depth(number):
                behind = self.background if nearest is None else self.looks[nearest].color
                differs = own.kind == "image" or behind != own.color
                clear += differs and overlap((x, y, x, y), self.canvas)
        return clear >= 2 and overlap(box, self.canvas)

    def is_near_words(self, boxes: list[Edges]) -> bool:
        if len(self._worded) > 20:
            return True
        for number in self._worded:
            left, top, right, bottom = self.edges[number]
            for box in boxes:  # This is overlap(), written out because every step comes here.
                if top < box[3] and box[1] < bottom and left < box[2] and box[0] < right:
                    return True
        return False


def overlap(one: Edges, other: Edges, slack: float = 0) -> bool:
    return (
        one[0] < other[2] + slack
        and other[0] < one[2] + slack
        and one[1] < other[3] + slack
        and other[1] < one[3] + slack
    )


def around(boxes: Iterable[Edges]) -> Edges:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def contrast(one: str, other: str) -> float:
    """How far apart two colours such as "#rrggbb" are. A picture's name is like only itself."""
    if one.startswith("#") and other.startswith("#"):
        return math.dist(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]))
    return 0 if one == other else math.inf


def have_words(texts: Iterable[str], words: str, ignoring: Iterable[str] = ()) -> bool:
    """Are the words in one text, or do they run on from one to the next?"""
    kept = [text for text in texts if text not in ignoring]
    if wanted := plain(words):
        return f" {wanted} " in f" {' '.join(filter(None, map(plain, kept)))} "
    return any(words in text for text in kept)  # They are only signs, such as "?".


@functools.lru_cache(maxsize=1024)
def plain(text: str) -> str:
    """Without capitals and punctuation. A number keeps its minus sign."""
    return " ".join(_WORD.findall(re.sub("['\u2019]", "", text.casefold())))


def _covers(look: Look, box: Edges, x: float, y: float) -> bool:
    """A polygon is taken for the oval in its box."""
    left, top, right, bottom = box
    if not overlap((x, y, x, y), box):
        return False
    across, down = 2 * (x - left) / (right - left) - 1, 2 * (y - top) / (bottom - top) - 1
    return look.kind in ("rectangle", "image") or across**2 + down**2 < 1
