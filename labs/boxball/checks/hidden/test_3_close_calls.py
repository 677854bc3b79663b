"""Part 3: Dropping a ball"""

import pytest


@pytest.mark.points(1)
def test_close_hits(aiming):
    """A ball near either side of the box is in, whichever way the box is going."""
    aiming.try_edges(overhang=-3)
