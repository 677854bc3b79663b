"""Lights: large patches of colour that stay where they are, and when each is lit.

They are known by the paint on the canvas, whichever shapes put it there. An area of the canvas is
a mask: a number with one bit for each of the points that are looked at.
"""

from __future__ import annotations

import functools
import math
from collections import Counter, defaultdict
from itertools import combinations, pairwise, permutations
from typing import NamedTuple

from objectdraw.testing.recording.playback import Playback
from objectdraw.testing.recording.record import PlainFigure, RunRecord
from objectdraw.testing.toolkit.paths import Bounds
from objectdraw.testing.toolkit.stripes import corners_of, spans_of
from objectdraw.testing.toolkit.view import edges_of

_SPACING = 4  # Pixels between the points that are looked at.
_POINTS = 300  # In a row, and in a column.
_SMALLEST = 30  # A side, in pixels.
_MOST_COMPARED = 12
_LIT_SHARE = 0.1  # So much of a light must change.
_DRIFT = 10  # What slides by so few pixels is only passing by.
_AT_ONCE = 60  # In milliseconds.

Paint = frozenset[tuple[str, int]]  # Each colour, with the mask of where it shows.


class Patch(NamedTuple):
    """Shapes of one colour that touch."""

    bounds: Bounds
    mask: int
    color: str
    shapes: frozenset[int]


class Light:
    """`face` is its patch, without what overlaps it from outside, such as a hub."""

    def __init__(self, patch: Patch, face: int) -> None:
        self.patch, self.face = patch, face
        self.paints: list[tuple[float, Paint]] = []

    @functools.cached_property
    def middle(self) -> tuple[int, int]:
        """A point that is well inside it, whatever its shape."""
        core = self.face
        while inner := core & core << 1 & core >> 1 & core << _POINTS & core >> _POINTS:
            core = inner
        row, column = divmod(core.bit_length() - 1, _POINTS)
        return column * _SPACING, row * _SPACING


class Lights:
    """All that play one role in one run, in reading order."""

    def __init__(self, record: RunRecord, count: int, start: float) -> None:
        self._record, self._playback = record, Playback(record)
        self._playback.skip_to(start)
        self._drifters: set[int] = set()
        shapes = self._layers()
        self.all = [Light(patch, _face_of(patch, shapes)) for patch in _most_alike(shapes, count)]
        self._first_layers = shapes
        self._note(0, shapes)

    def catch_up(self) -> None:
        own = {shape for light in self.all for shape in light.patch.shapes}
        for step in self._playback.steps_to(math.inf):
            drifters = {n for n, dx, dy in step.slides if math.hypot(dx, dy) <= _DRIFT} - own
            if not drifters <= self._drifters:
                self._drifters |= drifters
                for light in self.all:
                    light.paints[0] = 0, self._paint_of(light, self._first_layers)
            if step.drawn or step.gone or step.raised or len(drifters) < len(step.slides):
                self._note(step.time, self._layers())

    def colors_of(self, light: Light) -> tuple[str, list[tuple[float, str]]]:
        """Its colour when dark, and each colour that it has had, with the time from which."""
        dark = self._dark_paint(light)
        others = {color for x in self.all if x is not light for color, _ in self._dark_paint(x)}
        sizes = {color: mask.bit_count() for color, mask in dark}
        # A rim or a badge that all of them have is not its colour.
        own = max(sizes, key=lambda color: sizes[color] * (1 if color in others else 4))
        colors: list[tuple[float, str]] = []
        for time, paint in light.paints:
            news = {color: (mask & ~dict(dark).get(color, 0)).bit_count() for color, mask in paint}
            is_lit = sum(news.values()) >= _LIT_SHARE * light.face.bit_count()
            color = max(sorted(news), key=news.__getitem__) if is_lit else own
            if not colors or colors[-1][1] != color:
                colors.append((time, color))
        return own, colors

    def flashes_of(self, light: Light) -> list[tuple[float, float]]:
        """When each starts and ends. A new sound starts a new flash, even with no gap."""
        dark, colors = self.colors_of(light)
        edges: list[float] = []
        for time, color in colors:
            if (color != dark) != len(edges) % 2:
                edges.append(time)
        flashes: list[tuple[float, float]] = []
        for start, end in zip(edges[::2], [*edges[1::2], math.inf], strict=False):
            again = [x for x in self._sound_times() if start + _AT_ONCE < x < end - _AT_ONCE]
            flashes += pairwise([start, *(again if end < math.inf else []), end])
        return flashes

    def _dark_paint(self, light: Light) -> Paint:
        """The one that it has for longest, unless that first came with a sound."""
        lengths: dict[Paint, float] = defaultdict(float)
        firsts: dict[Paint, float] = {}
        ends = [*(time for time, _ in light.paints[1:]), self._record.end]
        for (time, paint), end in zip(light.paints, ends, strict=True):
            lengths[paint] += end - time
            firsts.setdefault(paint, time)
        sounds = self._sound_times()
        return max(lengths, key=lambda paint: (firsts[paint] not in sounds, lengths[paint]))

    def _sound_times(self) -> list[float]:
        return sorted({sound.time for sound in self._record.sounds if sound.action != "stop"})

    def _layers(self) -> list[Patch]:
        """Each solid figure, from front to back."""
        layers = []
        for number, figures in self._playback.shapes().items():
            for figure in figures if number not in self._drifters else ():
                if figure.kind not in ("text", "line") and not figure.line_width:
                    edges, color = edges_of(figure, self._record.pictures), figure.color
                    if figure.picture is not None:
                        color = self._record.pictures[figure.picture].name
                        figure = figure._replace(kind="rectangle", points=tuple(map(round, edges)))
                    mask = _mask_of(figure._replace(color=""))
                    layers.append(Patch(Bounds(*edges), mask, color, frozenset([number])))
        return layers[::-1]

    def _paint_of(self, light: Light, layers: list[Patch]) -> Paint:
        paint: dict[str, int] = defaultdict(int)
        bare = light.face
        for layer in layers:
            if (mask := layer.mask & bare) and not layer.shapes <= self._drifters:
                paint[layer.color] |= mask
                bare ^= mask
        if bare and self._playback.surround:
            paint[self._playback.surround.background] |= bare
        return frozenset(paint.items())

    def _note(self, time: float, layers: list[Patch]) -> None:
        for light in self.all:
            paint = self._paint_of(light, layers)
            if len(light.paints) > 1 and light.paints[-1][0] == time:
                light.paints.pop()  # Nobody saw it.
            if not light.paints or light.paints[-1][1] != paint:
                light.paints.append((time, paint))


