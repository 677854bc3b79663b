"""Part 4: The end"""

from lab_values import columns, game_over, rows
from playing import CLOCKWISE, FIELD, size, snake
from pytest import mark

from objectdraw.testing import expect, words

WALLS = {"Left": (0, 2), "Right": (columns - 1, 2), "Up": (2, 0), "Down": (2, rows - 1)}


@mark.points(4)
def test_walls(game):
    """The snake can reach each wall, and dies instead of going through it."""
    for key, cell in WALLS.items():
        with game.play() as run:
            expect(run.lead(snake, cell)).to_move(snake)
            cells = run.now.cells(snake)
            for each in key, key, *CLOCKWISE:
                expect(run.step(snake, each)).to_cover(snake, cells)
        expect(run).to_run_cleanly()


@mark.points(2)
def test_game_over(run):
    """Once it is dead, the strip says "{{game_over}}" as well as the length."""
    expect(run.so_far).not_to_say(game_over)
    key = run.key("Up")
    run.wait(10_000)
    end = expect(key).to_say(game_over)
    expect(end).to_keep_saying(game_over)
    expect(end[words(game_over)]).to_be_clear_of(FIELD.bounds.shifted(0, -5))
    expect(end).to_show(size, end.before.number(size))


@mark.points(3)
def test_bite(bite):
    """The snake dies instead of running into itself."""
    expect(bite.between(0, 1000)).to_cover(snake, bite.before.cells(snake))
