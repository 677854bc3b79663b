"""Part 3: The traffic"""

from lab_values import delay, longest_wait, shortest_wait, steps
from pytest import mark
from roles import BACKWARDS, MIDDLES, WINDOW

from objectdraw import ActiveObject
from objectdraw.testing import each_of, expect


@mark.points(4)
def test_lanes(game, lanes):
    """Cars drive along the middle of each lane. Lanes and cars are active objects."""
    expect(game).to_run_cleanly("never-started")
    for lane, cars in each_of(lanes, "lanes"):
        expect(cars, f"It belongs to lane {lane + 1}.").to_be_at(y=MIDDLES[lane])
    for name in "Lane", "Car":
        expect(game).to_define(name, ActiveObject)


@mark.points(4)
def test_speeds(lanes):
    """Each lane has its own speed and direction, and a car faces the way it goes."""
    for lane, cars in each_of(lanes, "lanes"):
        way = "left" if steps[lane] < 0 else "right"
        each_car = expect(cars[:3], f"In lane {lane + 1} the step is {steps[lane]}.")
        each_car.to_move(way, speed=1000 * abs(steps[lane]) / delay)
        each_car.not_to_show(BACKWARDS[way])


@mark.points(4)
def test_waits(game, lanes):
    """A lane goes on sending cars, from {{shortest_wait}} to {{longest_wait}} ms apart."""
    expect(game).to_run_cleanly("seconds")
    for _, cars in each_of(lanes, "lanes"):
        expect(cars).to_keep_coming(shortest_wait, longest_wait)


@mark.points(3)
def test_random(lanes):
    """Each wait is chosen afresh, at random."""
    for _, cars in each_of(lanes, "lanes"):
        expect(cars, "Pick a new random number each time round the loop.").to_come_at_random()


@mark.points(3)
def test_crosses(game, lanes):
    """A car starts just outside the window, and drives until it is wholly out again."""
    # A window of the wrong size is one mistake, so a car may go by either size.
    for _, cars in each_of(lanes, "lanes"):
        expect(cars).to_cross(WINDOW & game.window)
