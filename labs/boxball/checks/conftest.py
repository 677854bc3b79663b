"""A run is watched once, and serves every check that it can."""

import pytest
from aiming import Aiming, trial_drop
from game import Game

from objectdraw.testing import Source


@pytest.fixture(scope="session")
def game(submission):
    return Game(submission)


@pytest.fixture(scope="session")
def trial(game):
    return trial_drop(game)


@pytest.fixture(scope="session")
def aiming(game, trial):
    return Aiming(game, trial)


@pytest.fixture
def expect_named_motion(submission):
    """Fails if the step or the delay in a class's own loop is a bare number."""

    def expect(name):
        source = Source(submission / f"{name.lower()}.py")
        names = ("move", "move_to", "pause", "sleep")
        calls = source.calls(*names, within=f"{name}.run") or source.calls(*names)
        assert calls, f"{source.name} does not move anything yet."
        looped = sorted(calls, key=lambda call: (not call.loop, "move" not in call.name))
        steps = [call for call in calls if call.loop and call.loop == looped[0].loop]
        bare = [call for call in steps if set(call.numbers) - {0, 1, 1000}]
        if any("move" in call.name and call not in bare for call in steps):
            bare = [call for call in bare if "move" not in call.name]  # Those are decoration.
        for call in bare:
            assert call.name == "move_to", (
                f"{source.name}, line {call.line}: {call.code} has a bare number in it. "
                "Give the number a name at the top of the file, and use that name here."
            )

    return expect
