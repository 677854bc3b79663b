"""Part 1: The pads"""

from lab_values import notes, smallest_pad
from playing import hear, pad
from pytest import mark

from objectdraw.testing import expect


@mark.points(3)
def test_pads(game):
    """There are four pads, each with room and a colour of its own."""
    expect(game.start).to_count(pad, 4)
    pads = game.start.all(pad)
    expect(pads).to_have_size(smallest_pad, smallest_pad, or_larger=True)
    expect(pads).to_be_distinct()


@mark.points(3)
def test_notes(game):
    """A pad plays a note of its own as it lights up."""

    def pad_and_note(run):
        flash = hear(run)[0]
        return flash[pad].center, expect(flash).to_play(*notes)

    played = [note for _, note in game.outcomes(pad_and_note, 4)]
    assert len(set(played)) == len(played), "Two pads play the same note."
