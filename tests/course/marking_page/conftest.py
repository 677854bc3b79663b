import shutil

import pytest
from support.downloads import write
from support.labs import small_lab, work_with
from support.marking import marking

from objectdraw.course.cli import main


@pytest.fixture(scope="session")
def first_grading(tmp_path_factory):
    folder = tmp_path_factory.mktemp("marking")
    small_lab(folder / "lab", settings="run = work.py\n[marked by hand]\nStyle = 3\nNames = 2\n")
    wrong = work_with("return 'bad'")
    files = {
        "aldenada_101_9001_work.py": wrong + "# By Ada Alden, 101\n",
        "brookbo_LATE_102_9002_work.py": work_with("pass"),
        "cranecy_103_9003_work.py": wrong,
    }
    download, export = write(files, folder / "first.zip"), folder / "export.csv"
    export.write_text("Student,ID,Section,Sums (6)\nAda,101,A,\nBo,102,A,\nCy,103,A,\n")
    options = ["--out", folder / "out", "--gradebook", export, "--late-penalty", "1"]
    assert main(list(map(str, ["grade", folder / "lab", download, "--class", *options]))) == 0
    return folder


@pytest.fixture
def out(first_grading, tmp_path):
    """Ada and Cy lost test_middle, and have 5. Bo has 7, less 1 for being late."""
    return shutil.copytree(first_grading, tmp_path / "week") / "out"


@pytest.fixture
def server(out):
    with marking(out) as server:
        yield server
