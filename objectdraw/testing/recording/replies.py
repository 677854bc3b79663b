"""Reading the recorder's replies. They come from the program's own process, so none is trusted."""

from __future__ import annotations

import contextlib
from typing import Any

from objectdraw.testing.errors import ProgramError
from objectdraw.testing.recording.view import Glide, Look, Moves, Step
from objectdraw.testing.toolkit.tracks import Tracker

_LARGEST_NUMBER = 1e13
_NONSENSE = "The program's account of its window makes no sense."


def read_reply(reply: Any, tracker: Tracker, after_action: bool) -> tuple[float, float]:
    """Add a reply to what has been tracked, and give its start and end."""
    try:
        whole, *steps = map(read_step, _listed(reply["steps"], list))
        (end,) = _numbers([reply["end"]])
        times = [time for each in (whole, *steps) for time in each.span()] + [end]
        if isinstance(whole, Glide) or not whole.surround or whole.slides or times != sorted(times):
            raise ValueError
        tracker.catch_up(whole, after_action)
        for step in steps:
            tracker.glide(step) if isinstance(step, Glide) else tracker.follow(step)
    except (TypeError, ValueError, LookupError):
        raise ProgramError(_NONSENSE) from None
    return whole.time, end


def read_stripes(reply: Any, count: int) -> list[tuple[float, ...]]:
    with contextlib.suppress(TypeError, ValueError):
        colors = [tuple(_numbers(row)) for row in _listed(reply, list)]
        if [len(color) for color in colors] == [3] * count:
            return colors
    raise ProgramError(_NONSENSE)


def read_step(parts: list[Any]) -> Step | Glide:
    if len(parts) == 1:
        return Glide(dict(map(_read_moves, _listed(parts[0], list))))
    time, slides, gone, rows, raised, surround = parts
    _numbers([time, *_listed(slides + gone + raised, int)])
    drawn = {}
    for number, kind, filled, color, text, picture, *edges in _listed(rows, list):
        _listed([kind, color, text, picture], str)
        _, left, top, right, bottom = _numbers(_listed([number, *edges], int))
        if right < left or bottom < top:
            raise ValueError
        drawn[number] = Look(kind, filled is True, color, text, picture), (left, top, right, bottom)
    if surround is not None:
        width, height, background, labels = _listed(surround, object)
        _numbers([width, height])
        _listed([background, *_listed(labels, str)], str)
    return Step(time, slides, gone, drawn, raised, surround)


def _read_moves(row: list[Any]) -> tuple[int, Moves]:
    number, *rest = _numbers(row)
    times, across, down = rest[::3], _listed(rest[1::3], int), _listed(rest[2::3], int)
    if len(rest) % 3 or times != sorted(times):
        raise ValueError
    return _listed([number], int)[0], Moves(times, across, down)


def _listed(values: object, kind: type) -> list[Any]:
    if not isinstance(values, list):
        raise TypeError
    for value in values:
        if not isinstance(value, kind):
            raise TypeError
    return values


def _numbers(values: list[Any]) -> list[float]:
    for value in values:
        if not -_LARGEST_NUMBER < value < _LARGEST_NUMBER:  # Anything but a number raises here.
            raise ValueError
    return values
