"""Things that the mouse moves, and a ball that bounces off them."""

import pytest

from objectdraw.testing import Game, container, expect, role
from objectdraw.testing.expect.failures import NoOccasion, Unmet

SOCK, BASKET = role("the sock", moved_by="drag"), container("the basket", around="socks")
WASH = """
import random
from objectdraw import *

class Wash(WindowController):
    def begin(self):
        FramedRect(250, 250, 120, 120, self.canvas)
        Text("socks", 280, 300, self.canvas)
        FilledRect(200, 20, 100, 100, self.canvas)
        sizes = (18, 18, 24, 84), (20, 20, 20, 80), (40, 80, 40, 20)
        self.parts = [FilledRect(*size, self.canvas) for size in sizes]
        self.parts[1].set_color(Color(random.randrange(256), 0, 0))

    def on_mouse_press(self, point):
        self.last = point if {} and self.parts[1].contains(point) else None

    def on_mouse_drag(self, point):
        if self.last:
            for part in self.parts:
                part.move(point.get_x() - self.last.get_x(), point.get_y() - self.last.get_y())
            self.last = point

Wash().start_controller()
"""
BRICK, PADDLE = role("a brick", alike=4), role("the paddle", moved_by="pointer")
BALL = role("the ball", moved_by="itself", size=10)
COURT = """
from objectdraw import *

class Ball(ActiveObject):
    def __init__(self, paddle, canvas):
        self.paddle, self.oval = paddle, FilledOval(20, 60, 10, 10, canvas)
        self.bricks = [FilledRect(x, 20, 98, 20, canvas) for x in range(0, 400, 100)]
        self.start()

    def run(self):
        ball, dx, dy = self.oval, 3, 4
        while True:
            ball.move(dx, dy)
            if ball.get_x() < 0: dx = 3
            if ball.get_x() > 390: dx = -3
            if ball.get_y() < 0: dy = 4
            if ball.overlaps(self.paddle): dy = -4
            for brick in [each for each in self.bricks if ball.overlaps(each)]:
                brick.hide(); self.bricks.remove(brick); dy = 4
            self.pause(20)

class Court(WindowController):
    def begin(self):
        self.paddle = FilledRect(170, 280, 60, 8, self.canvas)
        Ball(self.paddle, self.canvas)

    def on_mouse_move(self, point):
        self.paddle.move_to(point.get_x() - 30, 280)

Court().start_controller(400, 300)
"""


def game_of(folder, program, *roles):
    (folder / "game.py").write_text(program)
    return Game(folder / "game.py", *roles)


def judge_rally(folder, program):
    with game_of(folder, program, BRICK, PADDLE, BALL).play() as run:
        run.catch(BALL, PADDLE, times=12)
    ball = expect(run[BALL])
    ball.to_bounce_off(PADDLE)
    ball.to_bounce_off("right")
    ball.to_knock_out(BRICK)
    ball.to_bounce_off(BRICK)
    ball.to_pass_through_gone(BRICK)
    ball.to_bounce_off("top")


def test_shapes_that_are_dragged_as_one_are_one_even_at_rest(tmp_path):
    game = game_of(tmp_path, WASH.format(True), SOCK, BASKET)
    expect(game[SOCK]).to_have_size(62, 84, slack=0)
    expect(game[SOCK]).to_have_size(30, 30, or_larger=True)
    with pytest.raises(Unmet, match="at least 70 wide"):
        expect(game[SOCK]).to_have_size(70, 30, or_larger=True)
    assert (game[SOCK].core.width, game[SOCK].core.height) == (20, 80)
    with pytest.raises(Unmet, match="the green always equalled the blue"):
        expect([start[SOCK] for start in game.starts(20)]).to_have_random_colors()
    drop = game.after("drag", SOCK, BASKET)
    assert drop.settled[SOCK].core.center == game[BASKET].center


def test_a_hollow_polygon_is_picked_up_by_its_cloth(tmp_path):
    boot = (
        "[Polygon([(9, 9), (39, 9), (39, 99), (129, 99), (129, 129), (9, 129)], self.canvas)] * 2"
    )
    program = WASH.replace("[FilledRect(*size, self.canvas) for size in sizes]", boot)
    game = game_of(
        tmp_path, program.replace("in self.parts:", "in self.parts[1:]:").format(True), SOCK
    )
    with game.play() as run:
        run.press(SOCK)
        expect(run.move((200, 200))).to_drag(SOCK)


def test_a_thing_that_keeps_going_back_is_no_part_of_the_scenery(tmp_path):
    program = WASH.format(True).replace("200, 20, 100, 100", "0, 0, 100, 150")
    with game_of(tmp_path, program, SOCK).play() as run:
        for _ in range(16):
            run.press(SOCK)
            run.move((200, 200))
            run.release(run.move(run.actions[0].point).point)
    assert run.now[SOCK].width == 62


