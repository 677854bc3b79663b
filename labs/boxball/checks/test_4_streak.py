"""Extra credit: The streak"""

from lab_values import celebration, hit
from pytest import mark
from roles import count

from objectdraw.testing import expect

IN = -99  # An overhang that puts a ball in the very middle of the box.


@mark.points(2, extra_credit=True)
def test_streak_counts(game, drop):
    """The streak starts at 0, and goes up with each hit."""
    expect(game.start).to_show(count, 0)
    for hits, landing in enumerate(drop(IN, IN, IN), 1):
        expect(landing).to_show(count, hits, within=500)
        expect(landing).to_show(count, hits)


@mark.points(1, extra_credit=True)
def test_streak_resets(drop):
    """A miss puts the streak back to 0."""
    _, second, third = drop(IN, IN, 60)
    expect(second).to_show(count, 2)
    expect(third).to_show(count, 0)


@mark.points(1, extra_credit=True)
def test_newer_message_stays(drop):
    """An earlier ball's timer does not cut short a later ball's "{{hit}}"."""
    _, second = drop(IN, IN, gap=celebration / 3)
    expect(second).to_show(count, 2)
    expect(second.after(0.9 * celebration)).to_say(hit, within=0)
