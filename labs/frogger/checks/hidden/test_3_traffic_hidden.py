"""Part 3: The traffic"""

from pytest import mark

from objectdraw.testing import each_of, expect


@mark.points(2)
def test_cleared_away(game, lanes):
    """A car that has left is taken off the canvas, and its run ends."""
    with game.play(after=30_000) as run:
        running = sum(run.app.call(each, "is_alive") for each in run.app.instances("Car")[:200])
    made = sum(map(len, lanes.values()))
    expect(run).that(running <= made / 2 + 2, f"Of {made} cars, {running} still run.")
    for _, cars in each_of(lanes, "lanes"):
        expect(cars[: len(cars) // 3 + 1]).to_vanish(for_good=True)
