"""Part 3: The traffic"""

from pytest import mark
from roles import car

from objectdraw.testing import each_of, expect


@mark.points(2)
def test_cleared_away(traffic, lanes):
    """A car that has left is taken off the canvas, and its run ends."""
    expect(traffic).to_end_when_gone(car)
    for _, cars in each_of(lanes, "lanes"):
        expect(cars[:3]).to_vanish(for_good=True)
