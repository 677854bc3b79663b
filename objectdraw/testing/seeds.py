"""Trying a program that uses chance several times over."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import Any, TypeVar

from objectdraw.testing import app as driver

Result = TypeVar("Result")


def each_seed(
    check: Callable[[driver.App], Result],
    program: Callable[[], object] | str | os.PathLike[str],
    seeds: int = 5,
    **options: Any,
) -> list[Result]:
    """Launch with the seeds 0, 1, 2 and so on, and give what `check` makes of each app."""
    results = []
    for seed in range(seeds):
        with driver.launch(program, seed=seed, **options) as app:
            try:
                results.append(check(app))
            except AssertionError as error:
                if str(error):
                    error.args = (f"{error}\n(This was try {seed + 1}, with seed={seed}.)",)
                raise
    return results
