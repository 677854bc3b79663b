import contextlib

import pytest
from crafter import Crafter
from user import User
from world import World

# A method that has failed its own part gets a stand-in in later parts, so it is paid for once.
METHOD_OF_PART = {"test_1": "get_requirements", "test_2": "has_requirements", "test_3": "craft"}
failed_parts = set()


def pytest_runtest_logreport(report):
    if report.failed:
        failed_parts.add(report.nodeid[: len("test_1")])


@pytest.fixture
def world(submission, tmp_path):
    schema = (submission / "sql" / "schema.sql").read_text(encoding="utf-8")
    with contextlib.closing(World(tmp_path / "checks.db", schema)) as world:
        yield world


@pytest.fixture
def dao(student, world, request):
    earlier = {part for part in failed_parts if part < request.path.name[: len("test_1")]}
    wrong = [method for part, method in METHOD_OF_PART.items() if part in earlier]
    return Crafter(student, world, wrong)


@pytest.fixture
def open_window(dao, world, submission, launch):
    def run_controller():
        return User(launch(submission / "controller.py", cpu_seconds=0.5), dao, world)

    dao.use_stand_ins(*dao.wrong)
    return run_controller
