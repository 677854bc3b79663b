"""An instructor's week on Windows, with objectdraw installed in a virtual environment."""

import zipfile

import pytest
from support.classes import read_grades
from support.downloads import MESSES, Pupil, pack
from support.marking import Server
from support.shell import python
from support.wine import finish

from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.grading import list_checks
from objectdraw.course.verify.attempts import read_attempt


@pytest.fixture(scope="module")
def lab(objectdraw, tmp_path_factory):
    folder = tmp_path_factory.mktemp("course") / "Cours d'été" / "lab 1"
    objectdraw("new", folder)
    for path in folder.rglob("*.*"):  # As Git for Windows checks files out.
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    return find_lab(str(folder))


def test_a_lab_is_verified(objectdraw, lab):
    assert "were graded as they should be" in objectdraw("verify", lab.folder)


def test_grading_is_refused_with_the_ways_forward(windows, lab, folder):
    command = ("grade", lab.folder, lab.folder / "solution", "--out", folder / "out")
    result = finish(windows.installed("objectdraw.exe", *command))
    assert result.returncode == 2
    assert "WSL" in result.stderr and "--no-sandbox" in result.stderr
    assert not (folder / "out").exists()


def test_what_is_built_on_windows_suits_other_systems(objectdraw, lab, folder):
    objectdraw("handout", lab.folder, folder / "handout.zip", "--solution")
    with zipfile.ZipFile(folder / "handout.zip") as archive:
        archive.extractall(folder / "handout")
    result = python("-S", folder / "handout" / "check.py", PYTHONPATH="")
    assert "Every required check passes" in result.stdout, result.stdout + result.stderr

    objectdraw("gradescope", lab.folder, folder / "autograder.zip")
    with zipfile.ZipFile(folder / "autograder.zip") as archive:
        for script in ("setup.sh", "run_autograder"):
            assert b"\r" not in archive.read(script)


@pytest.fixture(scope="module")
def graded(objectdraw, lab):
    """The folder of a graded class, and the score that each student should have."""
    checks, wrong = list_checks(lab), read_attempt(lab, "wrong/off-centre")
    full, lost = (sum(x.points for x in each) for each in (checks, wrong.should_lose(checks)))
    forbidden_names = {"CON.txt": "", "what?.txt": ""}
    work = {
        "Zoë Brontë": (MESSES["mac zip"](lab.model() | forbidden_names), full),
        "李 伟": (MESSES["utf-16"](wrong.files), full - lost),
        "Sam O'Hara": ({"bubbles.py": "while True: pass"}, 0),
    }
    pupils = [Pupil(name, f"10{n}", files) for n, (name, (files, _)) in enumerate(work.items())]
    download = pack("moodle", pupils, lab.folder.with_name("download.zip"))
    out = lab.folder.with_name("graded")
    objectdraw("grade", lab.folder, download, "--class", "--out", out, "--no-sandbox")
    return out, {name: score for name, (_, score) in work.items()}


def test_a_class_gets_its_scores_and_nothing_is_left_behind(windows, graded):
    out, expected = graded
    assert {row["name"]: float(row["checked"]) for row in read_grades(out).values()} == expected
    assert not list(windows.folder.glob("prefix/drive_c/users/*/Temp/objectdraw-*"))


def test_a_spreadsheet_that_is_open_is_named_and_kept(windows, lab, graded):
    out, _ = graded
    before = (out / "grades.csv").read_bytes()
    holding = "import sys; file = open(sys.argv[1]); print(flush=True); sys.stdin.read()"
    excel = windows.start(windows.python, "-c", holding, out / "grades.csv")
    excel.stdout.readline()
    command = ("grade", lab.folder, out.with_name("download.zip"), "--class", "--out", out)
    result = finish(windows.installed("objectdraw.exe", *command, "--no-sandbox"))
    finish(excel)
    assert result.returncode == 2
    assert "grades.csv" in result.stderr and "close it" in result.stderr
    assert (out / "grades.csv").read_bytes() == before
    assert not list(out.glob("*.draft"))


def test_a_student_is_marked_and_their_program_is_played(windows, lab, graded):
    out, expected = graded
    student = next(key for key, row in read_grades(out).items() if row["name"] == "李 伟")
    (item,) = lab.by_hand
    process = windows.installed("objectdraw.exe", "mark", out, "--no-browser", "--no-sandbox")
    try:
        server = Server(process)
        for path in ("/", "/page.js", "/page.css"):
            assert server.request(f"{path}?{server.query}")[0] == 200
        assert server.change(student, "mark", item=item, new=1.5)["status"] == 200
        server.wait_for_outputs()
        assert float(read_grades(out)[student]["score"]) == expected["李 伟"] + 1.5

        game = server.change(student, "run")["game"]
        assert server.ask("/frame", {"game": game, "elapsed": 20})["step"]
        assert server.ask("/stop", {"game": game})["status"] == 200
    finally:
        process.kill()
        finish(process)
