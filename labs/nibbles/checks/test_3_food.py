"""Part 3: Food"""

from lab_values import columns, rows
from playing import food, size, snake
from pytest import mark

from objectdraw.testing import expect


@mark.points(2)
def test_food(game):
    """There is one piece of food, whose colour is unlike the snake's."""
    expect(game.start).to_count(food, 1)
    expect(game[food]).to_fit_cell()
    for piece in game.start.all(snake):
        expect([game[food], piece]).to_be_distinct()


@mark.points(2)
def test_random(game):
    """The food may be anywhere in the field."""
    starts = game.starts(25)
    expect(starts, "Is it always inside the field?").to_count(food, 1)
    xs, ys = zip(*(start.cells(food)[0] for start in starts), strict=True)
    assert max(xs) - min(xs) > 0.7 * columns and max(ys) - min(ys) > 0.6 * rows, (
        f"In many games, it was only in columns {sorted(set(xs))} and rows {sorted(set(ys))}."
    )


@mark.points(3)
def test_grows(meals):
    """The snake grows by one cell as it eats."""
    for meal in meals:
        expect(meal).to_cover(snake, meal.before.cells(snake) + meal.before.cells(food))


@mark.points(2)
def test_length(meals):
    """The length in the strip goes up with each meal."""
    expect(meals).to_change(size, by=1)
    expect(meals[-1].settled[size]).to_be_legible()
