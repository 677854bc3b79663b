import pytest
from lab_values import delay, step


@pytest.fixture
def bubble(launch, submission):
    """What a press at (200, 300) makes appear, followed until it is far out of the window."""
    app = launch(submission / "bubbles.py")
    appeared = app.appear(lambda: app.press(200, 300), watch=2000 * delay / step, anywhere=True)
    assert appeared, "A press at (200, 300) should draw a bubble, but nothing appeared."
    return appeared[0]
