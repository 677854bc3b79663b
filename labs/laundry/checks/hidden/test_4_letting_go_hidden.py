"""Part 4: Letting go"""

from pytest import mark
from roles import baskets, right_basket, rights, swatch, why, wrongs

from objectdraw.testing import expect


@mark.points(1)
@mark.after("test_right_counted")
def test_limits(game):
    """Sums next to {{dark_below}} and {{white_above}} belong in one basket only."""
    # With these, the first three numbers from 0 to 255 add up to 229, 230, 600 and 601.
    for seed in 532, 1, 565, 45:
        for basket in baskets:
            with game.play(seed=seed) as run:
                drop = run.drag(swatch, basket)
            gain = int(basket is right_basket(run.start))
            expect(drop, why(run.start)).to_change(rights, gain)


@mark.points(1)
@mark.after("test_right_counted")
def test_pointer_decides(game):
    """The pointer decides, wherever the swatch is held."""
    basket, cloth = game[right_basket(game.start)], game[swatch].core
    for distance in range(0, 300, 10):
        point = basket.towards(basket.way_to(cloth), distance)
        one, other = (game.after("drag", cloth.spot(x, x), point) for x in (0.2, 0.8))
        gain = one.settled.number(rights) - game.start.number(rights)
        expect(other, "So it was when held by the other corner.").to_change(rights, gain)
        if not gain:
            break


@mark.points(1)
def test_not_moved(game):
    """Letting go without moving is a mistake, each time."""
    expect(game.clicks(swatch, swatch)).to_change(wrongs, 1)