def test_what_should_be_dragged_and_cannot_be_is_still_found(tmp_path):
    assert game_of(tmp_path, WASH.format(False), SOCK, BASKET)[SOCK].center == (30, 60)


def test_a_row_of_knobs_is_no_basket(tmp_path):
    extras = """[FilledOval(x, 298, 20, 20, self.canvas) for x in (100, 200, 340)]
        Text("hats", 130, 300, self.canvas)
        sizes ="""
    hats = container("the other basket", around="hats")
    game = game_of(tmp_path, WASH.format(True).replace("sizes =", extras), BASKET, hats)
    assert game[BASKET].center == (310, 310)


def test_a_paddle_with_two_ends_may_be_drawn_afresh(tmp_path):
    program = """
from objectdraw import *

class Court(WindowController):
    def begin(self):
        self.on_mouse_move(Location(200, 0))

    def on_mouse_move(self, point):
        self.canvas.clear()
        for left, width in (-40, 10), (-30, 60), (30, 10):
            FilledRect(point.get_x() + left, 350, width, 10, self.canvas)

Court().start_controller()
"""
    with game_of(tmp_path, program, PADDLE).play() as run:
        for x in 40, 360, 290:
            expect(run.move((x, 9)).settled[PADDLE]).to_be_at(left=x - 40, slack=0)
            assert run.now[PADDLE].width == 80


@pytest.mark.parametrize("fall", ["4", "1.5", "2.3", "7"])
def test_a_right_rally_passes(tmp_path, fall):
    program = COURT.replace("ball.move(dx, dy)", f"ball.move(dx, dy / 4 * {fall})")
    judge_rally(tmp_path, program)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("390: dx = -3", "390: pass", "off the right edge"),
        ("< 0: dy = 4", "< 0: pass", "off the top edge"),
        ("dy = -4", "pass", "off the paddle"),
        ("(brick); dy = 4", "(brick)", "off a brick"),
        ("brick.hide(); self.bricks.remove(brick); ", "", "which should vanish"),
        ("brick.hide(); self", "self.bricks[0].hide(); self", "did not hit it"),
        ("self.bricks.remove(brick); ", "", "where a brick once was"),
    ],
)
def test_each_slip_in_a_rally_is_named(tmp_path, old, new, message):
    with pytest.raises(Unmet, match=message):
        judge_rally(tmp_path, COURT.replace(old, new))


def test_a_brick_does_not_stand_in_for_a_missing_paddle(tmp_path):
    program = COURT.replace("FilledRect(170, 280, 60, 8, self.canvas)", "None")
    program = program.replace("FilledOval(20, 60, 10, 10, canvas)", "None")
    assert game_of(tmp_path, program, BRICK, PADDLE).start.all(PADDLE) == []


def test_a_ball_that_is_served_and_never_started_is_seen_to_stand(tmp_path):
    program = COURT.replace("self.paddle.move_to(", "FilledOval(9, 99, 10, 10, self.canvas); (")
    ball = role("the ball", moved_by="itself", changes=True, size=10)
    with pytest.raises(Unmet, match="stands in place"):
        expect(game_of(tmp_path, program, ball).after("move", (9, 9)).run[ball]).to_move()


def test_a_thin_paddle_is_measured_without_its_shadow(tmp_path):
    shadow = "self.shadow = FilledRect(174, 284, 60, 8, self.canvas)\n        self.paddle = F"
    program = COURT.replace("self.paddle = F", shadow).replace(
        "self.paddle.move_to(", "self.shadow.move_to(point.get_x() - 26, 284); self.paddle.move_to("
    )
    expect(game_of(tmp_path, program, PADDLE)[PADDLE]).to_have_size(60, 8, slack=0)


def test_a_dodged_ball_meets_no_paddle(tmp_path):
    with game_of(tmp_path, COURT, BRICK, PADDLE, BALL).play() as run:
        run.dodge(BALL, PADDLE)
        run.wait(500)
    expect(run[BALL]).to_vanish()
    with pytest.raises(NoOccasion, match="never hit the paddle"):
        expect(run[BALL]).to_bounce_off(PADDLE)


@pytest.mark.parametrize("face", ["pass", "FilledRect(x + 1, 21, 96, 18, canvas).set_color('red')"])
def test_a_grid_is_counted_by_rows_with_or_without_bevels(tmp_path, face):
    program = COURT.replace("self.start()", f"for x in range(0, 400, 100): {face}")
    bricks = game_of(tmp_path, program, BRICK).start.all(BRICK)
    expect(bricks).to_form_grid(1, 4)
    with pytest.raises(Unmet, match=r"2 rows of 2.* have 4"):
        expect(bricks).to_form_grid(2, 2)
