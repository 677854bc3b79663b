"""Part 3: The player's turn"""

from lab_values import click_time, leeway, notes, wait_time
from playing import hear, other_pad, pad, places, repeat
from pytest import mark

from objectdraw.testing import empty_spot, expect


@mark.points(3)
def test_click(run, first):
    """A click on the right pad makes it flash for {{click_time}} ms."""
    click = repeat(run, first)
    run.wait(wait_time)
    flashes = expect(click).to_flash(first[0][pad], within=leeway)
    expect(flashes).to_last(click_time, leeway)
    expect(flashes).to_play(*first[0].sounds or notes)


@mark.points(4)
def test_grows(run, first):
    """Each success adds a note to the same tune."""
    tune = first
    for _ in range(4):
        repeat(run, tune)
        old, tune = places(tune), hear(run)
        assert places(tune)[:-1] == old, f"The pads at {old} were followed by {places(tune)}."
    expect(run).to_run_cleanly()


@mark.points(3)
def test_stray_clicks(first, second):
    """A click does nothing before or during a tune, or off the pads."""
    for flash in first[0], second[-1]:
        for moment in flash.after(-100), flash.after(100):
            expect(moment).to_ignore(other_pad(flash), pad)
            expect(moment).to_ignore(second[0][pad], pad)
    expect(first[0].after(2000)).to_ignore(empty_spot(), pad)
