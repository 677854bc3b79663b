"""Part 3: Dropping a ball"""

from lab_values import hit
from pytest import mark

from objectdraw.testing import expect


@mark.points(1)
def test_close_hits(close_calls):
    """A ball near either side of the box is in, whichever way the box is going."""
    expect(close_calls(-3)).to_say(hit)
