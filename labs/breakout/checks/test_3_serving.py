"""Part 3: Serving"""

from lab_values import ball_size, fastest, slowest, width
from pytest import mark
from roles import ball, paddle

from objectdraw.testing import Bounds, expect


@mark.points(1)
def test_serves(serves):
    """A click serves a ball, {{ball_size}} pixels across."""
    expect(serves[0].run.actions).to_make(ball)
    expect(serves).to_have_size(ball_size, ball_size, slack=1)


@mark.points(1)
def test_serve_place(game, bricks, serves):
    """The ball starts between the bricks and the paddle."""
    wall = Bounds.around(bricks)
    gap = Bounds(0, wall.bottom, width, game[paddle].top)
    expect([each.start for each in serves]).to_be_within(gap, slack=6)


@mark.points(1)
def test_slant(serves):
    """The ball sets off downwards on a slant."""
    for each in serves:
        across, down = each.path.legs[0].mean_velocity
        expect(each).that(down > 0, "The ball should set off downwards.")
        expect(each).that(across, "The ball goes straight down. It should go on a slant.")


@mark.points(1)
def test_speed(serves):
    """The ball moves {{slowest}} to {{fastest}} pixels a second."""
    expect(serves).to_move(speed=(slowest, fastest))


@mark.points(2)
def test_one_ball(game):
    """A click while a ball is in play does nothing."""
    _, second = game.clicks(paddle, paddle)
    (only,) = game.clicks(paddle, then=100)
    expect(second).not_to_make(ball)
    expect(second.settled[ball], "A second click moved it.").to_be_at(only.settled[ball])


@mark.points(2)
def test_next_ball(game):
    """A ball that passes the bottom is gone, and a click serves another."""
    with game.play() as run:
        for _ in range(4):
            click = run.click(paddle)
            run.dodge(ball, paddle)
            miss = run.now
            run.wait(2500)
            expect(click).to_make(ball)
            expect(miss, "Wait for a click.").not_to_make(ball)
            expect(click.made(ball), "The paddle missed it.").to_vanish()
