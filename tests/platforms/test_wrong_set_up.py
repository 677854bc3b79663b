"""A Python or a Tk that is too old, or a file that hides the library, gets one clear sentence."""

import py_compile
import shutil
import subprocess
from pathlib import Path

import pytest
from support.labs import folder_of, small_lab
from support.needs import lacking
from support.programs import script
from support.shell import ROOT, environment, objectdraw, python

from objectdraw.checking.folders import write_folder
from objectdraw.checking.handout.carried import ARCHIVE
from objectdraw.course import bundled
from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.publishing.handout import handout_files, library_files
from objectdraw.course.publishing.vendoring import pack_packages


def old_python(version):
    pyenvs = Path.home().glob(f".pyenv/versions/{version}.*/bin/python")
    for path in filter(None, [*pyenvs, shutil.which(f"python{version}")]):
        if subprocess.run([path, "-c", ""], capture_output=True).returncode == 0:
            return path
    return lacking(f"This test needs Python {version}.")


def assert_too_old(version, *args, cwd):
    command = [old_python(version), "-B", *args]
    settings = environment(PYTHONPATH="")
    result = subprocess.run(command, cwd=cwd, env=settings, capture_output=True, text=True)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1), (
        result.stderr
    )
    assert f"needs Python 3.10 or later, but this is Python {version}." in result.stderr


@pytest.fixture
def lab(tmp_path):
    return small_lab(tmp_path / "lab", settings="format = 2\nrun = work.py")


@pytest.fixture
def handout(lab, tmp_path):
    write_folder(tmp_path / "handout", handout_files(lab, solution=True))
    write_folder(tmp_path / "handout", {ARCHIVE: pack_packages(())[0]})
    return tmp_path / "handout"


@pytest.mark.parametrize("version", ["2.7", "3.9"])
def test_an_old_python_is_told_so(handout, version):
    folder_of(handout, {"a.py": "import objectdraw", "b.py": "from objectdraw.graphics import *"})
    for args in (["a.py"], ["b.py"], ["check.py"], ["-m", "objectdraw", "check"]):
        assert_too_old(version, *args, cwd=handout)
    assert_too_old(version, "-m", "objectdraw", "list", cwd=ROOT)


@pytest.mark.parametrize("name", bundled.labs())
def test_macos_own_python_gets_as_far_as_that_sentence_in_every_lab(tmp_path, name):
    lab = find_lab(name)
    for kind, files in [("skeleton", lab.skeleton()), ("solution", lab.model())]:
        write_folder(tmp_path / kind, files | library_files())
        assert_too_old("3.9", lab.run, cwd=tmp_path / kind)


@pytest.mark.parametrize("command", [[], ["-m", "objectdraw", "run"]])
def test_an_old_tk_is_told_so(write, command):
    pytest.importorskip("tkinter")
    result = python(
        *command, write(script("import tkinter; tkinter.TkVersion = 8.5; FrameCanvas()"))
    )
    assert (result.returncode, result.stderr) == (
        1,
        "objectdraw needs Tk 8.6 or later to open a window, but this Python has Tk 8.5, "
        "so install Python from python.org and use that.\n",
    )


@pytest.fixture(params=["Rename your file objectdraw.py,", "Delete the file objectdraw.pyc,"])
def advice(request, handout):
    """What to say about the stray file that this puts in the handout."""
    stray = handout / "objectdraw.py"
    stray.write_text("print('mine')")
    if ".pyc" in request.param:
        py_compile.compile(stray, handout / "objectdraw.pyc")
        stray.unlink()
    return request.param


def test_a_stray_objectdraw_is_named_by_run_and_check(handout, advice):
    for result in (
        objectdraw("run", handout),
        objectdraw("run", handout / "work.py"),
        objectdraw("check", handout),
        python("check.py", cwd=handout, PYTHONPATH=""),
        python("-m", "objectdraw", "run", "work.py", cwd=handout, PYTHONPATH=""),
    ):
        assert (result.returncode != 0, result.stdout) == (True, "")
        assert result.stderr.startswith(advice) and result.stderr.count("\n") == 1


def test_a_stray_objectdraw_is_named_by_grade_and_costs_nothing(lab, handout, advice, tmp_path):
    shutil.rmtree(handout / "objectdraw")
    for work in (handout, shutil.make_archive(tmp_path / "ada", "zip", tmp_path, "handout")):
        result = objectdraw("grade", lab.folder, work, "--out", tmp_path / "out")
        assert result.stdout.count(advice) == 1
        assert "7 of 7" in result.stdout


def test_a_stray_objectdraw_is_named_in_a_class_too(lab, tmp_path):
    folder_of(tmp_path / "class" / "ada", lab.model() | {"objectdraw.py": "print('mine')"})
    result = objectdraw("grade", lab.folder, tmp_path / "class", "--class", "--out", tmp_path / "o")
    assert "Rename your file objectdraw.py," in result.stdout
