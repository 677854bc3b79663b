"""Bubbles"""

import pytest
from pytest import approx


@pytest.mark.points(3)
def test_centred(bubble):
    """A press makes a bubble that is centred on the pointer."""
    start = bubble.bounds
    assert (start.center_x, start.center_y) == approx((200, 300), abs=2), (
        f"The press was at (200, 300), but the bubble's centre is at ({start.center_x:g}, "
        f"{start.center_y:g}). An oval's position is the top left of its box."
    )


@pytest.mark.points(3)
def test_rises(bubble):
    """The bubble rises 1 pixel every 10 ms."""
    path = bubble.path
    assert path.moved, "The bubble does not move. Does its __init__ end with self.start()?"
    across, down = path.velocity
    assert down < 0, "The bubble should go up. On a canvas, y grows downwards."
    assert -down == approx(100, abs=2), (
        f"In a second it should rise 100 pixels. Yours rose {-down:.0f}."
    )
    assert across == approx(0, abs=2), "The bubble should go straight up. Yours drifts sideways."
