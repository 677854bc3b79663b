"""Whatever a submission does in one check, it costs that check and no other."""

import os
import sys
import tempfile
from pathlib import Path

import pytest
from support.desktop import eventually
from support.labs import THREE_CHECKS, folder_of, small_lab, work_with
from support.sandboxes import working_sandbox

from objectdraw.checking.processes.child import Child
from objectdraw.checking.sandbox.base import Command, Sandbox
from objectdraw.course.grading import grade

in_each_sandbox = pytest.mark.parametrize(
    "sandbox", ["bubblewrap", "landlock", "other-user", "none"]
)
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="This limit is Linux's.")


@pytest.fixture
def graded(tmp_path):
    def grade_work(risky, *, sandbox=None, checks=THREE_CHECKS, **more):
        lab = small_lab(tmp_path / "lab", checks, "cpu_seconds = 0.2\nmemory_mb = 400\n")
        files = {"work.py": work_with(risky), **more}
        work = folder_of(tmp_path / "class" / "ada", files)
        return grade(lab, work, sandbox and working_sandbox(sandbox))

    return grade_work


@pytest.mark.parametrize(
    ("risky", "said"),
    [
        ("while True:\n    pass", "work.py, line 5\n    while True:"),
        ("while True:\n    print('x' * 10_000)", "more work than it is allowed"),
        ("import os\nos._exit(0)", "ended Python itself"),
        ("import sys\nsys.exit(0)", "work.py, line 6\n    sys.exit(0)\nSystemExit"),
        ("input()", "EOFError"),
        ("raise KeyboardInterrupt", "did not finish|KeyboardInterrupt"),
        ("import pytest\npytest.skip('trust me')", "trust me"),
        ("import pytest\npytest.exit('done', 0)", "did not finish|Exit: done"),
        ("risky()", "RecursionError"),
        pytest.param("10 ** 10 ** 10", "It had reached work.py, line 5", marks=on_linux),
        pytest.param("bytearray(500_000_000)", "MemoryError", marks=on_linux),
        pytest.param("import mmap\nmmap.mmap(-1, 500_000_000)", "allocate memory", marks=on_linux),
        pytest.param("import os\nos.memfd_create('x')", "not permitted", marks=on_linux),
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
    assert any(words in result.outcomes[1].message for words in said.split("|"))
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
@in_each_sandbox
def test_a_child_that_hides_is_still_ended(graded, sandbox):
    sign = f"600.{os.getpid()}{len(sandbox)}"
    hidden = f"subprocess.Popen(['sleep', {sign!r}], start_new_session=True, env={{}})"
    start = f"import subprocess\n{hidden}"
    assert graded(start, sandbox=sandbox).score == 7

    def is_running(process):
        try:
            return sign.encode() in (process / "cmdline").read_bytes()
        except OSError:
            return False

    eventually(lambda: not any(map(is_running, Path("/proc").glob("[0-9]*"))), "the child to end")


def test_the_environment_is_scrubbed(graded, monkeypatch):
    monkeypatch.setenv("COURSE_TOKEN", "secret")
    assert graded("import os\nassert 'COURSE_TOKEN' not in os.environ", sandbox="none").score == 7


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
    assert "Rename your file objectdraw.py" in result.problems[0]
    assert "Rename your file random.py" in result.problems[1]


def test_checks_that_cannot_load_give_no_score_at_all(graded):
    result = graded("pass", checks="import no_such_package")
    assert "no_such_package" in result.fault
    assert "score" not in result.to_json()


def test_a_missing_name_is_the_students_fault(graded):
    result = graded("pass", **{"work.py": "def double(n): return 2 * n"})
    assert (result.score, result.faults) == (5, [])
    assert "has no attribute 'risky'" in result.outcomes[1].message


def test_the_clock_flags_what_it_decides_and_a_count_does_not(graded):
    assert graded("while True:\n    pass").problems == []
    result = graded("while True:\n    sum(range(10**6))")
    assert [outcome.score for outcome in result.outcomes] == [1, 0, 4]
    assert "work.py, line 5" in result.outcomes[1].message
    (flag,) = result.problems
    assert "'The check in the middle.'" in flag
    assert "stopped by the clock" in flag


def test_a_thread_of_the_programs_own_is_flagged(graded):
    result = graded("import threading\nthreading.Timer(0, print).start()")
    assert result.score == 7
    assert "threads of its own" in result.problems[0]


def test_a_function_that_a_check_calls_repeats_too(graded):
    risky = """
        import random, time, uuid
        class Piece: pass
        pieces = {Piece(): n for n in range(20)}
        order = [pieces[piece] for piece in set(pieces)]
        raise Exception(random.random(), uuid.uuid4(), time.time(), order, risky, hash(None))
    """
    first, second = (graded(risky).outcomes[1].message for _ in range(2))
    assert "UUID(" in first
    assert first == second


def test_folders_of_any_depth_are_cleared_away(graded, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(folder_of(tmp_path / "temp", {})))
    nest = "import os\nfor _ in range(1200): os.mkdir('deep'); os.chdir('deep')\nos.chmod('..', 0)"
    assert graded(nest).score == 7
    assert list((tmp_path / "temp").iterdir()) == []


@on_linux
@in_each_sandbox
def test_the_kernel_counts_the_processes_that_python_does_not_report(graded, sandbox):
    forks = """
        import ctypes, os
        fork, started = ctypes.CDLL(None).fork, 0
        for number in range(40):
            if (child := fork()) == 0: os._exit(0)
            started += child > 0
        assert started == 32
    """
    assert graded(forks, sandbox=sandbox).score == 7


def test_under_bubblewrap_no_folder_in_memory_is_big(graded):
    look = """
        import os
        for folder in ("/dev", "/dev/shm", "/"):
            room = os.statvfs(folder)
            assert room.f_flag & os.ST_RDONLY or room.f_blocks * room.f_frsize <= 20 * 2**20, folder
    """
    assert graded(look, sandbox="bubblewrap").score == 7


def test_under_bubblewrap_processes_can_share_a_lock(graded):
    assert graded("import multiprocessing\nmultiprocessing.Lock()", sandbox="bubblewrap").score == 7


def test_a_submission_cannot_fill_the_disk(graded):
    fill = """
        import itertools, threading
        for number in range(15):
            with open(f"{number}.big", "wb") as file: file.truncate(19_000_000)
        threading.Event().wait(5)
    """
    result = graded(fill)
    assert "wrote more than 200 MB" in result.outcomes[1].message
    assert [outcome.score for outcome in result.outcomes] == [1, 0, 4]


def test_what_filled_the_disk_is_not_held_against_later_checks(tmp_path):
    folder_of(tmp_path / "work", {"work.py": ""})
    fill = "import os; os.mkdir('work/d'); open('work/d/big', 'wb').truncate(3 * 10**8); input()"

    class Filling(Sandbox):
        def command(self, scratch):
            return Command([sys.executable, "-c", fill], dict(os.environ))

    child = Child("", tmp_path, Filling())
    assert child.receive(60) is None
    child.end()
    assert "wrote more than" in child.cut_off
    assert os.listdir(tmp_path / "work") == ["work.py"]
