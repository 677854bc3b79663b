"""Pieces are known by their cells, however they get there."""

import pytest

from objectdraw.testing import Game, Grid, expect, pieces

GRID = Grid(10, 10, 20)
WORM, SEED = pieces("the worm", GRID, chain=[(0, 0), (1, 0)]), pieces("the seed", GRID)
REDRAWN = """
        canvas.clear()
        for (x, y), color in colors.items():
            FilledOval(20 * x + 2, 20 * y + 2, 16, 16, canvas).set_color(color)
            FilledOval(20 * x + 8, 20 * y + 8, 4, 4, canvas).set_color("white")
"""
RECOLOURED = """
        for x in range(10):
            for y in range(10):
                tile = tiles.get((x, y)) or FilledRect(20 * x, 20 * y, 20, 20, canvas)
                tile.set_color(colors.get((x, y), ["tan", "beige"][(x + y) % 2]))
                tiles[x, y] = tile
"""
PROGRAM = """
import random
from objectdraw import *

WAYS = dict(Left=(-1, 0), Right=(1, 0), Up=(0, -1), Down=(0, 1))
worm, seeds, tiles = [(0, 0), (1, 0)], [(2, 0)], dict()

class Garden(FrameWindowController):
    def begin(self):
        canvas, colors = self.canvas, dict.fromkeys(worm, "green")
        colors[worm[-1]], colors[seeds[-1]] = "black", "red"
        {}

    def on_key_press(self, key):
        worm.append((worm[-1][0] + WAYS[key][0], worm[-1][1] + WAYS[key][1]))
        if worm[-1] == seeds[-1]:
            seeds.append((random.randint(5, 9), random.randint(5, 9)))
        else:
            worm.pop(0)
        self.begin()

Garden().start_controller()
"""


@pytest.fixture(params=[REDRAWN, RECOLOURED])
def game(request, tmp_path):
    (tmp_path / "garden.py").write_text(PROGRAM.format(request.param.strip()))
    return Game(tmp_path / "garden.py", WORM)


def test_a_chain_is_told_from_a_piece_that_touches_it(game):
    assert (game.start.cells(WORM), game.start.cells(SEED)) == ([(0, 0), (1, 0)], [(2, 0)])
    expect(game.start.all(WORM)).to_fit_cell()
    with game.play() as run:
        expect(run.lead(WORM, SEED)).to_cover(WORM, [(0, 0), (1, 0), (2, 0)])
        step = run.step(WORM, "Down")
    expect(step).to_move(WORM, "down", 20)
    expect(step).to_count(SEED, 1)
    with pytest.raises(AssertionError, match="should be seen in column 0, row 0"):
        expect(step).to_cover(WORM, step.before.cells(WORM))


@pytest.mark.parametrize("delay", [60, 100, 137])
def test_each_step_is_seen_whenever_it_falls(tmp_path, delay):
    clock = f"""
class Clock(ActiveObject):
    def run(self):
        while True:
            pause({delay})
            garden.step("Down")

garden = Garden()
Garden.step, Garden.on_key_press = Garden.on_key_press, lambda self, key: Clock().start()
garden.start_controller()
"""
    program = PROGRAM.format(REDRAWN.strip()).replace("Garden().start_controller()", clock)
    (tmp_path / "garden.py").write_text(program)
    with Game(tmp_path / "garden.py", WORM).play() as run:
        steps = [run.step(WORM, "Down"), *(run.step(WORM) for _ in range(4))]
    expect(steps).to_move(WORM, "down", 20)


def test_chance_varies_with_the_seed_unless_it_is_started_afresh(game):
    def second_seed(run):
        return run.lead(WORM, SEED).settled.cells(SEED)[0]

    assert len(game.outcomes(second_seed, 3)) == 3
    assert len(game.outcomes(lambda run: run.reseed() or second_seed(run), 2)) == 1


def test_repainting_a_grid_records_only_the_tiles_that_change(tmp_path):
    (tmp_path / "garden.py").write_text(PROGRAM.format(RECOLOURED.strip()))
    run = Game(tmp_path / "garden.py", WORM).after("key", "Down").run
    assert len(run.tracker.record.steps[-1].drawn) == 3  # The head, the neck and the old tail.
