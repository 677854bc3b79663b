"""A handout on a Python that has nothing installed."""

import io
import os
import shutil
import subprocess
import sys
import venv
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.labs import folder_of, small_lab, work_with
from support.shell import environment

from objectdraw.checking.errors import CourseError
from objectdraw.checking.folders import read_folder
from objectdraw.checking.handout.carried import ARCHIVE, carried_packages, unpack
from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.publishing.handout import write_handout
from objectdraw.course.publishing.vendoring import pack_packages

AWKWARD = "Zoë's lab [1] (copy) $HOME 100%; 課題"
HIDDEN_CHECK = '''
import pytest

@pytest.mark.points(1)
def test_double():
    """Twice 7 is 14."""
    from work import double
    assert double(7) == 14
'''


@pytest.fixture(scope="module")
def bare(tmp_path_factory):
    """Runs a script of a handout, from outside its folder."""
    home = tmp_path_factory.mktemp("bare")
    builder = venv.EnvBuilder(symlinks=os.name != "nt")
    builder.create(home / "python")
    python = builder.ensure_directories(home / "python").env_exe

    def run(script, *arguments, cache=home):
        settings = environment(PYTHONPATH="", XDG_CACHE_HOME=str(cache), LOCALAPPDATA=str(cache))
        command = [python, script, *arguments]
        return subprocess.run(
            command, cwd=home, env=settings, capture_output=True, encoding="utf-8"
        )

    assert run("-c", "import pytest").returncode == 1
    return run


@pytest.fixture(scope="module")
def solved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("solved")
    write_handout(small_lab(folder / "lab", settings="format = 2"), folder / "out", solution=True)
    return folder / "out"


@pytest.fixture
def handout(solved, tmp_path):
    return shutil.copytree(solved, tmp_path / AWKWARD)


def test_a_bundled_lab_is_checked_and_its_game_loads(bare, tmp_path):
    write_handout(find_lab("boxball"), tmp_path / AWKWARD, solution=True)
    result = bare(tmp_path / AWKWARD / "check.py")
    assert "Every required check passes" in result.stdout, result.stderr
    assert "Checks and tests need no window" in bare(tmp_path / AWKWARD / "events.py").stderr


def test_the_thing_to_fix_comes_before_the_list(bare, tmp_path):
    lab = small_lab(tmp_path / "lab")
    write_handout(lab, tmp_path / AWKWARD, solution=True)
    folder_of(tmp_path / AWKWARD, {"work.py": work_with("return 'bad'")})
    result = bare(tmp_path / AWKWARD / "check.py")
    assert result.stdout.splitlines()[2:4] == [
        "The first thing to fix: The check in the middle.",
        "  It should be fine.",
    ]
    assert "5 of 7" in result.stdout
    assert "It should be fine." in (tmp_path / AWKWARD / "feedback.html").read_text("utf-8")


@pytest.mark.parametrize(
    "damage, problem",
    [
        ({"work.py": "pass".encode("utf-16")}, "save it again as UTF-8"),
        ({"random.py": ""}, "random.py"),
        ({"checks/lab.ini": "[lab"}, "cannot be read"),
    ],
)
def test_a_refusal_takes_the_place_of_the_last_page(bare, handout, damage, problem):
    folder_of(handout, {"feedback.html": "7 of 7", **damage})
    assert problem in bare(handout / "check.py").stderr
    page = (handout / "feedback.html").read_text("utf-8")
    assert problem in page and "7 of 7" not in page


def test_with_no_packages_to_write_a_page_the_last_one_still_goes(bare, handout):
    folder_of(handout, {"feedback.html": "7 of 7", ARCHIVE: "damaged"})
    assert "Download the handout again" in bare(handout / "check.py").stderr
    assert not (handout / "feedback.html").exists()


