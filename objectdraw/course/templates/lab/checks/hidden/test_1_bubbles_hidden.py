"""Bubbles"""

import pytest

from objectdraw.testing import expect


@pytest.mark.points(2)
def test_disappears(press, bubble):
    """The bubble disappears after it has left the window."""
    expect(bubble).to_vanish(for_good=True)
    expect(bubble).to_leave(press.run.window)
