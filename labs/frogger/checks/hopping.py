"""Steering the frog."""

from lab_values import longest_wait, ouch
from roles import MIDDLES, car, frog

UP, DOWN, LEFT, RIGHT = (0, -80), (0, 80), (-80, 0), (80, 0)


def walk(game, *offsets):
    """Hop in a new game. A hop that ends with the frog hit is left out, unless all do."""
    with game.play() as run:
        clicks = [run.steer(frog, offset) for offset in offsets]
    return [click for click in clicks if not click.settled.says(ouch)] or clicks


def hop_into(run, upwards, lane):
    for _ in MIDDLES:
        if run.now[frog].top > MIDDLES[lane]:
            run.steer(frog, upwards)


def get_hit(run, upwards, lane):
    """Hop into a lane, and give the moment at which a car touches the frog."""
    hop_into(run, upwards, lane)
    hit = run.wait_for(car.touches(run.now[frog]))
    run.wait(longest_wait)
    return hit
