"""The sdist, the wheel that is built from it, and that wheel at work outside the checkout."""

import json
import shutil
import zipfile

import pytest
from support.shell import ROOT, python

from objectdraw.checking.folders import read_folder
from objectdraw.course import bundled
from objectdraw.course.files import under


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("build") / "source"
    leftovers = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build", "dist")
    shutil.copytree(ROOT, folder, ignore=leftovers)
    result = python("-m", "build", folder, PYTHONPATH="", cwd=folder.parent)
    assert result.returncode == 0, result.stdout + result.stderr
    return next(folder.glob("dist/*.whl"))


def test_the_wheel_holds_everything_under_one_name_and_works(wheel, tmp_path):
    expected = under("objectdraw", read_folder(bundled.PACKAGE))
    for name in ("labs", "examples"):
        expected |= under(f"objectdraw/{name}", read_folder(ROOT / name))
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
        archive.extractall(tmp_path / "site-packages")
    assert {name for name in names if ".dist-info/" not in name} == set(expected)
    assert "objectdraw/py.typed" in names
    assert any(name.endswith("LICENSE") for name in names)

    def run(*args):
        result = python(*args, cwd=tmp_path, PYTHONPATH=str(tmp_path / "site-packages"))
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout

    assert str(tmp_path) in run("-c", "import objectdraw; print(objectdraw.__file__)")
    run("-m", "objectdraw", "handout", "boxball", "work", "--solution")
    assert not (tmp_path / "work" / "objectdraw" / "labs").exists()
    assert "Every required check passes" in run("work/check.py")
    run("-m", "objectdraw", "grade", "boxball", "work", "--out", "out")
    assert json.loads((tmp_path / "out" / "results.json").read_text())["score"] == 52

    # The sandbox hides the installed labs, yet a format 1 lab among them must see its own checks.
    released = ROOT / "tests" / "course" / "released" / "format-1"
    lab = shutil.copytree(released / "lab", tmp_path / "site-packages/objectdraw/labs/greet")
    assert "Score: 1.5" in run(
        "-m", "objectdraw", "grade", lab, released / "class" / "ada", "--out", "old"
    )
