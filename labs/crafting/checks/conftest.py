import contextlib
import functools

import pytest
from crafter import Crafter
from user import User
from world import World

# A method that has failed its own part gets a stand-in in later parts, so it is paid for once.
METHOD_OF_PART = {"test_1": "get_requirements", "test_2": "has_requirements", "test_3": "craft"}
wrong_methods = set()


def pytest_runtest_logreport(report):
    if report.failed:
        wrong_methods.add(METHOD_OF_PART.get(report.nodeid[: len("test_1")]))


@pytest.fixture
def world(submission, tmp_path):
    schema = (submission / "sql" / "schema.sql").read_text(encoding="utf-8")
    with contextlib.closing(World(tmp_path / "checks.db", schema)) as world:
        yield world


@pytest.fixture
def wiring(student, world):
    wiring = student.load("wiring.py")
    wiring.use_database(str(world.path))
    return wiring


@pytest.fixture
def dao(wiring, request):
    under_test = {METHOD_OF_PART.get(request.path.name[: len("test_1")]), "craft"}
    wiring.wrong_methods = wrong_methods - under_test
    return Crafter(wiring, craft_is_wrong="craft" in wrong_methods)


@pytest.fixture
def open_window(wiring, world, submission, launch):
    wiring.wrong_methods = wrong_methods
    run = functools.partial(launch, submission / "controller.py", cpu_seconds=0.5)
    return lambda **options: User(run(**options), wiring, world)
