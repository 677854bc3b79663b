"""Part 4: A mistake"""

from lab_values import buzz, wrong, your_turn
from playing import hear, other_pad, pad, repeat
from pytest import mark

from objectdraw.testing import expect


@mark.points(3)
def test_mistake(run, first):
    """A wrong pad does not flash, but brings the buzz and "{{wrong}}"."""
    expect(run.so_far).not_to_say(wrong)
    click = run.click(other_pad(first[0]))
    tune = hear(run)
    expect(click).not_to_flash(pad)
    expect(click).to_play(buzz)
    expect([click, tune[0].after(-100)]).to_say(wrong)
    expect(click).to_stop_saying(your_turn)
    expect(tune[0].after(100)).not_to_say(wrong)


@mark.points(3)
def test_new_tune(run, second):
    """After a mistake, the game starts again with one note."""
    repeat(run, second[:-1])
    run.wait(500)
    run.click(other_pad(second[-1]))
    tune = hear(run)
    repeat(run, tune)
    lengths = len(tune), len(hear(run))
    assert lengths == (1, 2), f"The next tunes should have 1 and 2 notes, and not {lengths}."
