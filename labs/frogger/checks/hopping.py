"""Steering the frog."""

from lab_values import longest_wait, ouch
from roles import MIDDLES, car, frog

UP, DOWN, LEFT, RIGHT = (0, -80), (0, 80), (-80, 0), (80, 0)


def hop(run, offset):
    """Click at some distance from the frog, and let it land."""
    click = run.click(run.now[frog].shifted(*offset))
    run.rest(frog)
    return click


def walk(game, *offsets):
    """Hop in a new game. A hop in which the frog is hit is left out, and so are those after it."""
    with game.play() as run:
        first, *others = [hop(run, offset) for offset in offsets]
    return [first] + [each for each in others if not each.settled.says(ouch)]


def way_of(click):
    return click.before[frog].way_to(click.point)


def hop_into(run, upwards, lane):
    for _ in MIDDLES:
        if run.now[frog].top > MIDDLES[lane]:
            hop(run, upwards)


def get_hit(run, upwards, lane):
    """Hop into a lane, and give the moment at which a car touches the frog."""
    hop_into(run, upwards, lane)
    hit = run.wait_for(car.touches(run.now[frog]))
    run.wait(longest_wait)
    return hit
