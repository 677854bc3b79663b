"""grade --class, from the download to the gradebook."""

import csv
import json
import signal
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.classes import made_up_class, read_grades
from support.desktop import eventually
from support.downloads import MESSES, Pupil, key, pack
from support.labs import small_lab, work_with
from support.shell import environment, objectdraw
from support.week import BREAKS_ON_WRONG_WORK

from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.classroom.saved_results import folder_name

RIGHT, WRONG = {"work.py": work_with("pass")}, {"work.py": work_with("return 'bad'")}


@pytest.fixture
def lab(tmp_path):
    return small_lab(tmp_path / "lab", settings="[marked by hand]\nStyle = 3\n")


@pytest.fixture
def run(lab, tmp_path):
    def grade_pupils(pupils, *options, form="canvas", status=0):
        download = pack(form, pupils, tmp_path / "download.zip")
        command = ("grade", lab.folder, download, "--class", "--out", tmp_path / "out")
        result = objectdraw(*command, *options)
        assert result.returncode == status, result.stderr
        return result, read_grades(tmp_path / "out")

    return grade_pupils


def scores(grades):
    return {student: row["score"] for student, row in grades.items()}


@pytest.mark.parametrize("form", ["canvas", "blackboard", "moodle", "gradescope", "zips"])
def test_each_format_needs_no_flag(run, form):
    pupils = [
        Pupil("Zoë Brontë", "101", MESSES["zip in zip"](RIGHT), earlier=[WRONG]),
        Pupil("Zoë Brontë", "102", MESSES["numbered by canvas"](WRONG)),
    ]
    _, grades = run(pupils, form=form)
    assert scores(grades) == {key(form, pupils[0]): "7", key(form, pupils[1]): "5"}


def test_a_messy_boxball_class_gets_its_expected_scores(tmp_path):
    pupils, expected = zip(*made_up_class(6, one_in=1), strict=True)
    download = pack("blackboard", pupils, tmp_path / "download.zip")
    assert objectdraw("grade", "boxball", download, "--class", "--out", tmp_path).returncode == 0
    grades = read_grades(tmp_path)
    assert [float(grades[pupil.username]["score"]) for pupil in pupils] == list(expected)
    assert [bool(grades[pupil.username]["flags"]) for pupil in pupils] == [False] * 5 + [True]


@pytest.mark.parametrize(("name", "most"), [("click-button", 50), ("crafting", 45), ("chess", 23)])
def test_the_other_labs_work_through_it(tmp_path, name, most):
    lab = find_lab(name)
    pupils = [
        Pupil("Ada", "101", MESSES["mac zip"](lab.model())),
        Pupil("Bo", "102", lab.skeleton()),
    ]
    download = pack("moodle", pupils, tmp_path / "download.zip")
    assert objectdraw("grade", name, download, "--class", "--out", tmp_path).returncode == 0
    ada, bo = (read_grades(tmp_path)[pupil.id] for pupil in pupils)
    assert float(ada["score"]) >= float(ada["max_score"]) == most
    assert float(bo["score"]) < most / 5
    assert (ada["flags"], bo["flags"]) == ("", "")


def test_a_second_run_grades_only_what_changed(run, lab):
    ada, bo = Pupil("Ada", "101", RIGHT), Pupil("Bo", "102", WRONG)
    assert "2 graded, 0 unchanged" in run([ada, bo])[0].stdout
    assert "0 graded, 2 unchanged" in run([ada, bo])[0].stdout

    bo.files = RIGHT
    result, grades = run([ada, bo])
    assert "1 graded, 1 unchanged" in result.stdout
    assert scores(grades) == {"101": "7", "102": "7"}

    checks = lab.checks / "test_sums.py"
    checks.write_text(checks.read_text().replace("points(4)", "points(5)"))
    assert scores(run([ada, bo])[1]) == {"101": "8", "102": "8"}


