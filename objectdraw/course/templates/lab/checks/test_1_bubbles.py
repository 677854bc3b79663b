"""Bubbles"""

import pytest
from lab_values import delay, step

from objectdraw.testing import expect


@pytest.mark.points(3)
def test_centred(press, bubble):
    """A press makes a bubble that is centred on the pointer."""
    expect(bubble.start).to_be_at(press.point, slack=step + 1)


@pytest.mark.points(3)
def test_rises(bubble):
    """The bubble rises {{1000 * step / delay}} pixels a second."""
    expect(bubble).to_move("up", speed=1000 * step / delay)
