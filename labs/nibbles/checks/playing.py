"""What there is in the game, in the handout's words. A cell is a column and a row."""

from lab_values import (
    cell_size,
    columns,
    delay,
    length,
    rows,
    start_column,
    start_length,
    start_row,
)

from objectdraw.testing import Grid, expect, number, pieces

FIELD = Grid(columns, rows, cell_size)
START = [(start_column - behind, start_row) for behind in reversed(range(start_length))]
CLOCKWISE = {"Up": "Right", "Right": "Down", "Down": "Left", "Left": "Up"}

snake = pieces("the snake", FIELD, chain=START)
food = pieces("the food", FIELD)
size = number("the length", after=length)


def coil(run, cells):
    """Feed the snake to that length, and turn it round. Give the key that closes the ring."""
    for _ in range(cells - len(run.now.cells(snake))):
        run.lead(snake, food)
    is_food_left = run.now[food].left < FIELD.bounds.center_x
    run.lead(snake, (columns * (3 if is_food_left else 1) // 4, rows // 2))
    assert len(run.now.cells(snake)) == cells, f"This needs the snake to grow to {cells} cells."
    run.step(snake)
    step = run.step(snake)
    key = step.before[snake].way_to(step.settled[snake]).title()
    for _ in range(2):
        key = CLOCKWISE[key]
        run.step(snake, key)
    return CLOCKWISE[key]


def expect_pace(run):
    *_, before, last = run.whenever(snake.moves())
    expect(last).to_come(delay, delay / 10, after=before)
