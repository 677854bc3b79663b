"""Part 3: Dropping a ball"""

from aiming import GRACE
from lab_values import ball_delay, ball_step, celebration, hit, miss
from pytest import mark
from roles import ball, box, court, height_line

from objectdraw import ActiveObject
from objectdraw.testing import Source, expect


@mark.points(1)
def test_ball_is_active(game, press, aim_if_able):
    """Ball is an active object, and runs without an error."""
    expect(game).to_define("Ball", ActiveObject)
    for moment in press, *aim_if_able:
        expect(moment.run).to_run_cleanly("Ball", "on_mouse_press", "replaced-method")
        expect(moment).to_stay_open()


@mark.points(1)
def test_press_makes_ball(game):
    """Pressing the mouse above the line makes a ball."""
    top = game[court].top
    depth = min(game[height_line].top - top, game[court].height / 4)
    for share in 0.5, 0.2, 0.9:
        press = game.after("press", (game[court].center_x, top + share * depth))
        expect(press).to_make(ball)
        expect(press, "Make one Box, in begin.").not_to_make(box)


@mark.points(2)
def test_ball_is_centred(press):
    """The ball is centred on the press."""
    first = press.run[ball].start
    expect(first).to_be_at(x=press.point.left, slack=1.5)
    # It may move before its first pause.
    expect(first).to_be_at(press.point, slack=min(first.actor.path.step, 5) + 1.5)


@mark.points(1)
def test_ball_size(press):
    """The box is three balls wide."""
    expect(press.run[ball], "The box is three balls wide.").to_have_size(
        press[box].width / 3, slack=1
    )


@mark.points(2)
def test_only_above_line(game, press):
    """A press below the line makes no ball."""
    line_y = max(game[height_line].top, game[court].top + game[court].height / 4)
    for y in line_y + 4, line_y + 120, game[court].bottom - 10:
        expect(game.after("click", (press.point.left, y))).not_to_make(ball)


@mark.points(1)
def test_only_in_court(game, press):
    """A press outside the court makes no ball, and one in either top corner does."""
    edges, (x, y) = game[court], press.point.center
    for point in (edges.left + 20, y), (edges.right - 20, y):
        expect(game.after("click", point)).to_make(ball)
    for point in (edges.left - 4, y), (edges.right + 4, y), (x, edges.top - 4):
        if game.window.contains(*point):
            expect(game.after("click", point)).not_to_make(ball)


@mark.points(2)
def test_ball_falls(press):
    """The ball falls straight down, {{ball_step}} pixels every {{ball_delay}} ms."""
    expect(press.run[ball]).to_move("down", speed=1000 * ball_step / ball_delay)


@mark.points(2)
def test_ball_vanishes(game, a_hit, a_miss):
    """The ball vanishes once the box would hide it, whether it goes in or not."""
    for landing in a_miss, a_hit:
        floor = max(landing[box].bottom, game[court].bottom)
        its = expect(landing.run[ball])
        its.to_stop_between("top", landing[box].top, floor - landing[ball].height)
        its.to_vanish()


@mark.points(2)
def test_hit(aim, a_hit):
    """A ball that falls wholly inside the box gets "{{hit}}"."""
    expect(a_hit.run.actions[0]).not_to_say(hit, within=0)
    expect(a_hit).to_say(hit, within=aim.early + GRACE)


@mark.points(2)
def test_one_second_later(a_hit):
    """{{celebration}} ms after a hit, the message changes to "{{miss}}"."""
    shown = expect(a_hit).to_say()  # Wrong words for a hit are counted elsewhere.
    expect(shown, "Pause between the messages.").not_to_say(miss, celebration - 50)
    later = expect(shown.after(celebration + 50), "Call set_text on the same Text.")
    later.to_say(miss, within=0)
    later.not_to_say(hit)


@mark.points(2)
def test_miss(aim, a_miss):
    """A ball that misses gets "{{miss}}"."""
    expect(a_miss).not_to_say(hit)
    expect(a_miss).to_say(miss, within=aim.early + GRACE)


@mark.points(2)
def test_near_miss(aim, a_hit):
    """A ball that sticks out over an edge of the box is not in."""
    expect(a_hit).to_say()  # To say nothing, ever, is not to tell a miss from a hit.
    expect(aim.edges(2), "A ball is in only if both of its edges are.").not_to_say(hit)


@mark.points(2)
def test_four_balls(game, press):
    """Four quick presses give four balls falling at once."""
    with game.play(patience=20) as run:
        for dx in -120, -40, 40, 120:
            last = run.click(press.point.shifted(dx, 0))
    expect(last).to_count(ball, 4)


@mark.points(1)
def test_ball_constants(submission):
    """The ball's step and delay are named constants."""
    Source(submission / "ball.py").require_named_motion("Ball.run")
