"""Part 1: The laundry room"""

from lab_values import smallest_swatch
from pytest import mark
from roles import baskets, rights, swatch, wrongs

from objectdraw.testing import expect, words


@mark.points(2)
def test_baskets(game):
    """There are three baskets, each with its word inside it."""
    for basket in baskets:
        label = expect(game[words(basket.text)])
        label.to_be_visible()
        label.to_be_within(game[basket], slack=8)


@mark.points(1)
def test_swatch_size(game):
    """The swatch is at least {{smallest_swatch}} pixels each way."""
    expect(game[swatch]).to_have_size(smallest_swatch, smallest_swatch, slack=0, or_larger=True)


@mark.points(1)
def test_swatch_place(game):
    """The swatch starts in sight, away from the baskets."""
    expect(game[swatch]).to_be_visible()
    for basket in baskets:
        expect(game[swatch]).to_be_clear_of(game[basket])


@mark.points(1)
def test_counts(game):
    """Both counts start at 0."""
    expect(game.start).to_show(rights, 0)
    expect(game.start).to_show(wrongs, 0)
