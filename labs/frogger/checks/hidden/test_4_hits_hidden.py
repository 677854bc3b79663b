"""Part 4: Getting hit"""

from lab_values import ouch
from pytest import mark
from roles import car, frog

from objectdraw.testing import expect


@mark.points(2)
def test_traffic_goes_on(traffic, stopped):
    """The traffic drives on after a hit."""
    expect(stopped[car], "It should drive on after touching the frog.").to_leave(stopped[frog])
    if len(traffic.all(car)) > 8:  # Lanes that stop by themselves are counted elsewhere.
        expect(stopped).to_make(car)


@mark.points(3)
def test_second_life(stopped, revived):
    """A revived frog can hop, and be hit again."""
    revival, hop, *_ = revived.following
    if revived.settled.texts == revived.run.start.texts:  # No message says that it was ever hit.
        expect(stopped.following[0]).not_to_move(frog)
    if revival.says(ouch):  # If the message stays, only its going home shows that it is revived.
        expect(revival).to_move(frog)
    if not revival.settled.says(ouch):  # It may have been hit again already.
        expect(hop, "It has been revived.").to_move(frog)
    if revived.settled.says(ouch):  # Wrong words are counted elsewhere.
        expect(revived.following[-1]).to_say(ouch)
