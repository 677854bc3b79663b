import zipfile

import pytest
from support.downloads import write
from support.labs import small_lab, work_with

from objectdraw.course.cli import main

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
    ("name", "has_gradebook", "files"),
    [("Night Owls", False, 0), ("Night Owls", True, 0), ("Ada Quill", True, 1)],
)
def test_moodle_gets_feedback_only_for_known_people(tmp_path, name, has_gradebook, files):
    export = tmp_path / "export.csv"
    export.write_text("First name,Last name,Email address,Sums\nAda,Quill,ada@example.org,\n")
    options = ("--gradebook", export) if has_gradebook else ()
    sent = {f"{name}_8_assignsubmission_file/work.py": WORK}
    assert len(returned(tmp_path, sent, *options)) == files