def _most_alike(layers: list[Patch], count: int) -> list[Patch]:
    """That many large patches of about one size, of which none holds another; or else fewer."""
    shown: Counter[Patch] = Counter()
    covered = 0
    for patch in _patches_in(layers):
        if min(patch.bounds.width, patch.bounds.height) >= _SMALLEST and patch.mask & ~covered:
            shown[patch] = (patch.mask & ~covered).bit_count()
        covered |= patch.mask

    def merit(patches: tuple[Patch, ...]) -> float:
        sizes = [shown[patch] for patch in patches]
        is_nested = any(one.bounds.holds(other.bounds) for one, other in permutations(patches, 2))
        return 0 if is_nested or 6 * min(sizes) < max(sizes) else min(sizes) ** 2 / max(sizes)

    largest = [patch for patch, _ in shown.most_common(_MOST_COMPARED)]
    for number in range(min(count, len(largest)), 0, -1):
        if merit(best := max(combinations(largest, number), key=merit)):
            return sorted(best, key=lambda patch: (patch.bounds.top, patch.bounds.left))
    return []


def _patches_in(layers: list[Patch]) -> list[Patch]:
    """Layers that are next in order, of one colour, and touching are pieces of one patch."""
    patches: list[Patch] = []
    for layer in layers:
        last = patches[-1] if patches else None
        if last and last.color == layer.color and last.bounds.overlaps(layer.bounds, 1):
            shapes = last.shapes | layer.shapes
            patches[-1] = Patch(
                last.bounds | layer.bounds, last.mask | layer.mask, last.color, shapes
            )
        else:
            patches.append(layer)
    return patches


def _face_of(patch: Patch, layers: list[Patch]) -> int:
    face = patch.mask
    for layer in layers:
        if layer.shapes <= patch.shapes:
            break
        if not patch.bounds.holds(layer.bounds, 3) and face & ~layer.mask:
            face &= ~layer.mask
    return face


@functools.lru_cache(maxsize=512)
def _mask_of(figure: PlainFigure) -> int:
    corners, mask = corners_of(figure), 0
    top, bottom = min(figure.points[1::2]), max(figure.points[1::2])
    for row in range(max(top // _SPACING, 0), min(bottom // _SPACING + 1, _POINTS)):
        for start, end in spans_of(corners, 0, row * _SPACING):
            first, last = (min(max(math.ceil(x / _SPACING), 0), _POINTS - 1) for x in (start, end))
            mask |= (1 << last) - (1 << first) << row * _POINTS
    return mask
