"""Random numbers, as the textbook makes them. They use `random`, which `launch` seeds."""

from __future__ import annotations

import random

from objectdraw.coaching.arguments import number, whole_number
from objectdraw.coaching.twins import BothSpellings


class RandomIntGenerator(BothSpellings):
    """Whole numbers from low to high, both included: RandomIntGenerator(1, 6) is a die."""

    def __init__(self, low: int, high: int) -> None:
        self._low = whole_number(low, "RandomIntGenerator", "low")
        self._high = whole_number(high, "RandomIntGenerator", "high")
        if self._low > self._high:
            raise ValueError(
                f"RandomIntGenerator() needs the smaller bound first: "
                f"RandomIntGenerator({high}, {low})."
            )

    def next_value(self) -> int:
        return random.randint(self._low, self._high)


class RandomDoubleGenerator(BothSpellings):
    """Numbers with fractions, anywhere between two bounds."""

    def __init__(self, low: float, high: float) -> None:
        self._low = number(low, "RandomDoubleGenerator", "low")
        self._high = number(high, "RandomDoubleGenerator", "high")

    def next_value(self) -> float:
        return random.uniform(self._low, self._high)