@pytest.mark.skipif(sys.platform == "win32", reason="It sends POSIX signals.")
@pytest.mark.parametrize("stop", ["SIGKILL", "SIGINT"])
def test_an_interrupted_run_resumes(run, lab, tmp_path, stop):
    # One student is graded; the other is kept busy until the run has been stopped.
    slow = {"work.py": work_with("while True:\n    pass")}
    pupils = [Pupil("Ada", "101", RIGHT), Pupil("Bo", "102", slow)]
    download, out = pack("canvas", pupils, tmp_path / "download.zip"), tmp_path / "out"
    command = [sys.executable, "-m", "objectdraw", "grade", lab.folder, download, "--class"]
    env = environment(TMPDIR=str(tmp_path))
    with subprocess.Popen([*command, "--out", out], env=env, stderr=subprocess.PIPE) as first:
        eventually((out / "students" / "101" / "results.json").exists, "the first result")
        first.send_signal(getattr(signal, stop))
        assert b"Traceback" not in first.communicate()[1]
    assert not (out / "students" / "102" / "results.json").exists()

    pupils[1].files = WRONG
    result, grades = run(pupils)
    assert "1 graded, 1 unchanged" in result.stdout
    assert scores(grades) == {"101": "7", "102": "5"}


def test_marks_are_added_in_and_never_overwritten(run, tmp_path):
    pupils = [Pupil("Ada", "101", RIGHT), Pupil("Bo", "102", WRONG)]
    run(pupils)
    marks = tmp_path / "out" / "marks.csv"
    typed = b"student;name;Style (max 3)\r\n101;ada;2,5\r\n102;bo;\r\n"
    marks.write_bytes(typed)
    _, grades = run(pupils)
    columns = ("score", "max_score", "still_to_mark")
    assert [grades["101"][column] for column in columns] == ["9.5", "10", "0"]
    assert [grades["102"][column] for column in columns] == ["5", "7", "3"]
    assert marks.read_bytes() == typed
    assert (
        "Style: 2.5 of 3.\nScore: 9.5."
        in (tmp_path / "out" / grades["101"]["feedback"]).read_text()
    )


def test_the_gradebook_is_filled_in_and_strangers_are_listed(run, tmp_path):
    gradebook = tmp_path / "export.csv"
    gradebook.write_text('Student,ID,Section,Sums (61)\n"Quill, Ada",101,A,\n"Fay, Cy",103,A,\n')
    pupils = [Pupil("Ada Quill", "101", RIGHT), Pupil("Bo Li", "102", WRONG)]
    result, _ = run(pupils, "--gradebook", gradebook, "--partial")
    with (tmp_path / "out" / "gradebook.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [row["Sums (61)"] for row in csv.DictReader(file)] == ["7", ""]
    assert "Unmatched: libo (102)" in result.stdout
    assert "given no score: Fay, Cy" in result.stdout


def test_our_fault_is_a_blank_and_not_a_zero(run, tmp_path):
    small_lab(tmp_path / "lab", BREAKS_ON_WRONG_WORK)
    _, grades = run([Pupil("Ada", "101", WRONG)], status=2)
    assert grades["101"]["score"] == ""
    assert "no fault of the student's" in grades["101"]["flags"]


def test_a_name_is_never_a_formula(run):
    _, grades = run([Pupil("=HYPERLINK(1)", "101", RIGHT)], form="gradescope")
    assert grades["101"]["name"] == "'=HYPERLINK(1)"


def test_results_from_a_newer_release_are_left_alone(run, tmp_path):
    run([Pupil("Ada", "101", RIGHT)])
    path = tmp_path / "out" / "students" / "101" / "results.json"
    results = json.loads(path.read_text())
    results["extra_data"]["format"] += 1
    path.write_text(json.dumps(results))
    assert "newer objectdraw" in run([Pupil("Ada", "101", WRONG)], status=2)[0].stderr
    assert json.loads(path.read_text()) == results


@given(st.sets(st.text(max_size=50) | st.sampled_from(["Ada", "ada", "..", "con", "a/b"])))
def test_no_two_students_share_a_folder_on_any_disk(students):
    folders = [folder_name(student) for student in students]
    assert len({folder.casefold() for folder in folders}) == len(students)
    assert not [folder for folder in folders if set(folder) & set('./\\:*?"<>| ')]
