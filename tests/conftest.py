import os
import re
import textwrap

import pytest
from hypothesis import settings
from support.browser import ENGINES, Browsers
from support.desktop import Desktop, start_xvfb

from objectdraw import DrawingCanvas

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Tests whose ids hold one of these grade many submissions, wait for a limit to be reached, or
# repeat a test in a second browser.
SLOW = (
    "test_graded_as_it_should_be[",
    "test_known_attempts_follow_the_values",
    "test_other_gaps_give_the_same_verdict",
    "[firefox",
    "publishing/test_gradescope.py",
    "player/test_containment.py",
    "classroom/test_run.py",
    "classroom/test_week",
    "click_button/test_values.py",
    "course/drafting/",
    "course/verify/",
    "labs/test_replays.py",
    "test_package.py",
    "test_the_programs_are_right_in_plain_python",
)
NOT_SLOW = ("/solution]", "/skeleton]", "formatted[lamp]")
# Playwright can neither double-click in Firefox, nor have it lay a page out for paper.
CHROMIUM_ONLY = re.compile(r"test_a_double_click.*\[firefox|\[firefox.*-paper\]")


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the slow tests, as CI does")


def pytest_collection_modifyitems(config, items):
    items[:] = [item for item in items if not CHROMIUM_ONLY.search(item.nodeid)]
    if not (config.getoption("slow") or os.environ.get("CI")):
        for item in items:
            if any(part in item.nodeid for part in SLOW) and not item.nodeid.endswith(NOT_SLOW):
                item.add_marker(pytest.mark.skip(reason="It is slow. Add --slow to run it."))


@pytest.fixture(scope="session", autouse=True)
def cache_of_our_own(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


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


@pytest.fixture(scope="session")
def browsers():
    with Browsers() as browsers:
        yield browsers


@pytest.fixture(scope="module", params=ENGINES)
def tab(request, browsers):
    """A page in each browser, with no network."""
    with browsers.page(request.param, offline=True) as page:
        yield page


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
