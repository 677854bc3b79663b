"""Extra credit: The streak"""

from aiming import CENTRE, CLEAR, GRACE
from lab_values import celebration, hit
from pytest import mark
from roles import count

from objectdraw.testing import expect


@mark.points(2, extra_credit=True)
def test_streak_counts(game, aim):
    """The streak starts at 0, and goes up with each hit."""
    expect(game.start).to_show(count, 0)
    for hits, landing in enumerate(aim.drop(CENTRE, CENTRE, CENTRE), start=1):
        expect(landing).to_show(count, hits, within=aim.early + GRACE)
        expect(landing).to_show(count, hits)


@mark.points(1, extra_credit=True)
def test_streak_resets(game, aim):
    """A miss puts the streak back to 0."""
    expect(game.start).to_show(count, 0)
    *_, second, third = aim.drop(CENTRE, CENTRE, CLEAR)
    expect(second).to_show(count, 2)
    expect(third).to_show(count, 0)


@mark.points(1, extra_credit=True)
def test_newer_message_stays(game, aim):
    """An earlier ball's timer does not cut short a later ball's "{{hit}}"."""
    expect(game.start).to_show(count, 0)
    second = aim.drop(CENTRE, CENTRE, gap=celebration / 3)[-1]
    expect(second.after(aim.early + 0.9 * celebration)).to_say(hit, within=0)
    expect(second).to_show(count, 2)
