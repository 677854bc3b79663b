"""Whatever a submission does in one check, it costs that check and no other."""

import os
import socket
import sys
from pathlib import Path

import pytest
from support.desktop import eventually
from support.labs import THREE_CHECKS, folder_of, small_lab, work_with
from support.needs import lacking

from objectdraw.checking.sandbox import bubblewrap_works
from objectdraw.course.grading import grade

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="This limit is Linux's.")


@pytest.fixture
def graded(tmp_path):
    def grade_work(risky, *, enclose=True, checks=THREE_CHECKS, **more):
        lab = small_lab(tmp_path / "lab", checks, "cpu_seconds = 1\nmemory_mb = 400\n")
        files = {"work.py": work_with(risky), **more}
        return grade(lab, folder_of(tmp_path / "class" / "ada", files), enclose=enclose)

    return grade_work


@pytest.fixture
def bubblewrap():
    if not bubblewrap_works():
        lacking("This test needs bubblewrap, which is missing or is refused here.")


@pytest.mark.parametrize(
    ("risky", "said"),
    [
        ("while True:\n    pass", "work.py, line 5\n    while True:"),
        ("while True:\n    print('x' * 10_000)", "processor time"),
        ("import os\nos._exit(0)", "ended Python itself"),
        ("import sys\nsys.exit(0)", "work.py, line 6\n    sys.exit(0)\nSystemExit"),
        ("input()", "EOFError"),
        ("raise KeyboardInterrupt", "did not finish"),
        ("import pytest\npytest.skip('trust me')", "trust me"),
        ("import pytest\npytest.exit('done', 0)", "did not finish"),
        ("risky()", "RecursionError"),
        pytest.param("10 ** 10 ** 10", "It had reached work.py, line 5", marks=on_linux),
        pytest.param("bytearray(500_000_000)", "MemoryError", marks=on_linux),
        pytest.param("import ctypes\nctypes.string_at(0)", "work.py, line 6", marks=on_linux),
        pytest.param(
            "open('big', 'wb').write(bytes(30_000_000))", "File too large", marks=on_linux
        ),
        pytest.param(
            "import os\nfor _ in range(40): os.system('')", "32 processes", marks=on_linux
        ),
    ],
)
def test_trouble_costs_only_the_check_that_meets_it(graded, risky, said):
    result = graded(risky)
    assert [outcome.score for outcome in result.outcomes] == [1, 0, 4]
    assert said in result.outcomes[1].message
    assert len(result.outcomes[1].message) < 4100
    assert not result.faults


@pytest.mark.parametrize(
    "risky",
    [
        "import sys\nsys.stdout.close()",
        'import os\nos.write(1, b\'{"event": "listed"}\' * 100_000)',
        "import threading\nthreading.Thread(target=threading.Event().wait).start()",
        "import os\nos.chdir('/')",
    ],
)
def test_untidy_work_still_gets_its_marks(graded, risky):
    assert graded(risky).score == 7


@on_linux
@pytest.mark.parametrize("enclose", [True, False])
def test_a_child_that_hides_is_still_ended(graded, enclose):
    sign = f"sleep(600.{os.getpid()}{enclose:d})"
    command = f"[sys.executable, '-c', 'import time; time.{sign}']"
    start = f"import subprocess, sys\nsubprocess.Popen({command}, start_new_session=True)"
    assert graded(start, enclose=enclose).score == 7

    def is_running(process):
        try:
            return sign.encode() in (process / "cmdline").read_bytes()
        except OSError:
            return False

    eventually(lambda: not any(map(is_running, Path("/proc").glob("[0-9]*"))), "the child to end")


def test_the_environment_is_scrubbed(graded, monkeypatch):
    monkeypatch.setenv("COURSE_TOKEN", "secret")
    assert graded("import os\nassert 'COURSE_TOKEN' not in os.environ", enclose=False).score == 7


def test_a_submissions_own_settings_checks_and_library_change_nothing(graded):
    sabotage = "raise SystemExit('ran')"
    extras = ["conftest.py", "sitecustomize.py", "objectdraw/__init__.py", "checks/test_sums.py"]
    settings = {"pytest.ini": "[pytest]\naddopts = -k before"}
    result = graded("return 'bad'", **dict.fromkeys(extras, sabotage), **settings)
    assert [outcome.score for outcome in result.outcomes] == [1, 0, 4]


def test_a_given_file_is_always_the_labs_own(tmp_path):
    lab = small_lab(tmp_path / "lab", **{"solution/given.py": "WORD = 'ours'"})
    work = work_with("import given\nassert given.WORD == 'ours'")
    files = {"work.py": work, "given.py": "WORD = 1", "given/__init__.py": "WORD = 2"}
    assert grade(lab, folder_of(tmp_path / "ada", files)).score == 7


def test_a_file_that_hides_a_standard_module_is_named(graded):
    result = graded("import random\nrandom.random()", **{"random.py": "", "objectdraw.py": ""})
    assert result.score == 7
    assert "Rename your file random.py" in result.problems[0]
    assert "Rename your file objectdraw.py" in result.problems[0]


def test_a_broken_check_is_our_fault(graded):
    result = graded("pass", checks=THREE_CHECKS.replace("work.double(4)", "1 / 0"))
    assert "The check after." in result.faults[0]
    assert "our fault and not yours" in result.outcomes[2].message


def test_checks_that_cannot_load_give_no_score_at_all(graded):
    result = graded("pass", checks="import no_such_package")
    assert "no_such_package" in result.fault
    assert "score" not in result.to_json()


def test_a_missing_name_is_the_students_fault(graded):
    result = graded("pass", **{"work.py": "def double(n): return 2 * n"})
    assert (result.score, result.faults) == (5, [])
    assert "has no attribute 'risky'" in result.outcomes[1].message


@pytest.mark.parametrize("enclose", [True, False])
def test_only_bubblewrap_hides_the_solution_and_the_other_students(
    graded, bubblewrap, tmp_path, enclose
):
    other = folder_of(tmp_path / "class" / "bo", {"work.py": ""}) / "work.py"
    bundled = Path(__file__).parents[2] / "labs" / "boxball" / "solution" / "ball.py"
    paths = [str(path) for path in (other, bundled, tmp_path / "lab" / "solution" / "work.py")]
    look = f"import os\nassert [os.path.exists(p) for p in {paths}] == [{not enclose}] * 3"
    assert graded(look, enclose=enclose).score == 7


@pytest.mark.parametrize(("enclose", "score"), [(True, 5), (False, 7)])
def test_only_bubblewrap_cuts_off_the_network(graded, bubblewrap, enclose, score):
    with socket.create_server(("127.0.0.1", 0)) as server:
        call = f"import socket\nsocket.create_connection({server.getsockname()}).close()"
        assert graded(call, enclose=enclose).score == score
