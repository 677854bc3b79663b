"""The autograder, unpacked into Gradescope's layout and run on Gradescope's Python."""

import json
import os
import re
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest
from support.labs import folder_of
from support.needs import lacking
from support.sandboxes import working_sandbox
from support.shell import objectdraw

from objectdraw.course import bundled
from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.grading import grade
from objectdraw.course.publishing.gradescope import build_autograder
from objectdraw.course.verify.attempts import read_attempt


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


class Autograder:
    """A lab's zip, unpacked into Gradescope's layout and set up there."""

    def __init__(self, lab, folder):
        programs = folder_of(folder / "bin", {})
        (programs / "python3").symlink_to(python_3_10())
        self.root, self.source = folder / "autograder", folder / "autograder" / "source"
        assert objectdraw("gradescope", lab, folder / "grader.zip").returncode == 0
        shutil.unpack_archive(folder / "grader.zip", self.source)
        shutil.copy(Path(__file__).with_name("submission_metadata.json"), self.root)
        (self.root / "submission_metadata.json").chmod(0o644)
        self.env = {name: value for name, value in os.environ.items() if not name.startswith("PYT")}
        self.env["PATH"] = f"{programs}{os.pathsep}{self.env['PATH']}"
        subprocess.run(["bash", self.source / "setup.sh"], env=self.env, check=True)

    def run(self, files, seconds=480, **settings):
        script = (self.source / "run_autograder").read_text()
        (self.root / "run_autograder").write_text(script.replace("=480", f"={seconds}"))
        shutil.rmtree(self.root / "submission", ignore_errors=True)
        folder_of(self.root / "submission", files)
        subprocess.run(["bash", "run_autograder"], cwd=self.root, env=self.env | settings)
        return json.loads((self.root / "results" / "results.json").read_bytes())


def visible_in(results):
    tests = [test for test in results["tests"] if test["visibility"] == "visible"]
    return "\n".join([results["output"], *(test["name"] + test["output"] for test in tests)])


@pytest.mark.parametrize("name", ["boxball", "chess"])
def test_its_two_scripts_grade_a_submission_on_python_3_10(tmp_path, name):
    results = Autograder(name, tmp_path).run(find_lab(name).model())
    assert results["score"] == {"boxball": 52, "chess": 30}[name]
    assert {test["status"] for test in results["tests"]} == {"passed"}


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    folder = tmp_path_factory.mktemp("starter") / "lab"
    objectdraw("new", folder)
    return find_lab(str(folder))


@pytest.fixture(scope="module")
def starter(lab):
    return Autograder(lab.folder, lab.folder.parent)


def test_its_messages_are_those_of_grade(starter, lab, tmp_path):
    files = read_attempt(lab, "wrong/off-centre").files
    expected = grade(lab, folder_of(tmp_path, files)).to_json()
    assert starter.run(files) == expected
    assert expected["score"] < 8


@pytest.mark.parametrize("sandbox", ["bubblewrap", "landlock", "other-user"])
def test_a_submission_sees_no_secret_and_opens_no_socket(starter, sandbox):
    secrets = ["submission_metadata.json", "results/results.json", "source/lab/lab.ini"]
    snooping = f"""
        import contextlib, objectdraw, socket
        seen = []
        for root in ({str(starter.root)!r}, objectdraw.__path__[0] + "/../.."):
            for name in {secrets}:
                with contextlib.suppress(OSError): seen.append(open(f"{{root}}/{{name}}").name)
        with contextlib.suppress(OSError): seen.append(socket.socket())
        raise Exception(f"saw {{seen}}")
    """
    name = working_sandbox(sandbox).name
    results = starter.run({"bubbles.py": snooping}, OBJECTDRAW_SANDBOX=name)
    assert "Exception: saw []" in results["tests"][0]["output"]


def test_memory_runs_out_before_gradescopes_does(starter):
    results = starter.run({"bubbles.py": "bytearray(600 * 2**20)"})
    assert "MemoryError" in results["tests"][0]["output"]
    assert "MemoryError" not in visible_in(starter.run({"bubbles.py": "bytearray(400 * 2**20)"}))


def test_at_the_deadline_what_was_finished_counts(starter, lab):
    hidden = starter.source / "lab" / "checks" / "hidden" / "test_stalling.py"
    stalling = (
        'import pytest, time\n@pytest.mark.points(1)\ndef test_x():\n  "X."\n  time.sleep(999)'
    )
    hidden.write_text(stalling)
    results = starter.run(lab.model(), seconds=10)
    hidden.unlink()
    assert results["score"] == 8
    assert "ran out" in results["tests"][-1]["output"]


@pytest.mark.parametrize(
    "source",
    [
        "import no_such_package",
        "import pytest\n@pytest.mark.points(1)\ndef test_riddle():\n  'The riddle.'\n  1 / 0",
        "import pytest\n@pytest.mark.points(1)\ndef test_riddle(lost):\n  'The riddle.'",
    ],
)
def test_a_broken_hidden_check_gives_a_valid_file_that_does_not_name_it(starter, lab, source):
    hidden = starter.source / "lab" / "checks" / "hidden" / "test_riddle.py"
    hidden.write_text(source)
    results = starter.run(lab.model())
    hidden.unlink()
    assert results["score"] == (8 if "riddle" in source else 0)
    assert "The grader broke" in results["output"]
    assert "riddle" not in visible_in(results)


def test_control_characters_are_replaced(starter):
    crash = "print('p\\0'); raise ValueError('a\\0b\\udce9\\x1b[2J')"
    results = starter.run({"bubbles.py": crash, "odd\x1b[2J.py": ""})
    assert "ValueError: a?b??[2J" in results["tests"][0]["output"]
    assert not re.search(r"(?<!\\)\\u(00[01]|d[89a-f])", json.dumps(results))


@pytest.mark.parametrize(
    ("python", "lack"), [("exit 127", "apt-get"), ('[ "$1" = -m ]', "Python 3.10 or later")]
)
def test_an_image_that_will_not_do_is_refused_in_one_sentence(starter, tmp_path, python, lack):
    (folder_of(tmp_path, {"python3": f"#!/bin/sh\n{python}"}) / "python3").chmod(0o755)
    (tmp_path / "dirname").symlink_to(shutil.which("dirname"))
    command = [shutil.which("bash"), starter.source / "setup.sh"]
    result = subprocess.run(command, env={"PATH": str(tmp_path)}, capture_output=True, text=True)
    (sentence,) = result.stderr.splitlines()
    assert result.returncode == 1 and lack in sentence and "base image" in sentence
