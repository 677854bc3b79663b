"""Part 3: The traffic"""

from itertools import pairwise

import pytest
from game import ROAD, slack
from lab_values import delay, lane_height, longest_wait, shortest_wait, steps
from traffic import VELOCITIES

from objectdraw.testing import Bounds, repeats


@pytest.mark.points(4)
def test_lanes(game, traffic):
    """Cars drive along the middle of each lane. Lanes and cars are active objects."""
    assert not (slip := game.slips.get("never-started")) and game.unmended, slip
    seen = [(n, car) for n, car in traffic.each_car() if car.path.reaches(traffic.window, -10)]
    for lane in range(4):
        expected = Bounds(0, -18, ROAD.right, 18).shifted(0, ROAD.top + (lane + 0.5) * lane_height)
        assert lane in dict(seen) and traffic.run, (
            f"No car drives into sight in lane {lane + 1}, where the step is {steps[lane]}."
            + traffic.run.advice("Is it made? Where do its cars start? When does their loop end?")
        )
        for each in traffic.lanes[lane]:
            for car in (each.path.at(each.bounds.time + 1000), each.path.end):
                is_centred = abs(car.center_y - expected.center_y) < slack(each)
                assert is_centred, (
                    f"A car of lane {lane + 1}, where the step is {steps[lane]}, should have its "
                    f"centre at y = {expected.center_y:g}. Yours has it at y = {car.center_y:g}."
                )
    assert traffic.are_active, "Lane and Car should both extend ActiveObject."


@pytest.mark.points(4)
def test_speeds(traffic):
    """Each lane has its own speed and direction, and a car faces the way it goes."""
    for lane, each in traffic.each_car():
        car, velocity = each.path.between(0, each.bounds.time + 1500), each.path.velocity[0]
        assert velocity == VELOCITIES[lane] and car, (
            f"In lane {lane + 1} a car should step {steps[lane]} pixels every {delay} ms, and go "
            f"{'left' if steps[lane] < 0 else 'right'} at {abs(VELOCITIES[lane].expected):g} "
            f"pixels a second. Yours goes {car.way} at {abs(velocity):.0f}."
        )
        backwards = "car_left.png" if velocity > 0 else "car_right.png"
        is_backwards = each.picture == backwards
        assert not is_backwards, f"A car that goes {car.way} is drawn with {backwards}."


@pytest.mark.points(4)
def test_waits(game, traffic):
    """A lane goes on sending cars, from {{shortest_wait}} to {{longest_wait}} ms apart."""
    assert not (slip := game.slips.get("seconds")) and game.unmended, slip
    for lane in dict(traffic.each_car()):
        for one, other in pairwise(traffic.lanes[lane]):
            wait = other.bounds.time - one.bounds.time
            cars = [each.path.between(0, other.bounds.time + 600) for each in (one, other)]
            assert shortest_wait - delay <= wait <= longest_wait + delay and cars, (
                f"Lane {lane + 1} waited {wait:g} milliseconds between two cars."
            )
        silence = traffic.run.end - traffic.lanes[lane][-1].bounds.time
        assert silence <= longest_wait + delay and traffic.run, (
            f"Lane {lane + 1} sent no car for {silence:.0f} ms. It should loop for ever."
        )


@pytest.mark.points(3)
def test_random(traffic):
    """Each wait is chosen afresh, at random."""
    starts = [[car.bounds.time for car in traffic.lanes[lane]] for lane in dict(traffic.each_car())]
    waits = [[round(later - time) for time, later in pairwise(times)] for times in starts]
    assert any(waits), "This cannot be checked until a lane sends more than one car."
    dull = list(filter(repeats, waits))  # One lane may repeat itself by chance, but not most.
    assert len(dull) <= len(waits) / 2 and traffic.run, (
        f"One lane's waits were {dull[0][:6]}. Pick a new random number each time round the loop."
    )


@pytest.mark.points(3)
def test_crosses(traffic):
    """A car starts just outside the window, and drives until it is wholly out again."""
    for lane, each in traffic.each_car():
        path, back = each.path, "left" if each.path.way == "right" else "right"
        end = max(path.places, key=lambda place: place.left * path.velocity[0])
        for car, way, does in ((path.start, back, "starts at"), (end, path.way, "drives only to")):
            expected, leeway = car.beyond(traffic.window, way), path.step + slack(each)
            is_out = car.way_to(expected) != way or car.distance_to(expected) <= leeway
            assert is_out or car.time > traffic.run.end - 500, (
                f"A car in lane {lane + 1} {does} x = {car.left:g}. It should be wholly outside "
                f"the window on the {way}, at x = {expected.left:g}."
            )
