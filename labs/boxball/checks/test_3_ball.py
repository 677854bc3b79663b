"""Part 3: Dropping a ball"""

import contextlib

import pytest
from aiming import GRACE
from game import GLANCE, Click, ball_of, require_working
from lab_values import ball_delay, ball_step, celebration, hit, miss

from objectdraw import ActiveObject
from objectdraw.testing import Source

SPEED = 1000 * ball_step / ball_delay
TOO_FAST = "The ball is gone almost at once. Remember that pause counts in milliseconds."


def press_at(game, trial, points, action="click"):
    """Each press waits for the last ball to have had its turn."""
    gap = trial.ball.path.legs[0].end.time + celebration
    clicks = [Click(GLANCE + number * gap, x, y, 50) for number, (x, y) in enumerate(points)]
    return game.play(clicks, action)


def expect_no_ball(game, trial, points, where):
    for click, _, ball in press_at(game, trial, points):
        assert not (ball and (ball.looks_like(trial.ball) or ball.path.velocity[1] > 0)), (
            f"A press at ({click.x:g}, {click.y:g}) is {where}, but it made a ball."
        )


@pytest.mark.points(1)
def test_ball_is_active(game, request):
    """Ball is an active object, and runs without an error."""
    game.require_class("Ball", ActiveObject)
    drops = [request.getfixturevalue("trial")]
    with contextlib.suppress(AssertionError):  # If the box cannot be aimed at, others say why.
        drops += request.getfixturevalue("aiming").hit, request.getfixturevalue("aiming").miss
    for _, run, _ in drops:
        require_working(run, "Ball")
        assert not run.finished, "The game should go on after a ball has landed, but it ended."
        for hint in run.hints:  # A slip that breaks every shape of a kind.
            is_of_shapes = hint.class_name.endswith(("Oval", "Rect"))
            assert not (hint.kind == "replaced-method" and is_of_shapes), f"Hint: {hint}"


@pytest.mark.points(1)
def test_press_makes_ball(game, trial):
    """Pressing the mouse above the line makes a ball."""
    court, box = game.court, game.found_box
    points = [(court.center_x, court.top + share * game.drop_height) for share in (0.5, 0.2, 0.9)]
    for drop in press_at(game, trial, points, "press"):
        ball_of(drop)
        for new in drop.run.appeared:
            assert not (box and new.looks_like(box) and new.bounds.top == box.bounds.top), (
                "A press made a second box. Make one Box, in begin, and pass it to every ball."
            )


@pytest.mark.points(2)
def test_ball_is_centred(trial):
    """The ball is centred on the press."""
    ball, click = trial.ball.bounds, trial.click
    expected = ball.shifted(click.x - ball.center_x, click.y - ball.center_y)
    head_start = min(trial.ball.path.step, 2.5 * ball_step)  # It may move before its first pause.
    assert abs(ball.left - expected.left) <= 1.5 and expected.holds(ball, head_start + 1.5), (
        f"The press was at ({click.x}, {click.y}), but the ball's centre is first seen at "
        f"({ball.center_x:g}, {ball.center_y:g}). An oval's position is its top left."
    )


@pytest.mark.points(1)
def test_ball_size(game, trial):
    """The box is three balls wide."""
    ball, box = trial.ball.bounds, trial.run.find(game.box).bounds
    assert abs(box.width - 3 * ball.width) <= 3, (
        f"A ball is {ball.width} wide, so the box should be {3 * ball.width}. Yours is {box.width}."
    )


@pytest.mark.points(2)
def test_only_above_line(game, trial):
    """A press below the line makes no ball."""
    court, line_y = game.court, max((game.line or game.court).top, game.line_y)
    heights = (line_y + 4, max(line_y, court.center_y) + 20, court.bottom - 10)
    expect_no_ball(game, trial, [(court.center_x, y) for y in heights], "below the line")


@pytest.mark.points(1)
def test_only_in_court(game, trial):
    """A press outside the court makes no ball, and one in either top corner does."""
    court, y = game.court, trial.click.y
    outside = [(court.left - 4, y), (court.right + 4, y), (court.center_x, court.top - 4)]
    reachable = [(x, y) for x, y in outside if 0 <= x < game.window.width and y >= 0]
    expect_no_ball(game, trial, reachable, "outside the court")
    for drop in press_at(game, trial, [(court.left + 20, y), (court.right - 20, y)]):
        ball_of(drop)


