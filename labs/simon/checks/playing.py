"""What there is in the game, and how a person plays it. A tune is a list of flashes."""

from lab_values import count, leeway, listen, your_turn

from objectdraw.testing import expect, lights, number

pad = lights("a pad", 4)


def hear(run):
    """Put the mouse aside, wait long enough for any tune, and give it."""
    cue = run.actions[-1].after(90) if run.actions else run.at(0)
    run.move((0, 0))
    run.wait(8000)
    return expect(cue, "A tune should play.").to_flash(pad, 8000)


def repeat(run, tune):
    """Click the pads of a tune, and give the last click."""
    for flash in tune:
        run.wait(500)
        click = run.click(flash[pad])
    return click


def other_pad(flash):
    return max(flash.all(pad), key=flash[pad].distance_to)


def places(tune):
    return [flash[pad].center for flash in tune]


def expect_words(tune, now):
    turn = [tune[-1].settled.after(leeway + 1), now]
    expect(tune).to_say(listen)
    expect([tune[0].after(-100), *tune]).not_to_say(your_turn)
    expect(turn).to_say(your_turn)
    expect(turn).not_to_say(listen)
    expect(tune + turn).to_show(number("the number of notes", after=count), len(tune))
