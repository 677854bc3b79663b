"""The runs that the checks share. Times are in milliseconds."""

import pytest
from hopping import DOWN, LEFT, RIGHT, UP, get_hit, hop, hop_into, walk
from lab_values import delay, longest_wait, steps
from roles import MIDDLES, ROAD, car, frog

from objectdraw.testing import Game

# A slip that would hide the rest of the work is run past, and costs only its own checks.
STAND_INS = {name.lower(): f"class {name}(Idle): pass" for name in ("Frog", "Lane", "Car")}
SLIPS = ["Lane", "Car", "misspelled-handler", "seconds"]
shared = pytest.fixture(scope="session")


@shared
def game(submission):
    return Game(submission / "frogger.py", frog, car, stand_ins=STAND_INS, mend=SLIPS)


@shared
def traffic(game):
    with game.play() as run:
        run.wait(30_000)
    return run


@shared
def lanes(traffic):
    """Each lane's cars. If the speeds are right they tell the lanes apart, wherever they are."""
    cars = [each for each in traffic.require(car) if each.path.moved]
    speeds = [pytest.approx(1000 * step / delay, rel=0.04) for step in steps]
    by_speed = [[each for each in cars if each.path.mean_velocity[0] == x] for x in speeds]
    by_place = [[each for each in cars if row_of(each) == lane] for lane in range(4)]
    return dict(enumerate(by_speed if all(by_speed) else by_place))


def row_of(each):
    return min(range(4), key=lambda lane: abs(each.start.center_y - 1 - MIDDLES[lane]))


@shared
def upwards(game):
    """A click that takes the frog up, even if it mixes up its directions."""
    for offset in UP, DOWN, LEFT, RIGHT:
        if walk(game, offset)[0].settled[frog].top < game[frog].top - 10:
            return offset
    raise AssertionError("This could not be checked, as no click makes the frog hop up.")


@shared
def rows(traffic):
    """The lanes that have cars in them. Given a choice, the first two go different ways."""
    busy = {row_of(each) for each in traffic.require(car) if each.path.moved}
    return sorted(busy, key=[2, 1, 0, 3].index) or [2]


@shared
def stopped(game, upwards, rows):
    """A hit, and then clicks on the road and above it."""
    with game.play() as run:
        hit = get_hit(run, upwards, rows[0])
        for offset in (200, 0), (0, -ROAD.bottom), (0, ROAD.bottom - 5 - hit[frog].center_y):
            hop(run, offset)
    return hit


@shared
def revived(game, upwards, rows):
    """A hit from the other side, a click below the road, and a second hit."""
    with game.play() as run:
        hit = get_hit(run, upwards, rows[:2][-1])
        run.click((70, ROAD.bottom + 5))
        run.wait(1200)
        hop(run, upwards)
        hop_into(run, upwards, max(rows))
        run.wait(2 * longest_wait)
    return hit
