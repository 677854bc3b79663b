"""Part 3: Food"""

from playing import expect_pace, food, snake
from pytest import mark

from objectdraw.testing import expect


@mark.points(3)
def test_new_food(run):
    """After each meal, the food appears in another free cell."""
    for _ in range(3):
        run.reseed()  # So the first choice is the same as before, which is where the snake is.
        meal = run.lead(snake, food)
        taken = meal.before.cells(snake)[1:] + meal.before.cells(food)
        expect(meal.settled, "It may be under the snake.").to_count(food, 1)
        expect(meal).that(meal.settled.cells(food)[0] not in taken, "The food is on the snake.")
        expect(meal.settled[food]).to_fit_cell()


@mark.points(1)
def test_same_speed(run):
    """After some meals, it still takes one step every {{delay}} ms."""
    for _ in range(4):
        run.lead(snake, food)
    expect_pace(run)
