"""A run is watched once, and serves every check that it can."""

import pytest
from game import HOME, ROAD, Game
from traffic import Accident, Traffic, cars_in


@pytest.fixture(scope="session")
def game(submission):
    """A slip that would hide the rest of the work is mended, and costs only its own checks."""
    game = Game(script := submission / "frogger.py")
    hints = game.opening.hints
    slips = [x for x in hints if x.kind == "never-started" and x.class_name in ("Lane", "Car")]
    slips += [x for x in hints if x.kind == "misspelled-handler" and x.file == script.name]
    slips += ["seconds"] if len(cars_in(game.opening)) > 40 else []
    return Game(script, slips, game.opening) if slips else game


@pytest.fixture(scope="session")
def traffic(game):
    return Traffic(game)


@pytest.fixture(scope="session")
def upwards(game):
    """A click that takes the frog up, even if it mixes up its directions."""
    for offset in [(0, -80), (0, 80), (-80, 0), (80, 0)]:
        if game.walk(offset)[0].after.top < game.frog.bounds.top - 10:
            return offset
    raise AssertionError("This cannot be checked until a click makes the frog hop up.")


@pytest.fixture(scope="session")
def stopped(game, traffic, upwards):
    """An accident, and then clicks on the road and above it."""
    with game.launch() as app:
        hit = Accident(game, traffic, upwards, app, game.frog.bounds, (2, 1, 0, 3))
        offsets = [(200, 0), (0, -ROAD.bottom), (0, ROAD.bottom - 5 - hit.frog.center_y)]
        hit.clicks = [game.click(app, hit.frog, *offset, hit.frog) for offset in offsets]
    return hit


@pytest.fixture(scope="session")
def revived(game, traffic, upwards):
    """An accident from the other side, a click below the road, and a second accident."""
    with game.launch() as app:
        hit = Accident(game, traffic, upwards, app, game.frog.bounds, (1, 2, 0, 3))
        hit.revival = game.click(app, hit.frog, -200, ROAD.bottom + 5 - hit.frog.center_y, HOME)
        hit.pictures = [thing for thing in app.things() if thing.picture]
        hit.second = Accident(game, traffic, upwards, app, hit.revival.after or HOME, (3, 2, 1, 0))
    return hit
