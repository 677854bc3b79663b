"""Part 4: Getting hit"""

from lab_values import ouch
from pytest import mark
from roles import car, frog

from objectdraw.testing import expect


@mark.points(2)
def test_traffic_goes_on(traffic, stopped):
    """The traffic drives on after a hit."""
    its_car = stopped[car].actor
    drives_on = its_car.end.time > stopped.time + 500
    expect(its_car.end).that(drives_on, "A car that touches the frog should drive on.")
    if len(traffic.all(car)) > 8:  # Lanes that stop by themselves are counted elsewhere.
        expect(stopped).to_make(car)


@mark.points(3)
def test_second_life(stopped, revived):
    """A revived frog can hop, and be hit again."""
    revival, hop, *_ = revived.following
    if revived.settled.texts == revived.run.start.texts:  # No message says that it was ever hit.
        expect(stopped.following[0], "It has been hit.").not_to_move(frog)
    if not revival.settled.says(ouch):
        expect(hop, "It has been revived.").to_move(frog)
    if revived.settled.says(ouch):  # Wrong words are counted elsewhere.
        expect(revived.following[-1]).to_say(ouch)
