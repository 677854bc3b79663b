import textwrap

import pytest
from hypothesis import settings
from support.desktop import Desktop, start_xvfb

from objectdraw import DrawingCanvas

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def display():
    """The DISPLAY of an X server of our own."""
    server, name = start_xvfb()
    yield name
    server.terminate()
    server.wait()


@pytest.fixture
def desktop(display):
    desktop = Desktop(display)
    yield desktop
    desktop.clear()


@pytest.fixture
def canvas():
    return DrawingCanvas(400, 400)


@pytest.fixture
def write(tmp_path):
    """Saves some indented source as a file, and returns its path."""

    def write_file(source, name="program.py"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(source).lstrip("\n"), encoding="utf-8")
        return path

    return write_file
