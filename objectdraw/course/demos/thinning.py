"""Making a demo short. A simpler one is kept only if it plays the same game."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Callable

from objectdraw.course.demos.capture import DemoCall

Calls = list[DemoCall]

_GAPS = (1_000_000, 400, 100, 30)  # Milliseconds between the moves that are kept, sparsest first.
_PAIRS = {("press", "release"): "click", ("key_down", "key_up"): "key"}
_TREMBLE = 4  # As in Input: a hand that moves less than this is still clicking.


def thinned(calls: Calls, outcome_of: Callable[[Calls], object]) -> Calls:
    choices: list[list[Callable[[Calls], Calls]]] = [  # From each list, the first that works.
        [_without_hovering, *(functools.partial(_sparser, "move", gap) for gap in _GAPS)],
        [functools.partial(_sparser, "drag", gap) for gap in _GAPS],
        [_without_trembling],
        [functools.partial(_paired, is_at_start=each) for each in (True, False)],
        [_without_half_typed],
    ]
    outcome = outcome_of(calls)
    for ways in choices:
        simpler = (way(calls) for way in ways)
        calls = next((it for it in simpler if it == calls or outcome_of(it) == outcome), calls)
    return calls


def _without_hovering(calls: Calls) -> Calls:
    return [call for call in calls if call.method != "move"]


def _sparser(method: str, gap: int, calls: Calls) -> Calls:
    """Where the pointer ends up, or rests for that long, is always kept."""
    kept: Calls = []
    for call, following in itertools.zip_longest(calls, calls[1:]):
        is_passing = call.method == method and following and following.method == method
        if not is_passing or following.time - (kept[-1].time if kept else 0) > gap:
            kept.append(call)
    return kept


def _without_trembling(calls: Calls) -> Calls:
    kept: Calls = []
    for call in calls:
        is_first_drag = call.method == "drag" and kept and kept[-1].method == "press"
        if not (is_first_drag and _is_near(call, kept[-1])):
            kept.append(call)
    return kept


def _paired(calls: Calls, is_at_start: bool) -> Calls:
    """A press and its release become one click, and likewise for a key."""
    kept: Calls = []
    for call in calls:
        method = _PAIRS.get((kept[-1].method, call.method)) if kept else None
        if method and (
            _is_near(call, kept[-1]) if method == "click" else call.arguments == kept[-1].arguments
        ):
            kept[-1] = (kept[-1] if is_at_start else call)._replace(method=method)
        else:
            kept.append(call)
    return kept


def _without_half_typed(calls: Calls) -> Calls:
    def field(call: DemoCall | None) -> str:
        return call.arguments.rpartition("into=")[2] if call and call.method == "type" else ""

    pairs = itertools.zip_longest(calls, calls[1:])
    return [
        call
        for call, following in pairs
        if not field(call) or field(call) != field(following) or r"\n" in call.arguments
    ]


def _is_near(one: DemoCall, other: DemoCall) -> bool:
    pairs = zip(one.arguments.split(","), other.arguments.split(","), strict=True)
    return all(abs(float(ours) - float(theirs)) < _TREMBLE for ours, theirs in pairs)
