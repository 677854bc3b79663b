"""The runs that the checks share. Times are in milliseconds."""

import pytest
from aiming import CENTRE, CLEAR, Aim
from roles import ball, box, court, height_line

from objectdraw.testing import Game

# A slip in one file should not cost the marks for the others. A ball needs somewhere to fall.
STAND_INS = {
    "ball": "class Ball(Idle): pass",
    "box": "class Box(Idle): get_y = getY = lambda self: 2000",
}
shared = pytest.fixture(scope="session")


@shared
def game(submission):
    game = Game(submission / "events.py", box, ball, stand_ins=STAND_INS, cpu_seconds=2.5)
    # Words that are out of sight from the start are charged for once, in Part 1.
    game.anywhere = not (game.window.holds(game[court]) and game.start.texts)
    return game


@shared
def idle(game):
    """The box by itself, going to and fro."""
    with game.play() as run:
        run.until(lambda: len(run[box].path.turns) > 2, within=120_000)
    return run


@shared
def press(game):
    """A press at whichever height makes a ball, so that a wrong drop zone costs only once."""
    with game.play() as run:
        for depth in (game[height_line].top - game[court].top) / 3, 4, 250:
            press = run.click((game[court].center_x, game[court].top + depth))
            if press.made(ball):
                run.until(ball.stops(within=court), within=30_000)
                return press
    raise run.missing(ball)


@shared
def aim(game, press):
    return Aim(game, press)


@shared
def a_hit(aim):
    return aim.drop(CENTRE)[0]


@shared
def a_miss(aim):
    return aim.drop(CLEAR)[0]


@shared
def aim_if_able(request):
    """A hit and a miss. If the box cannot be aimed at, other checks say why."""
    try:
        return request.getfixturevalue("a_hit"), request.getfixturevalue("a_miss")
    except AssertionError:
        return ()
