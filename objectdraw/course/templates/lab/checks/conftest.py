import pytest


@pytest.fixture
def bubble(launch, submission):
    """What a press at (200, 300) makes appear, followed for 20 seconds, even out of the window."""
    app = launch(submission / "bubbles.py")
    appeared = app.appear(lambda: app.press(200, 300), watch=20_000, anywhere=True)
    assert appeared, "A press at (200, 300) should draw a bubble, but nothing appeared."
    return appeared[0]
