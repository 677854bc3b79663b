"""The runs that the checks share. Times are in milliseconds."""

from lab_values import celebration
from pytest import fixture
from roles import ball, box, court, lands

from objectdraw.testing import Game, expect

shared = fixture(scope="session")
# A slip in one file should not cost the marks for the others. A ball needs somewhere to fall.
STAND_INS = {
    "ball": "class Ball(Idle): pass",
    "box": "class Box(Idle): get_y = getY = lambda self: 2000",
}


@shared
def game(submission):
    game = Game(submission / "events.py", box, ball, stand_ins=STAND_INS)
    # Words that are out of sight from the start are charged for once, in Part 1.
    game.anywhere = not (game.window.holds(game[court]) and game.start.texts)
    return game


@shared
def walls(game):
    return game[court]


@shared
def idle(game):
    """The box by itself, going to and fro."""
    return game.watch(120_000, until=box.turns(), times=3)


@shared
def press(game, walls):
    """A press at whichever height makes a ball, so that a wrong drop zone costs only once."""
    with game.play() as run:
        for depth in 30, 4, 250:
            press = run.click((walls.center_x, walls.top + depth))
            if press.made(ball):
                break
        run.require(ball)
        run.until(lands, 30_000)
    return press


@shared
def drop(game, walls, press):
    """A function that aims balls at the box, and gives the moments from which they are judged."""
    expect(game).to_run_cleanly("Box")
    landing = press.run.whenever(lands)[0]
    fall = landing.time - press.time
    turn = fall + celebration + 300
    # A ball that sinks into the box may be judged at any time on the way.
    sinking = landing.time_since(ball, top=landing[box].top)

    def drop(*overhangs, side="right", wait=0, gap=turn):
        """An overhang is how far a ball sticks out of the box. If it is negative, it is in."""
        with game.play(foresight=3 * fall + 5000) as run:
            for overhang in overhangs:
                run.wait(wait)
                sweep = run.foresee(box, fall - sinking, fall + 40, within=walls)
                place = sweep.line_up(press[ball], side, overhang, walls)
                run.click(press.point.shifted(place.left - press[ball].left, 0))
                wait = gap
            run.wait(turn)
        return [x.after(-sinking).about(box) for x in run.whenever(lands, times=len(overhangs))]

    return drop


@shared
def a_hit(drop):
    return drop(-99)[0]


@shared
def a_miss(drop):
    return drop(60)[0]


@shared
def close_calls(drop, idle):
    """A function that drops a ball at each side of the box, as it goes each way."""
    waits = [0, 4000] if idle[box].path.turns else [0]
    return lambda by: [drop(by, side=x, wait=t)[0] for x in ("left", "right") for t in waits]
