"""Judging a program that uses chance."""

from __future__ import annotations

import math
import os
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from objectdraw.testing.driver import launching
from objectdraw.testing.driver.app import App

Result = TypeVar("Result")

_LONGEST_CYCLE = 50


def each_seed(
    check: Callable[[App], Result],
    program: Callable[[], object] | str | os.PathLike[str],
    seeds: int = 5,
    **options: Any,
) -> list[Result]:
    """Launch with the seeds 0, 1, 2 and so on, and give what `check` makes of each app."""
    results = []
    for seed in range(seeds):
        with launching.launch(program, seed=seed, **options) as app:
            try:
                results.append(check(app))
            except AssertionError as error:
                if str(error):
                    error.args = (f"{error}\n(This was try {seed + 1}, with seed={seed}.)",)
                raise
    return results


def repeats(numbers: Sequence[float]) -> bool:
    """Are they all alike, or do they go round a cycle at least twice? Within 2% counts as alike."""
    periods = range(1, min(len(numbers) // 2, _LONGEST_CYCLE) + 1)
    pairings = (zip(numbers, numbers[period:], strict=False) for period in periods)
    return any(all(math.isclose(*pair, rel_tol=0.02) for pair in pairs) for pairs in pairings)
