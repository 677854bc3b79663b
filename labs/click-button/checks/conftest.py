import functools

import pytest
from screen import Screen, find_box

from objectdraw.testing import launch as launch_alone

# What is right before a crash still counts. Many programs end with input(), to keep a console open.
OPTIONS = {"strict": False, "input": [""] * 20, "cpu_seconds": 0.5}


@pytest.fixture(scope="session")
def script(submission):
    return submission / "click_button.py"


@pytest.fixture(scope="session")
def box(script):
    """Finding it can take several runs, so it is done once."""
    return find_box(lambda: launch_alone(script, **OPTIONS))


@pytest.fixture
def run(launch, script):
    """Runs the program afresh."""
    return functools.partial(launch, script, **OPTIONS)


@pytest.fixture
def start(box, run):
    """The same, for a check that needs to know where the box is."""
    return lambda **options: Screen(run(**options), box)
