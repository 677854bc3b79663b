"""Part 3: Dropping a ball"""

import pytest
from verdicts import expect_hit


@pytest.mark.points(1)
def test_close_hits(aiming):
    """A ball near either side of the box is in, whichever way the box is going."""
    for drop in aiming.play_both_sides(aiming.inside):
        expect_hit(aiming, drop)
