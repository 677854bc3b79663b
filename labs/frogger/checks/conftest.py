"""The runs that the checks share. Times are in milliseconds."""

from hopping import DOWN, LEFT, RIGHT, UP, get_hit, hop_into, walk
from lab_values import delay, steps
from pytest import fixture
from roles import MIDDLES, ROAD, car, frog

from objectdraw.testing import Game

shared = fixture(scope="session")


@shared
def game(submission):
    """A slip that would hide the rest of the work is run past, and costs only its own checks."""
    slips = ["Lane", "Car", "misspelled-handler", "seconds"]
    return Game(submission / "frogger.py", frog, car, stand_ins=["Frog", "Lane", "Car"], mend=slips)


@shared
def traffic(game):
    return game.watch(30_000)


@shared
def lanes(traffic):
    """Each lane's cars. If the speeds are right they tell the lanes apart, wherever they are."""
    by_speed = traffic.sort(car, velocities=[1000 * step / delay for step in steps])
    return by_speed if all(by_speed) else traffic.sort(car, heights=MIDDLES)


@shared
def rows(traffic):
    """The lanes that have cars in them. Given a choice, the first two go different ways."""
    busy = traffic.sort(car, heights=MIDDLES)
    return [lane for lane in (2, 1, 0, 3) if busy[lane]]


@shared
def upwards(game):
    """A click that takes the frog up, even if it mixes up its directions."""
    return min(UP, DOWN, LEFT, RIGHT, key=lambda offset: walk(game, offset)[0].settled[frog].top)


@shared
def stopped(game, upwards, rows):
    """A hit, and then clicks on the road and above it."""
    with game.play() as run:
        hit = get_hit(run, upwards, rows[0])
        for y in 0, ROAD.bottom - 5:
            run.click((470, y))
        run.wait(700)
    return hit


@shared
def revived(game, upwards, rows):
    """A hit from the other side, a click below the road, and a second hit."""
    with game.play() as run:
        hit = get_hit(run, upwards, rows[:2][-1])
        run.click((70, ROAD.bottom + 5))
        run.wait(1200)
        run.steer(frog, (80, -40))  # Sideways, where no car comes, by a click on the road.
        hop_into(run, upwards, max(rows))
        run.wait(8000)
    return hit
