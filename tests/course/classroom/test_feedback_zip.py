import zipfile

import pytest
from support.downloads import write
from support.labs import small_lab, work_with

from objectdraw.course.cli import main
from objectdraw.course.intake.student import Student
from objectdraw.course.outputs.feedback_zip import is_by_teams

WORK = work_with("pass")


def returned(folder, files, *options, title="Sums"):
    small_lab(folder / "lab", **{"lab.ini": f"[lab]\ntitle = {title}\nsubmit = work.py\n"})
    download = write(files, folder / "download.zip")
    command = ["grade", folder / "lab", download, "--class", "--out", folder / "out", *options]
    assert main(list(map(str, command))) == 0
    with zipfile.ZipFile(folder / "out" / "feedback.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_a_title_and_a_name_stay_text(tmp_path):
    files = {"li\x1b[31m\u202ebo_102_9002_work.py": WORK}
    ((name, code),) = returned(tmp_path, files, title="Run-length encoding").items()
    assert name == "li[31mbo_102_9002_work.py"
    assert b"# Run-length encoding: li" in code
    compile(code, name, "exec")


def test_a_teams_feedback_is_not_filed_under_a_students_number(tmp_path, capsys):
    sheet = tmp_path / "sheet.csv"
    sheet.write_text(
        "Identifier,Full name,Group,Grade\n"
        "Participant 7,Ada Quill,Night Owls,\nParticipant 8,Bo Moss,Early Birds,\n"
    )
    files = {"Night Owls_8_assignsubmission_file/work.py": WORK}
    assert returned(tmp_path, files, "--gradebook", sheet) == {}
    assert "work by teams" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["Group A", "Night Owls"], True),
        (["Gruppe 1"], True),
        (["Team_1"], True),
        (["Red", "Blue"], True),
        (["Ada Quill", "Sukarno"], False),
        (["Participant", "Participant"], False),
    ],
)
def test_without_a_worksheet_teams_are_told_by_their_names(names, expected, tmp_path):
    students = [Student(str(number), name) for number, name in enumerate(names)]
    assert is_by_teams("Moodle", students, tmp_path) == expected
