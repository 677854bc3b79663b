import functools

import pytest
from screen import Screen, find_box

PRESSES_OF_ENTER = [""] * 20  # Many programs end with input(), to keep their console open.
boxes = []  # Finding the box can take several runs, so it is done once.


@pytest.fixture
def script(submission):
    return submission / "click_button.py"


@pytest.fixture
def run(launch, script):
    """Runs the program afresh. Unless it is `strict`, what is right before a crash still counts."""
    return functools.partial(launch, script, strict=False, input=PRESSES_OF_ENTER, cpu_seconds=0.5)


@pytest.fixture
def start(run):
    """The same, for a check that needs to know where the box is."""
    if not boxes:
        boxes.append(find_box(run))
    return lambda **options: Screen(run(**options), boxes[0])
