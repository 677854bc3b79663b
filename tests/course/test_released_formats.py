"""What users stored with a release opens whole in every later one.

Never edit a folder under released/. When a format changes, add a folder for the new one.
"""

import html
import shutil
import zipfile
from pathlib import Path

import pytest
from support.classes import read_grades
from support.labs import small_lab
from support.marking import marking
from support.shell import objectdraw

from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.classroom import saved_results
from objectdraw.course.classroom.graded import GradedClass
from objectdraw.course.marking_page.overview import key_of
from objectdraw.course.outputs.writing import Outputs
from objectdraw.course.verify.known_work import verify

FORMAT_1 = Path(__file__).with_name("released") / "format-1"
CLASS_1 = FORMAT_1.with_name("class-1")  # All that grading a Canvas download of that lab wrote.
# A format 2 lab, a class of two, and that class graded, marked and adjusted.
FORMAT_2 = FORMAT_1.with_name("format-2.zip")
# A Canvas class of format 2, with a gradebook, a penalty, and late and emailed work added to it.
CLASS_2 = FORMAT_1.with_name("class-2.zip")


def test_a_lab_folder():
    assert verify(find_lab(str(FORMAT_1 / "lab")))


def test_a_saved_result():
    folder = FORMAT_1 / "graded" / "students" / "ada"
    grade = saved_results.read(folder).grade
    assert (grade.score, grade.max_score, grade.by_hand) == (1.5, 3, {"Style": 2})
    assert grade.outcomes[0].message == "It lacks enthusiasm."


def test_a_graded_class_keeps_its_marks(tmp_path):
    out = shutil.copytree(FORMAT_1 / "graded", tmp_path / "graded")
    objectdraw("grade", FORMAT_1 / "lab", FORMAT_1 / "class", "--class", "--out", out)
    assert {name: row["score"] for name, row in read_grades(out).items()} == {"ada": "3", "bo": "0"}


def test_a_graded_class_is_marked_with_no_download_and_then_regraded(tmp_path):
    out = shutil.copytree(CLASS_1 / "graded", tmp_path / "graded")
    before = read_grades(out)
    with marking(out) as server:
        server.wait_for_outputs()
        after = read_grades(out)
        assert all(after[student].items() >= row.items() for student, row in before.items())
        ada = server.ask(f"/students/{key_of('4101')}")
        assert ada["student"]["marks"] == {"Style": 1.5}
        assert '# 1 < 2 & "so" on' in html.unescape(ada["html"])
        assert "It lacks enthusiasm." in ada["html"]
        assert "Grade it again" in server.change("4101", "run", warned=True)["error"]
        server.change("4102", "mark", item="Style", new=2)

    options = ("--out", out, "--gradebook", CLASS_1 / "export.csv", "--column", "Week 1")
    result = objectdraw("grade", FORMAT_1 / "lab", CLASS_1 / "download.zip", "--class", *options)
    assert "0 flagged.\nNo score changed." in result.stdout
    assert [(row["score"], row["late"]) for row in read_grades(out).values()] == [
        ("2", "late"),
        ("3", ""),
    ]
    with zipfile.ZipFile(out / "feedback.zip") as returned:
        assert b"# Style: 1.5 of 2." in returned.read("quillada_4101_90017_greet.py")


def test_a_format_2_lab_and_its_class(tmp_path):
    shutil.unpack_archive(FORMAT_2, tmp_path)
    lab, out = tmp_path / "lab", tmp_path / "graded"
    assert verify(find_lab(str(lab)))
    scores = {"ada": "9.5", "bo": "6"}
    with marking(out) as server:
        server.wait_for_outputs()
        page = server.ask(f"/students/{key_of('bo')}")["html"]
        assert 'class="replay"' in page
        assert "No name in the file" in (out / "students/bo/feedback.txt").read_text("utf-8")
    assert {name: row["score"] for name, row in read_grades(out).items()} == scores
    result = objectdraw("grade", lab, tmp_path / "class", "--class", "--out", out)
    assert "No score changed." in result.stdout


def test_a_format_2_class_keeps_its_added_work_and_what_was_typed(tmp_path):
    shutil.unpack_archive(CLASS_2, tmp_path)
    out = tmp_path / "graded"
    scores = {student: row["score"] for student, row in read_grades(out).items()}
    assert scores == {"101": "8.5", "102": "8", "103": "4", "104": "7"}
    graded = GradedClass.open(out)
    assert Outputs(graded).write().changes == ["No score changed."]
    assert graded.record("102").outdated == ["Style"]
    assert graded.record("104").files["work.py"].endswith(b"# Di\n")
    assert "Why bad?\n      return 'bad'" in (out / "students/101/feedback.txt").read_text("utf-8")
    assert "Ada,101,A,8.5\nBo,102,A,\n" in (out / "gradebook.csv").read_text("utf-8")

    command = ("grade", tmp_path / "lab", tmp_path / "first.zip", "--class", "--out", out)
    assert "No score changed." in objectdraw(*command).stdout
    objectdraw(*command, "--drop", "added")
    scores = {student: row["score"] for student, row in read_grades(out).items()}
    assert scores == {"101": "8.5", "102": "7", "104": "5"}


@pytest.mark.parametrize("release", ["first", "second"])
def test_a_released_class_belongs_to_its_lab(tmp_path, release):
    shutil.unpack_archive(CLASS_2, tmp_path)
    out = tmp_path / "graded"
    if release == "first":
        out = shutil.copytree(CLASS_1 / "graded", tmp_path / "older")
    lab = small_lab(tmp_path / "next")
    (lab.folder / "lab.ini").write_text("[lab]\nformat = 2\ntitle = Next\nsubmit = work.py\n")
    result = objectdraw("grade", lab.folder, tmp_path / "first.zip", "--class", "--out", out)
    assert "belongs to the lab" in result.stderr
