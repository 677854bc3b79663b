"""Part 2: Playing the tune"""

from lab_values import leeway, note_time, wait_time
from playing import expect_words, hear, places
from pytest import mark

from objectdraw.testing import expect


@mark.points(3)
def test_first_tune(first):
    """After {{wait_time}} ms, one pad is plainly lit for {{note_time}} ms."""
    expect(first[0]).to_come(wait_time, leeway)
    expect(first).to_last(note_time, leeway)
    expect(first).to_be_bright()
    assert len(first) == 1, "The first tune should have just one note."


@mark.points(2)
def test_random(game):
    """A tune may start on any pad."""
    starts = game.outcomes(lambda run: places(hear(run))[0], 4)
    assert len(starts) == 4, f"In many games, the tune only ever starts at {starts}."


@mark.points(3)
def test_words(run, first):
    """The window says "{{listen}}", then "{{your_turn}}", and how many notes there are."""
    expect_words(first, run.now)
