"""Part 2: The paddle"""

from lab_values import height, paddle_width, width
from pytest import fixture, mark
from roles import paddle

from objectdraw.testing import expect


@fixture(scope="session")
def moves(game):
    """The mouse goes to two places in the open, and then close to each side."""
    with game.play() as run:
        for point in (120, 100), (280, 480), (8, 300), (width - 8, 300):
            run.move(point)
            run.rest(paddle)
    run.whenever(paddle.moves())  # Otherwise it has proved nothing.
    return run.actions


@mark.points(1)
def test_paddle(game):
    """A paddle {{paddle_width}} pixels wide is near the bottom."""
    expect(game[paddle]).to_have_size(paddle_width)
    expect(game[paddle]).that(game[paddle].top > 0.7 * height, "Put the paddle near the bottom.")


@mark.points(2)
def test_follows(moves):
    """The paddle's centre follows the mouse's x."""
    for move in moves[:2]:
        expect(move.settled[paddle], "That is the mouse's x.").to_be_at(x=move.point.left)


@mark.points(1)
def test_level(game, moves):
    """The paddle never goes up or down."""
    expect(moves[0].run[paddle]).to_be_at(top=game[paddle].top)


@mark.points(2)
def test_stays_in(game, moves):
    """The paddle stops against each side."""
    left, right = (move.settled[paddle] for move in moves[2:])
    expect([left, right]).to_be_within(game.window)
    # A paddle that is off-centre has lost its points already, so a small gap is let pass.
    expect(left, "The mouse is close to that side.").to_be_at(left=0, slack=9)
    expect(right, "The mouse is close to that side.").to_be_at(right=width, slack=9)
