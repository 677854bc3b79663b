"""Part 4: Bouncing"""

from pytest import mark
from roles import ball, paddle

from objectdraw.testing import expect


@mark.points(1)
@mark.parametrize("edge", ["left", "right", "top"])
def test_edge(match, edge):
    """The ball bounces off an edge."""
    expect(match[ball]).to_bounce_off(edge)


@mark.points(2)
def test_off_paddle(match):
    """The ball bounces up off the paddle."""
    expect(match[ball]).to_bounce_off(paddle)
