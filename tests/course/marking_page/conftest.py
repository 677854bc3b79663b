import shutil

import pytest
from support.browser import ENGINES
from support.downloads import write
from support.labs import small_lab, work_with
from support.marking import marking, shows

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
    people = "Ada Alden,101,A,\nBo Brook,102,A,\nCy Crane,103,A,\n"
    export.write_text(f"Student,ID,Section,Sums (12)\n{people}")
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


@pytest.fixture(scope="module", params=ENGINES)
def tab(request, browsers):
    """This one can reach the marking server."""
    with browsers.page(request.param) as page:
        yield page


@pytest.fixture
def blank(tab):
    yield tab
    tab.unroute_all(behavior="ignoreErrors")
    tab.goto("about:blank")
    tab.set_viewport_size({"width": 1280, "height": 720})


@pytest.fixture
def page(server, blank):
    blank.goto(server.address)
    shows(blank, "Ada Alden")
    return blank
