"""Bubbles"""

import pytest
from lab_values import delay, step
from pytest import approx

SPEED = 1000 * step / delay


@pytest.mark.points(3)
def test_centred(bubble):
    """A press makes a bubble that is centred on the pointer."""
    start = bubble.bounds
    expected = start.shifted(200 - start.center_x, 300 - start.center_y)  # The replay marks this.
    assert expected.holds(start, slack=step + 1), (
        f"The press was at (200, 300), but the bubble's centre is at ({start.center_x:g}, "
        f"{start.center_y:g}). An oval's position is the top left of its box."
    )


@pytest.mark.points(3)
def test_rises(bubble):
    """The bubble rises {{1000 * step / delay}} pixels a second."""
    path = bubble.path
    assert path.moved, "The bubble does not move. Does its __init__ end with self.start()?"
    across, down = path.velocity
    assert down < 0, "The bubble should go up. On a canvas, y grows downwards."
    assert -down == approx(SPEED, rel=0.02), (
        f"In a second it should rise {SPEED:.0f} pixels. Yours rose {-down:.0f}."
    )
    assert across == approx(0, abs=2), "The bubble should go straight up. Yours drifts sideways."
