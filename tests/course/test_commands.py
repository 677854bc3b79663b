"""The commands, run as an instructor and a student run them."""

import json
import re
import shutil

import pytest
from PIL import Image
from support.labs import folder_of
from support.shell import objectdraw, python

from objectdraw import __version__
from objectdraw.checking.folders import read_folder
from objectdraw.course import bundled
from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.publishing.handout import handout_files
from objectdraw.course.verify.attempts import read_attempt

BOXBALL = find_lab("boxball")


@pytest.fixture(scope="module")
def skeleton(tmp_path_factory):
    folder = tmp_path_factory.mktemp("handout") / "Zoë's lab"
    assert objectdraw("handout", "boxball", folder).returncode == 0
    return folder


@pytest.fixture
def handout(skeleton, tmp_path):
    return shutil.copytree(skeleton, tmp_path / skeleton.name)


def check(folder):
    """As an editor's Run button does it: from another folder, with only the handout's library."""
    return python(folder / "check.py", cwd=folder.parent, PYTHONPATH="")


def test_version_and_list():
    assert objectdraw("--version").stdout == f"objectdraw {__version__}\n"
    listed = [line.split()[0] for line in objectdraw("list").stdout.splitlines()]
    manual = (bundled.LABS.parent / "docs" / "labs.md").read_text(encoding="utf-8")
    taught = re.findall(r"^\| \d+ \| \[`(.+?)`", manual, re.MULTILINE)
    assert listed[1 : listed.index("Examples")] == taught
    assert set(taught) == {path.parent.name for path in bundled.LABS.glob("*/lab.ini")}
    assert "fortress" in listed


@pytest.mark.parametrize("name", bundled.labs())
def test_a_handout_gives_nothing_away(name):
    lab = find_lab(name)
    files, skeleton = handout_files(lab), lab.skeleton()
    assert not [path for path in files if {"solution", "hidden", "attempts"} & {*path.split("/")}]
    assert not [path for path, data in skeleton.items() if b"SOLUTION" in files.get(path, data)]
    answers = [data for path, data in lab.model().items() if data != skeleton.get(path)]
    assert answers
    assert not set(answers) & set(files.values())
    assert b'<img src="data:image/png' in files["handout.html"]
    assert b"{{points}}" not in files["handout.md"]


def test_a_handout_stops_at_checking(skeleton):
    packages = {path.parent.name for path in skeleton.glob("objectdraw/*/__init__.py")}
    assert "checking" in packages
    assert not (skeleton / "objectdraw" / "course").exists()
    result = objectdraw("grade", "boxball", ".", cwd=skeleton, PYTHONPATH="")
    assert (result.returncode, "outside the handout's folder" in result.stderr) == (2, True)
    assert objectdraw("check", cwd=skeleton, PYTHONPATH="").returncode == 1


def test_a_handout_never_overwrites_work(handout):
    before = read_folder(handout)
    result = objectdraw("handout", "boxball", handout)
    assert result.returncode == 2
    assert "not empty" in result.stderr
    assert read_folder(handout) == before


def test_check_lists_the_parts_and_one_thing_to_fix(handout):
    result = check(handout)
    assert result.returncode == 1
    parts = [line.partition(":")[0] for line in result.stdout.splitlines() if "  (" in line]
    assert parts == ["Part 1", "Part 2", "Part 3", "Extra credit"]
    first = "The first thing to fix: The court is 400 by 400.\n  Nothing can be seen that could be"
    assert first in result.stdout


def test_check_shows_the_students_own_line_and_no_other(handout):
    folder_of(handout, read_attempt(BOXBALL, "wrong/crash-after-hit").files)
    report, _, page = check(handout).stdout.rpartition("open ")
    assert page.strip() == str(handout.resolve() / "feedback.html")
    assert "ball.py, line" in report
    assert "self.box.get_last_bal()" in report
    for noise in ("Traceback", "pytest", "site-packages", "objectdraw", "checks/", "/tmp"):
        assert noise not in report


def test_check_passes_without_the_extra_credit(handout):
    folder_of(handout, read_attempt(BOXBALL, "right/java-style").files)
    result = objectdraw("check", handout)
    assert result.returncode == 0
    assert "Every required check passes so far." in result.stdout


@pytest.mark.parametrize("name", ["random.py", "objectdraw.py"])
def test_a_badly_named_file_is_pointed_out(handout, name):
    (handout / name).write_text("print('mine')")
    for result in (check(handout), objectdraw("run", handout / "events.py")):
        assert result.returncode != 0
        assert f"Rename your file {name}" in result.stderr


def test_grade_writes_gradescopes_format(handout, tmp_path):
    folder_of(handout, read_attempt(BOXBALL, "wrong/off-centre").files)
    archive = shutil.make_archive(str(tmp_path / "aquill"), "zip", tmp_path, handout.name)
    assert objectdraw("grade", "boxball", archive, "--out", tmp_path / "out").returncode == 0
    results = json.loads((tmp_path / "out" / "results.json").read_text())
    tests = results["tests"]
    assert results["score"] == sum(test["score"] for test in tests) == 50
    (failed,) = [test for test in tests if test["status"] == "failed"]
    assert (failed["score"], failed["max_score"]) == (0, 2)
    assert "its top left" in failed["output"]
    assert sum(test["max_score"] for test in tests if "extra-credit" in test["tags"]) == 4
    assert "after_published" in [test["visibility"] for test in tests]


@pytest.mark.parametrize("name", bundled.labs())
def test_an_empty_submission_scores_nothing_and_says_why(tmp_path, name):
    (tmp_path / "empty").mkdir()
    assert objectdraw("grade", name, tmp_path / "empty", "--out", tmp_path).returncode == 0
    results = json.loads((tmp_path / "results.json").read_text())
    assert results["score"] == 0
    assert "was not found" in results["output"]
    assert "broke" not in results["output"]


def test_with_no_display_run_records_the_demo_and_keeps_other_files(tmp_path):
    (tmp_path / "boxball.gif").write_text("mine")
    result = objectdraw("run", "boxball", cwd=tmp_path)
    assert result.returncode == 0
    assert str(tmp_path / "boxball-2.gif") in result.stdout
    assert (tmp_path / "boxball.gif").read_text() == "mine"
    with Image.open(tmp_path / "boxball-2.gif") as gif:
        assert gif.n_frames > 100


def test_run_opens_a_controller_that_does_not_start_itself(desktop, write):
    script = write("""
        from objectdraw import WindowController
        class Quiet(WindowController):
            def on_mouse_click(self, point):
                print(point)
    """)
    program = desktop.start("-m", "objectdraw", "run", script)
    window = desktop.window("Quiet")
    window.click(30, 40)
    program.expect("Location(30, 40)")
    window.close()
    assert (program.wait(), program.err) == (0, "")


def test_a_new_lab_verifies_as_it_is(tmp_path):
    assert objectdraw("new", tmp_path / "mine").returncode == 0
    result = objectdraw("verify", tmp_path / "mine")
    assert result.returncode == 0
    assert "5 of 5" in result.stdout


def test_a_new_lab_can_be_a_copy(tmp_path):
    assert objectdraw("new", tmp_path / "mine", "--from", "boxball").returncode == 0
    assert read_folder(tmp_path / "mine") == read_folder(BOXBALL.folder)
