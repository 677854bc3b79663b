"""Part 3: The traffic"""

import pytest


@pytest.mark.points(2)
def test_cleared_away(traffic):
    """A car that has left is taken off the canvas, and its run ends."""
    for _, car in traffic.each_car():
        distance = car.path.speed * (traffic.run.end - car.bounds.time) / 1000
        assert car.path.vanished is not None or distance < traffic.window.width + 300, (
            f"Long after it set out, a car is still on the canvas, at x = {car.path.end.left:g}."
        )
    running, made = traffic.running, len(traffic.cars)
    gone = sum(car.path.vanished is not None for car in traffic.cars)
    assert running <= made - gone / 2, f"{gone} of {made} cars have gone, but {running} still run."
