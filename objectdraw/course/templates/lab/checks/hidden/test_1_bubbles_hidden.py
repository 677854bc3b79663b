"""Bubbles"""

import pytest


@pytest.mark.points(2)
def test_disappears(bubble):
    """The bubble disappears after it has left the window."""
    path = bubble.path
    assert path.vanished is not None, "Long after the press, the bubble is still on the canvas."
    assert path.end.bottom <= path.step + 1, (
        f"The bubble disappears too soon, while its bottom is at y = {path.end.bottom:g}."
    )
