"""Part 3: Dropping a ball"""

from lab_values import ball_delay, ball_step, celebration, hit, miss
from pytest import mark
from roles import ball, box, height_line

from objectdraw import ActiveObject
from objectdraw.testing import Source, expect


@mark.points(1)
def test_ball_is_active(game, walls, press):
    """Ball is an active object, and runs without an error."""
    expect(game).to_define("Ball", ActiveObject)
    # Of a row of balls right across the court, some go in and some miss.
    *_, last = game.clicks(*press.point.row_across(walls, 14), patience=1, then=4000)
    expect(last.run).to_run_cleanly("Ball", "on_mouse_press", "replaced-method")
    expect(last).to_stay_open()


@mark.points(1)
def test_press_makes_ball(game, walls):
    """Pressing the mouse above the line makes a ball."""
    depth = min(game[height_line].top - walls.top, walls.height / 4)
    for share in 0.2, 0.9:
        press = game.after("press", (walls.center_x, walls.top + share * depth))
        expect(press).to_make(ball)
        expect(press, "Make one Box, in begin.").not_to_make(box)


@mark.points(2)
def test_ball_is_centred(press):
    """The ball is centred on the press."""
    expect(press[ball]).to_start_at(press.point)


@mark.points(1)
def test_ball_size(press):
    """The box is three balls wide."""
    expect(press[box], "That is three balls.").to_have_size(3 * press[ball].width)


@mark.points(2)
def test_only_above_line(game, walls, press):
    """A press below the line makes no ball."""
    line_y = max(game[height_line].top, walls.top + walls.height / 4)
    for y in line_y + 4, walls.bottom - 10:
        expect(game.clicks((press.point.left, y))).not_to_make(ball)


@mark.points(1)
def test_only_in_court(game, walls, press):
    """A press outside the court makes no ball, and one in either top corner does."""
    for way in "left", "right", "up":
        edge = press.point.beyond(walls, way)
        if way != "up":
            expect(game.clicks(edge.towards(way, -20))).to_make(ball)
        if game.window.holds(edge, slack=-4):
            expect(game.clicks(edge.towards(way, 4))).not_to_make(ball)


@mark.points(2)
def test_ball_falls(press):
    """The ball falls straight down, {{ball_step}} pixels every {{ball_delay}} ms."""
    expect(press[ball]).to_move("down", speed=1000 * ball_step / ball_delay)


@mark.points(2)
def test_ball_vanishes(walls, a_hit, a_miss):
    """The ball vanishes once the box would hide it, whether it goes in or not."""
    balls = expect([a_miss[ball], a_hit[ball]])
    balls.to_stop_in(a_hit[box].top, (a_hit[box] | walls).bottom)
    balls.to_vanish()


@mark.points(2)
def test_hit(a_hit):
    """A ball that falls wholly inside the box gets "{{hit}}"."""
    expect(a_hit.after(-100)).not_to_say(hit, within=0)
    expect(a_hit).to_say(hit, within=500)


@mark.points(2)
def test_one_second_later(a_hit):
    """{{celebration}} ms after a hit, the message changes to "{{miss}}"."""
    shown = expect(a_hit).to_say()  # Wrong words for a hit are counted elsewhere.
    tip = "Pause between the messages. Or is a ball that is in taken for a miss?"
    expect(shown, tip).not_to_say(miss, within=celebration - 50)
    later = expect(shown.after(celebration + 50), "Call set_text on the same Text.")
    later.to_say(miss, within=0)
    later.not_to_say(hit)


@mark.points(2)
def test_miss(a_miss):
    """A ball that misses gets "{{miss}}"."""
    expect(a_miss).not_to_say(hit)
    expect(a_miss).to_say(miss, within=500)


@mark.points(2)
def test_near_miss(a_hit, close_calls):
    """A ball that sticks out over an edge of the box is not in."""
    expect(a_hit).to_say()  # To say nothing, ever, is not to tell a miss from a hit.
    expect(close_calls(2), "A ball is in only if both of its edges are.").not_to_say(hit)


@mark.points(2)
def test_four_balls(game, walls, press):
    """Four quick presses give four balls falling at once."""
    *_, last = game.clicks(*press.point.row_across(walls, 4), patience=20)
    expect(last).to_count(ball, 4)


@mark.points(1)
def test_ball_constants(submission):
    """The ball's step and delay are named constants."""
    Source(submission / "ball.py").require_named_motion("Ball.run")
