"""Part 4: Getting hit"""

import pytest
from lab_values import ouch


@pytest.mark.points(2)
def test_traffic_goes_on(traffic, stopped):
    """The traffic drives on after a hit."""
    car = next(iter(stopped.halted), None)
    assert not car, f"A car that touches the frog should drive on. One stopped at {car.center}."
    has_new_car = any(car.bounds.time > stopped.first_touch().time for car in stopped.cars)
    assert has_new_car or len(traffic.cars) <= 8, "After the frog was hit, no new car came."


@pytest.mark.points(3)
def test_second_life(revived):
    """A revived frog can hop, and be hit again."""
    revived.first_touch()
    second, start, frog = revived.second, revived.revival.after, revived.second.frog
    assert second.said or frog != start, f"The revived frog does not hop from {frog.center}."
    for car in second.touches if revived.said else []:
        assert second.said, f"A car at {car.center} hits the revived frog, but no {ouch!r} shows."
