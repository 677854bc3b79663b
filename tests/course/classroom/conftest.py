import shutil

import pytest
from support.downloads import read
from support.labs import small_lab
from support.week import BY_HAND, RIGHT, WRONG, Week


@pytest.fixture
def fresh(tmp_path):
    small_lab(tmp_path / "lab", settings=BY_HAND, **{"solution/given.py": "SIZE = 3\n"})
    return Week(tmp_path)


@pytest.fixture(scope="session")
def first_grading(tmp_path_factory):
    week = Week(tmp_path_factory.mktemp("week"))
    small_lab(week.folder / "lab", settings=BY_HAND)
    files = {"quillada_101_9001_work.py": RIGHT, "libo_LATE_102_9002_Work-1.py": WRONG}
    export = week.folder / "export.csv"
    export.write_text("Student,ID,Section,Sums (6)\nAda,101,A,\nBo,102,A,\nCy,103,A,\n")
    assert week.grade(week.download("first", files), "--gradebook", export) == 0
    return week.folder


@pytest.fixture
def week(first_grading, tmp_path):
    """Graded once, from Canvas: Ada has 7, and Bo, who was late, has 5."""
    return Week(shutil.copytree(first_grading, tmp_path / "week"))


@pytest.fixture
def refused(week, capsys):
    """Gives what a command said, which must have failed and changed nothing."""

    def run(*arguments):
        before = read(week.out)
        assert week.grade(*arguments) == 2
        assert read(week.out) == before
        return capsys.readouterr().err

    return run
