import pytest
from lab_values import delay, step

from objectdraw.testing import Game, role

BUBBLE = role("the bubble", of="Bubble", after_action=True)


@pytest.fixture(scope="session")
def press(submission):
    """A press in the window, after which there is time for a bubble to rise far out of it."""
    game = Game(submission / "bubbles.py", BUBBLE)
    with game.play() as run:
        moment = run.press((200, 300))
        run.wait(2000 * delay / step)
    return moment


@pytest.fixture(scope="session")
def bubble(press):
    return press.run[BUBBLE]
