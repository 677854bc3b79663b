"""Part 4: Letting go"""

from pytest import mark
from roles import right_basket, rights, swatch, why, wrongs

from objectdraw.testing import expect


@mark.points(2)
def test_right_counted(game, right_drop):
    """The right basket adds one to {{correct}}."""
    expect(right_drop, why(game.start)).to_change(rights, 1)
    expect(right_drop).to_change(wrongs, 0)


@mark.points(2)
def test_new_swatch(game, right_drop):
    """After the right basket, a new swatch is at the starting place."""
    expect(right_drop).to_recolor(swatch)
    expect(right_drop.settled[swatch]).to_be_at(game[swatch])


@mark.points(2)
def test_wrong_counted(game, wrong_drops):
    """Anywhere else adds one to {{incorrect}}."""
    expect(wrong_drops, why(game.start)).to_change(wrongs, 1)
    expect(wrong_drops).to_change(rights, 0)


@mark.points(2)
def test_same_swatch(game, wrong_drops):
    """After a mistake, the same swatch goes back to the starting place."""
    expect(wrong_drops).not_to_recolor(swatch)
    for drop in wrong_drops:
        drop.run.whenever(swatch.moves())  # Otherwise it has proved nothing.
        expect(drop.settled[swatch]).to_be_at(game[swatch])


@mark.points(2)
@mark.after("test_right_counted")
def test_sorting(game):
    """Swatch after swatch, the sum decides which basket is right."""
    with game.play() as run:
        for _ in range(30):
            tip = why(run.now)
            expect(run.drag(swatch, right_basket(run.now)), tip).to_change(rights, 1)
