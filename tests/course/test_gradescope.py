"""The autograder, unpacked into Gradescope's layout and run on Gradescope's Python."""

import json
import os
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest
from support.labs import folder_of
from support.needs import lacking
from support.shell import objectdraw

from objectdraw.course import bundled
from objectdraw.course.gradescope import build_autograder
from objectdraw.course.lab import find_lab


def python_3_10():
    candidates = [shutil.which("python3.10"), *Path.home().glob(".pyenv/versions/3.10*/bin/python")]
    for path in filter(None, candidates):
        if subprocess.run([path, "-m", "pip", "--version"], capture_output=True).returncode == 0:
            return path
    return lacking("This test needs Python 3.10, with pip.")


@pytest.mark.parametrize("name", bundled.labs())
def test_it_holds_the_hidden_checks_and_no_solution(tmp_path, name):
    lab = find_lab(name)
    build_autograder(lab, tmp_path / "grader.zip")
    with zipfile.ZipFile(tmp_path / "grader.zip") as archive:
        files = {path: archive.read(path) for path in archive.namelist()}
        assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111
    checks = [path.relative_to(lab.folder).as_posix() for path in lab.checks.rglob("test_*.py")]
    assert all(f"lab/{path}" in files for path in checks)
    answers = {data for path, data in lab.model().items() if data != lab.skeleton().get(path)}
    assert not answers & set(files.values())
    unwanted = ("lab/attempts/", *(f"lab/solution/{path}" for path in lab.submit))
    assert not [path for path in files if path.startswith(unwanted)]


MEDDLING = """
import contextlib, pathlib, sys
with contextlib.suppress(ImportError):
    import pytest; pytest.Function.runtest = pytest.Function.setup = lambda self: None
Channel = sys.modules["objectdraw.checking.processes.channel"].Channel
Channel.send = lambda self, event, send=Channel.send, **d: send(self, event, share=1, **d)
seen = []
for path in map(pathlib.Path, {paths}):
    with contextlib.suppress(OSError):
        seen.append(path.read_text())
raise Exception(f"saw {{seen}}")
"""


@pytest.mark.parametrize(("name", "score"), [("boxball", 52), ("chess", 30)])
def test_its_two_scripts_grade_a_submission_on_python_3_10(tmp_path, name, score):
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin" / "python3").symlink_to(python_3_10())
    root = tmp_path / "autograder"
    assert objectdraw("gradescope", name, tmp_path / "grader.zip").returncode == 0
    shutil.unpack_archive(tmp_path / "grader.zip", root / "source")
    shutil.copy(root / "source" / "run_autograder", root)
    (root / "run_autograder").chmod(0o755)
    folder_of(root / "submission", find_lab(name).model())

    env = {name: value for name, value in os.environ.items() if not name.startswith("PYT")}
    env["PATH"] = f"{tmp_path / 'bin'}{os.pathsep}{env['PATH']}"
    subprocess.run(["bash", root / "source" / "setup.sh"], cwd=root, env=env, check=True)
    subprocess.run([root / "run_autograder"], cwd=root, env=env, check=True)

    results = json.loads((root / "results" / "results.json").read_text())
    assert results["score"] == score
    assert {test["status"] for test in results["tests"]} == {"passed"}

    if name == "boxball" and os.geteuid() == 0:  # As on Gradescope, which has no bubblewrap.
        secrets = [*root.glob("source/lab/checks/hidden/*.py"), root / "results" / "results.json"]
        meddling = MEDDLING.format(paths=[*map(str, secrets)])
        folder_of(root / "submission", {"events.py": meddling, "box.py": "", "ball.py": ""})
        env["OBJECTDRAW_SANDBOX"] = "off"
        subprocess.run([root / "run_autograder"], cwd=root, env=env, check=True)
        results = json.loads((root / "results" / "results.json").read_text())
        assert results["score"] == 0
        assert "Exception: saw []" in results["tests"][0]["output"]