@pytest.mark.parametrize("is_hiding", [False, True])
def test_full_marks_say_whether_more_checks_will_be_run(bare, tmp_path, is_hiding):
    lab = small_lab(tmp_path / "lab")
    shutil.rmtree(lab.checks / "hidden", ignore_errors=True)
    if is_hiding:
        folder_of(lab.checks, {"hidden/test_more.py": HIDDEN_CHECK})
    write_handout(lab, tmp_path / "out", solution=True)
    said = bare(tmp_path / "out" / "check.py").stdout
    assert "Every required check passes" in said
    for text in (said, (tmp_path / "out" / "feedback.html").read_text("utf-8")):
        assert ("More checks will be run" in text) == is_hiding


def test_the_students_own_tests_run(bare, handout):
    tests = "from work import double\ndef test_a(): assert double(2) == 4\ndef test_b(): assert 0"
    folder_of(handout, {"tests/test_mine.py": tests})
    result = bare(handout / "check.py", "--tests")
    assert (result.returncode, "1 failed, 1 passed" in result.stdout) == (1, True), result.stdout
    assert bare(handout / "check.py", "--tests", "-k", "test_a").returncode == 0


@pytest.mark.parametrize(
    "source",
    [
        work_with("'Núñez'").replace("\n", "\r\n").encode("utf-8-sig"),
        ("# coding: cp1252\n" + work_with("assert 'ñ' == '\\xf1'")).encode("cp1252"),
    ],
    ids=["byte order mark", "coding comment"],
)
def test_source_is_read_as_python_reads_it(bare, handout, source):
    folder_of(handout, {"work.py": source})
    assert "7 of 7" in bare(handout / "check.py").stdout


def test_a_home_that_cannot_be_written_to_is_no_obstacle(bare, handout):
    assert "7 of 7" in bare(handout / "check.py", cache=handout / "check.py").stdout


def test_check_py_on_its_own_says_to_extract_the_rest(bare, solved, tmp_path):
    assert "Extract the whole handout" in bare(shutil.copy(solved / "check.py", tmp_path)).stderr


def test_packages_are_unpacked_once_and_mended_if_a_cleaner_removes_some(solved, tmp_path):
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(unpack, [solved / ARCHIVE] * 3, [tmp_path] * 3))
    whole, kept = read_folder(tmp_path), (tmp_path / "pytest" / "__init__.py").stat()
    shutil.rmtree(tmp_path / "pluggy")
    (tmp_path / "_pytest" / "main.py").write_bytes(b"")
    unpack(solved / ARCHIVE, tmp_path)
    assert read_folder(tmp_path) == whole
    assert (tmp_path / "pytest" / "__init__.py").stat().st_ino == kept.st_ino


def test_damaged_packages_are_named(handout):
    (handout / ARCHIVE).write_bytes((handout / ARCHIVE).read_bytes()[:1000])
    before = sys.path[:]
    with pytest.raises(CourseError, match="Download the handout again"), carried_packages(handout):
        pass
    assert sys.path == before


def test_what_is_packed_suits_every_python_and_system_and_has_its_licences():
    packed, warnings = pack_packages(("coverage",))
    names = zipfile.ZipFile(io.BytesIO(packed)).namelist()
    tops = {name.partition("/")[0] for name in names}
    assert warnings == ()
    assert {
        "pytest",
        "jinja2",
        "markupsafe",
        "coverage",
        "colorama",
        "exceptiongroup",
        "tomli",
    } <= tops
    assert not [name for name in names if name.endswith((".so", ".pyd", ".pyc", ".pth"))]
    licensed = {name.partition("/")[0] for name in names if "LICENSE" in name.upper()}
    assert {top for top in tops if top.endswith(".dist-info")} <= licensed


@pytest.mark.parametrize("need, reason", [("Pillow", "compiled"), ("absent", "not installed")])
def test_the_instructor_is_told_what_cannot_be_carried(need, reason):
    (warning,) = pack_packages((need,))[1]
    assert f"cannot carry {need}" in warning
    assert reason in warning
