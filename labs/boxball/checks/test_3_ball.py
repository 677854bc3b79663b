"""Part 3: Dropping a ball"""

import contextlib
import re

import pytest
from aiming import LATEST_VERDICT, require_ball
from game import GLANCE, Click, is_second_box, require_working, showing
from pytest import approx
from values import BALL_DELAY, BALL_STEP, BOX_IN_BALLS, CELEBRATION, HIT, MISS
from verdicts import expect_hit, expect_no_hit

from objectdraw import ActiveObject

TOO_FAST = "The ball is gone almost at once. Remember that pause counts in milliseconds."


def press_at(game, trial, *points, action="click"):
    """Each press waits for the last ball to have had its turn."""
    gap = trial.ball.path.legs[0].end.time - trial.run.start + CELEBRATION + LATEST_VERDICT
    clicks = [Click(GLANCE + number * gap, x, y) for number, (x, y) in enumerate(points)]
    return game.play(clicks, gap if trial.has_ended else 50, action)


def expect_no_ball(drop, trial, where):
    ball = drop.ball
    assert not (ball and (ball.looks_like(trial.ball) or ball.path.velocity[1] > 0)), (
        f"A press at ({drop.click.x:g}, {drop.click.y:g}) is {where}, but it made a ball."
    )


@pytest.mark.points(1)
def test_ball_is_active(game, request):
    """Ball is an active object, and runs without an error."""
    require_working(game.errors, "Ball")
    with game.launch() as app:
        assert issubclass(app.find("Ball"), ActiveObject), "Ball should extend ActiveObject."
    drops = [request.getfixturevalue("trial")]
    require_working(drops[0].errors, "Ball")
    with contextlib.suppress(AssertionError):  # If the box cannot be aimed at, others say why.
        drops.append(request.getfixturevalue("aiming").miss)
        drops.append(request.getfixturevalue("aiming").hit)
    for drop in drops:
        require_working(drop.errors, "Ball")
        assert not drop.has_ended, "The game ended itself. It should go on after a ball has landed."
        for hint in drop.hints:  # One that breaks every shape of a kind.
            is_of_shapes = re.search(r"(Oval|Rect|Line|Text)'s", hint)
            assert not (hint.kind == "replaced-method" and is_of_shapes), str(hint)


@pytest.mark.points(1)
def test_press_makes_ball(game, trial):
    """Pressing the mouse above the line makes a ball."""
    court, box = game.court, game.found_box
    points = [(court.center_x, court.top + share * game.drop_height) for share in (0.5, 0.2, 0.9)]
    for drop in press_at(game, trial, *points, action="press"):
        require_ball(game, drop)
        for thing in drop.run.appeared:
            assert not (box and is_second_box(thing, box)), (
                "A press made a second box. Make one Box, in begin, and pass it to every ball."
            )


@pytest.mark.points(2)
def test_ball_is_centred(game, trial):
    """The ball is centred on the press."""
    ball, (_, x, y) = trial.ball.bounds, trial.click
    if ball.top > game.court.center_y:  # It fell without pausing.
        require_working(trial.errors, "Ball")
    head_start = min(trial.ball.path.step, 5)  # It may have moved before its first pause.
    assert abs(ball.center_x - x) <= 1.5 and abs(ball.center_y - y) <= head_start + 1.5, (
        f"The press was at ({x}, {y}), but the ball is first seen with its centre at "
        f"({ball.center_x:.0f}, {ball.center_y:.0f}). An oval's position is its top left."
    )


@pytest.mark.points(1)
def test_ball_size(game, trial):
    """The box is three balls wide."""
    ball, box = trial.ball.bounds, game.box.bounds
    assert box.width == approx(BOX_IN_BALLS * ball.width, abs=3), (
        f"A ball is {ball.width:g} wide, so the box should be {BOX_IN_BALLS * ball.width:g}. "
        f"Yours is {box.width:g}."
    )


@pytest.mark.points(2)
def test_only_above_line(game, trial):
    """A press below the line makes no ball."""
    court = game.court
    lowest = max((game.line or court).top, game.proper_line)
    heights = (lowest + 4, max(lowest, court.center_y) + 20, court.bottom - 10)
    for drop in press_at(game, trial, *((court.center_x, y) for y in heights)):
        expect_no_ball(drop, trial, "below the line")


@pytest.mark.points(1)
def test_only_in_court(game, trial):
    """A press outside the court makes no ball, and one in either top corner does."""
    court, y = game.court, trial.click.y
    outside = [(court.left - 4, y), (court.right + 4, y), (court.center_x, court.top - 4)]
    reachable = [(x, y) for x, y in outside if 0 <= x < game.window.width and y >= 0]
    corners = [(court.left + 20, y), (court.right - 20, y)]
    *beyond, left, right = press_at(game, trial, *reachable, *corners)
    for drop in beyond:
        expect_no_ball(drop, trial, "outside the court")
    require_ball(game, left)
    require_ball(game, right)


