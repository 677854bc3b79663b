"""Part 3: Dragging"""

from pytest import mark
from roles import baskets, floor, right_basket, rights, swatch, wrongs

from objectdraw.testing import expect


@mark.points(3)
def test_follows(game):
    """The swatch follows the pointer without jumping."""
    with game.play() as run:
        run.press(game[swatch].core.spot(0.3, 0.7))
        for target in baskets:
            expect(run.move(target)).to_drag(swatch)


@mark.points(2)
def test_drag_elsewhere(game):
    """A drag that begins elsewhere does nothing, before or after one that picks the swatch up."""
    with game.play() as run:
        for _ in range(2):
            run.press(floor)
            moves = [run.move(swatch), run.move(right_basket(run.now)), run.release()]
            nothing = expect(moves, "That drag did not begin on the swatch.")
            nothing.not_to_move(swatch)
            nothing.to_change(rights, 0)
            nothing.to_change(wrongs, 0)
            run.drag(swatch, floor)
    run.whenever(swatch.moves())  # Otherwise it has proved nothing.