@pytest.mark.points(2)
def test_ball_falls(trial):
    """The ball falls straight down, {{ball_step}} pixels every {{ball_delay}} ms."""
    ball = trial.ball.path.legs[0]
    assert ball.moved, f"The ball does not move.{trial.run.advice('Move it and pause, in a loop.')}"
    assert ball.velocity[1] >= 0, "The ball goes up. On a canvas, y grows downwards."
    assert ball.extent.width <= ball.start.width + 1, "The ball moves sideways."
    assert ball.speed < 100 * SPEED, TOO_FAST
    speed, later, expected = ball.speed, ball.at(GLANCE + 500), ball.start.shifted(0, SPEED / 2)
    assert abs(speed / SPEED - 1) <= 0.04, (
        f"In a second the ball should fall {SPEED:.0f} pixels. Yours falls {speed:.0f}. After half "
        f"a second its top should be at y = {expected.top:.0f}, and it is at y = {later.top}."
    )


@pytest.mark.points(2)
def test_ball_vanishes(game, aiming):
    """The ball vanishes once the box would hide it, whether it goes in or not."""
    assert aiming.landing > 2 * ball_delay, TOO_FAST
    for drop in (aiming.miss, aiming.hit):
        path, top = ball_of(drop).path, game.box.bounds.top
        ball, floor = path.legs[0].end, max(game.box.bounds.bottom, game.court.bottom)
        expected, slack = ball.shifted(0, top - ball.top), path.step + 1
        assert ball.top >= expected.top - 2 * slack and ball.bottom <= floor + slack, (
            f"The ball should stop as soon as its top has passed the box's, at y = {top:g}. "
            f"Yours falls until its top is at y = {ball.top}.{drop.run.advice()}"
        )
        ball, expected = path.at(drop.run.end), None  # Or the replay outlines the old place.
        assert path.vanished or not ball.overlaps(game.window), "The ball stays on the screen."


@pytest.mark.points(2)
def test_hit(aiming, submission):
    """A ball that falls wholly inside the box gets "{{hit}}"."""
    message = aiming.hit.run.words(aiming.hit.run.start)
    assert hit not in message, f"The window says {hit!r} before the ball has landed."
    has_timer = len(Source(submission / "ball.py").calls("pause", "sleep")) > 1
    aiming.expect(aiming.hit, is_in=True, tip="" if has_timer else "Pause between the messages.")


@pytest.mark.points(2)
def test_one_second_later(aiming):
    """{{celebration}} ms after a hit, the message changes to "{{miss}}"."""
    run, landed = aiming.hit.run, aiming.hit.run.start + aiming.landing
    # Wrong words for a hit are counted elsewhere, so any new message will do.
    changes = [span.start for span in run.said(hit)] + run.text_changes
    shown = next((time for time in changes if time >= landed), landed)
    before, after = run.words(shown + celebration - 50), run.words(shown + celebration + 50)
    assert miss not in before, (
        f"{hit!r} should stay for {celebration} ms, but before then the window says {before}."
        + run.advice("Pause between the two messages. Remember that pause counts in milliseconds.")
    )
    assert miss in after and hit not in after, (
        f"After {celebration} ms, {miss!r} should take the place of {hit!r}. The window says "
        f"{after}." + run.advice("Pause for that long, then call set_text on the same Text.")
    )


@pytest.mark.points(2)
def test_miss(aiming):
    """A ball that misses gets "{{miss}}"."""
    aiming.expect(aiming.miss, is_in=False)
    message = aiming.miss.run.words(aiming.miss.click.time + aiming.landing + GRACE)
    assert miss in message, f"A miss gets {message}, not {miss!r}.{aiming.miss.run.advice()}"


@pytest.mark.points(2)
def test_near_miss(aiming):
    """A ball that sticks out over an edge of the box is not in."""
    aiming.try_edges(overhang=2)


@pytest.mark.points(2)
def test_four_balls(game, trial):
    """Four quick presses give four balls falling at once."""
    gap = max((trial.ball.path.legs[0].end.time - GLANCE) / 25, 5)
    with game.launch() as app:
        for fifths in (1, 2, 3, 4):
            app.advance(gap)
            app.click(game.court.left + game.court.width * fifths / 5, trial.click.y)
        falling = [each for each in app.watch(gap, **game.view).moving if each.path.velocity[1] > 0]
    balls = [each for each in falling if any(map(trial.ball.looks_like, each.bodies))]
    assert len(balls) >= 4, f"There should be 4 balls falling at once, not {len(balls)}."


@pytest.mark.points(1)
def test_ball_constants(submission):
    """The ball's step and delay are named constants."""
    Source(submission / "ball.py").require_named_motion("Ball.run")