@pytest.mark.points(2)
def test_ball_falls(trial):
    """The ball falls straight down, 2 pixels every 10 ms."""
    fall, proper = trial.ball.path.legs[0], 1000 * BALL_STEP / BALL_DELAY
    if fall.velocity[1] != approx(proper, rel=0.04) or fall.end.top < fall.start.top + 100:
        require_working(trial.errors, "Ball")
    advice = "\n".join(trial.hints) or "Its run should move it and pause, over and over."
    assert fall.moved, f"The ball does not move. {advice}"
    assert fall.velocity[1] >= 0, "The ball goes up. On a canvas, y grows downwards."
    assert fall.extent.width <= fall.start.width + 1, "The ball drifts sideways as it falls."
    assert fall.speed < 100 * proper, TOO_FAST
    assert fall.speed == approx(proper, rel=0.04), (
        f"In a second the ball should fall {proper:g} pixels. Yours falls {fall.speed:.0f}."
    )


@pytest.mark.points(2)
def test_ball_vanishes(game, aiming):
    """The ball vanishes once the box would hide it, whether it goes in or not."""
    assert aiming.landing > 2 * BALL_DELAY, TOO_FAST
    for drop in (aiming.miss, aiming.hit):
        path = drop.ball.path
        ball, slack = path.legs[0].end, path.step + 1
        box = game.box_in(drop.run).path.at(ball.time)
        floor = max(box.bottom, game.court.bottom)
        assert ball.top >= box.top - 2 * slack, (
            f"The ball should fall until its top is below the box's, y = {box.top:g}. "
            f"Yours got only as far as y = {ball.top:g}."
        )
        assert ball.bottom <= floor + slack, (
            f"The ball falls through the floor, which is at y = {floor:g}. "
            "It should stop as soon as its top is below the top of the box."
        )
        left_behind = path.at(drop.run.end)
        assert path.vanished is not None or not game.window.overlaps(left_behind), (
            "After it has landed, the ball stays on the screen. It should disappear."
        )


@pytest.mark.points(2)
def test_hit(game, aiming):
    """A ball that falls wholly inside the box gets "You got it!"."""
    drop = aiming.hit
    for span in game.said(drop, HIT):
        assert span.start > drop.run.start, f"The message says {HIT!r} before the ball has landed."
    expect_hit(aiming, drop)


@pytest.mark.points(2)
def test_one_second_later(game, aiming):
    """A second after a hit, the message changes to "Try again!"."""
    drop = aiming.hit
    run, hits, misses = drop.run, game.said(drop, HIT), game.said(drop, MISS)
    # Wrong words for a hit are counted elsewhere, so any new message will do.
    changes = [time for time in run.text_changes if time >= run.start + aiming.landing]
    shown = hits[0].start if hits else min(changes, default=run.end)
    require_working(drop.errors, "Ball")
    assert (hits or changes) and not any(span.start <= shown < span.end for span in misses), (
        f"After a hit the message should say {HIT!r} for a second. It says {showing(run, shown)}."
    )
    miss = next((span for span in misses if span.start > shown), None)
    assert miss, (
        f"{CELEBRATION} ms after a hit the message should change to {MISS!r}. "
        f"After {run.end - shown:.0f} ms it says {showing(run, run.end)}."
    )
    assert not any(span.end > miss.start for span in hits), (
        f"{MISS!r} should take the place of {HIT!r}, but the window says "
        f"{showing(run, miss.start)}. Change the one Text with set_text, instead of making more."
    )
    assert miss.start - shown == approx(CELEBRATION, abs=50), (
        f"{HIT!r} should stay for {CELEBRATION} ms, but it changed after {miss.start - shown:g}. "
        "Remember that pause counts in milliseconds."
    )


@pytest.mark.points(2)
def test_miss(game, aiming):
    """A ball that misses gets "Try again!"."""
    drop = aiming.miss
    expect_no_hit(aiming, drop)
    ball = drop.ball.path.at(drop.run.start + aiming.settled)
    is_said = any(span.start <= ball.time < span.end for span in game.said(drop, MISS))
    if not is_said:
        require_working(drop.errors, "Ball")
    assert is_said, (
        f"Within {LATEST_VERDICT} ms of a miss the message should say {MISS!r}. "
        f"It says {showing(drop.run, ball.time)}."
    )


@pytest.mark.points(2)
def test_near_miss(aiming):
    """A ball that sticks out over an edge of the box is not in."""
    for drop in aiming.play_both_sides(aiming.sticking_out):
        expect_no_hit(aiming, drop)


@pytest.mark.points(2)
def test_four_balls(game, trial):
    """Four quick presses give four balls falling at once."""
    court = game.court
    with game.launch() as app:
        for fifths in (1, 2, 3, 4):
            app.advance(60)
            app.click(court.left + court.width * fifths / 5, trial.click.y)
        moving = app.watch(100, anywhere=game.anywhere).moving
        balls = [
            thing
            for thing in moving
            if thing.path.velocity[1] > 0 and any(map(trial.ball.looks_like, thing.bodies))
        ]
        assert len(balls) >= 4, f"There should be 4 balls falling at once, not {len(balls)}."


@pytest.mark.points(1)
def test_ball_constants(expect_named_motion):
    """The ball's step and delay are named constants."""
    expect_named_motion("Ball")
