"""What a replay outlines, in the form that pages/replay.js draws."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from objectdraw.checking.feedback.replays.clips import Clip
from objectdraw.testing import Bounds
from objectdraw.testing.expect.failures import Highlight


def while_in_sight(moment: float | None, marks: Iterable[Highlight]) -> float | None:
    """The moment at which to open. If all that is marked had gone by then, it is when that went."""
    ends = [None if isinstance(where, Bounds) else where.vanished for _, where in marks]
    if moment is None or not ends:
        return moment
    return max(moment if end is None else min(end, moment) for end in ends)


def with_marks(clip: Clip, marks: Iterable[Highlight]) -> Clip:
    """A mark with several places follows its thing."""
    start, end = clip["start"], clip["end"]
    drawn: list[dict[str, Any]] = []
    for name, where in marks:
        if isinstance(where, Bounds):
            row = [clip["moment"], *_row(where)[1:]]
            drawn.append({"label": name, "places": [row], "expected": not name})
        else:
            first = max(start, where.start.time)
            places = where.between(first, max(first, end)).places
            drawn.append({"label": name, "places": list(map(_row, places))})
            drawn[-1] |= {"follows": True, "vanished": where.vanished}
    return clip | {"marks": drawn}


def _row(place: Bounds) -> list[float]:
    return [place.time, place.left, place.top, place.right, place.bottom]
