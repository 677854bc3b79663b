"""Part 3: The player's turn"""

from lab_values import gap_time, leeway, wait_time, your_turn
from playing import expect_words, hear, other_pad, pad, places, repeat
from pytest import mark

from objectdraw.testing import expect


@mark.points(2)
def test_second_round(run, second):
    """A later round has its wait, its gaps and its words."""
    *_, click, one, two = run.so_far.flashes(pad)
    expect(click.settled.after(leeway + 1)).not_to_say(your_turn)
    expect(one).to_come(wait_time, leeway, after=click)
    expect(two).to_come(gap_time, leeway, after=one)
    expect_words(second, run.now)


@mark.points(2)
def test_quick_clicks(run, second):
    """A click during a flash counts, unless the tune is complete."""
    for flash in second:
        click = run.click(flash[pad])
    run.wait(8000)
    assert len(click.after(500).flashes(pad)) > len(second), "Quick clicks do not count."
    expect(click.after(50)).to_ignore(other_pad(flash), pad)


@mark.points(2)
def test_chance(game):
    """Any pad may be added, even twice in a row, and a mistake brings a new tune."""

    def next_tune(run):
        repeat(run, hear(run))
        return places(hear(run))

    def is_new_after_mistake(run):
        old = hear(run)
        run.click(other_pad(old[0]))
        return places(hear(run)) != places(old)

    added = game.outcomes(lambda run: next_tune(run)[-1], 4)
    assert len(added) == 4, f"In many games, a new note is only ever at {added}."
    pads_used = game.outcomes(lambda run: len(set(next_tune(run))), 2)
    assert pads_used == {1, 2}, "A new note should sometimes be the same as the last, not always."
    assert True in game.outcomes(is_new_after_mistake, 2), "A mistake brings back the same tune."
