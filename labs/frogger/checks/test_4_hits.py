"""Part 4: Getting hit"""

from lab_values import delay, ouch
from pytest import mark
from roles import HOME, car, frog

from objectdraw.testing import expect


@mark.points(3)
def test_only_when_touched(stopped, revived):
    """The window does not say "{{ouch}}" until a car touches the frog."""
    for run in stopped.run, revived.run:
        close = run.whenever(car.touches(frog, by=-14))[0]
        expect(run.start, "The frog is clear of every car.").not_to_say(ouch, within=close)


@mark.points(4)
def test_ouch(stopped, revived):
    """As soon as a car touches the frog the window says "{{ouch}}", and goes on saying it."""
    for hit in stopped, revived:
        said = expect(hit).to_say(ouch, within=4 * delay)  # A drawing may have a margin.
        expect(said).to_keep_saying(ouch)


@mark.points(4)
def test_stopped(stopped):
    """A frog that has been hit ignores clicks on the road and above it."""
    for moment in stopped, *stopped.following:
        expect(moment, "Only a click below the road may move it.").not_to_move(frog, 20)
    if stopped.settled.says(ouch):  # Wrong words are counted elsewhere.
        expect(moment).to_say(ouch)


@mark.points(4)
def test_revival(game, revived):
    """A click below the road puts it back at the start, and the message goes away."""
    click = revived.following[0]
    place = click.settled[frog]
    home = min(HOME, game[frog], key=place.distance_to)  # A wrong start is counted elsewhere.
    expect(place, "A click below the road should put it back.").to_be_at(home)
    expect(click).to_stop_saying(ouch)
    if not click.settled.says(ouch):  # It may have been hit again already.
        expect(place).not_to_keep_look(revived)
