"""A run is watched once, and serves every check that it can."""

import pytest
from aiming import GRACE, Aiming
from game import FALL_TIME, GLANCE, Click, Game, ball_of


@pytest.fixture(scope="session")
def game(submission):
    return Game(submission / "events.py")


@pytest.fixture(scope="session")
def trial(game):
    """A ball from whichever height gets one, so that a wrong drop zone is counted only once."""
    x, depths = round(game.court.center_x), (game.drop_height / 2, 4, game.drop_height + 20)
    clicks = [Click(GLANCE, x, round(game.court.top + depth), 50) for depth in depths]
    drops = (game.play([click._replace(watch=FALL_TIME)])[0] for click in clicks)
    drop = next((drop for drop in drops if drop.ball), None) or game.play(clicks[:1])[0]
    is_slow = ball_of(drop).path.end.time > drop.run.end - GRACE
    return game.play([drop.click._replace(watch=10 * FALL_TIME)])[0] if is_slow else drop


@pytest.fixture(scope="session")
def aiming(game, trial):
    return Aiming(game, trial)
