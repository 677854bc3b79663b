"""Part 1: The road"""

import pytest
from lab_values import lane_height, road_top, width


@pytest.mark.points(2)
def test_window(launch, submission):
    """The window is the right size."""
    window = launch(submission / "frogger.py").watch(0).canvas
    height = road_top + 6 * lane_height
    assert (window.width, window.height) == (width, height), (
        f"The window should be {width} by {height}. Yours is {window.width:g} by {window.height:g}."
    )
