"""After the first grading: adjusting, late work, regrades and returning feedback."""

import csv
import io
import shutil
import subprocess
import sys
import tarfile
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.classes import read_grades
from support.downloads import Pupil, pack, read, tarred, zipped
from support.labs import THREE_CHECKS, small_lab
from support.week import BREAKS_ON_WRONG_WORK, BY_HAND, RIGHT, WRONG

from objectdraw.checking.errors import CourseError
from objectdraw.course.classroom.graded import GradedClass
from objectdraw.course.classroom.typed.adjustments import Adjustment
from objectdraw.course.outputs.writing import Outputs


def test_adjustments_reach_every_output_with_their_reasons(week, capsys):
    week.adjust("102,test_middle,1.5,Nearly", "102,,-1,No name", "102,work.py:5,,Why bad?")
    assert week.grade(week.folder / "first.zip", "--partial") == 0
    said = capsys.readouterr().out
    assert "0 graded" in said
    assert '1 score changed:\n  Bo (102): 5 -> 5.5 (+0.5): "The check in the middle."' in said
    row = read_grades(week.out)["102"]
    assert (row["score"], row["checked"], row["adjusted"]) == ("5.5", "5", "0.5")
    assert "Nearly | 1 point taken off: No name" in row["adjustments"]
    assert "Bo,102,A,5.5" in (week.out / "gradebook.csv").read_text()
    feedback = (week.out / row["feedback"]).read_text()
    assert "gets 1.5 of 2, in place of 0: Nearly" in feedback
    assert "work.py, line 5: Why bad?\n      return 'bad'" in feedback
    assert feedback.endswith("From the checks: 6.5 of 7.\nAdded or taken off: -1.\nScore: 5.5.\n")
    assert "1 point taken off: No name" in (week.out / "students/102/index.html").read_text("utf-8")
    returned = week.returned()["libo_102_9002_Work-1.py"].decode()
    assert "#   1 point taken off: No name" in returned
    assert returned.endswith(f"# Score: 5.5.\n\n{WRONG}")
    compile(returned, "work.py", "exec")


def test_a_bad_row_stops_the_run_and_changes_nothing(week, capsys):
    week.adjust("999,,1,Who?")
    before = read(week.out)
    assert week.grade(week.download("late", {"faycy_103_9003_work.py": RIGHT}), "--add") == 2
    assert "Row 2 (999): no student" in capsys.readouterr().err
    assert read(week.out) == before


def test_a_late_penalty_is_remembered_and_can_be_waived(week):
    first = week.folder / "first.zip"
    week.grade(first, "--late-penalty", "15%")
    week.grade(first)
    assert week.column() == {"101": "7", "102": "3.5"}
    assert week.column("adjustments")["102"] == "Late penalty of 1.5: 15% of 10 points"
    week.adjust("102,late,0,Doctor's note", "101,,-20,Copied")
    week.grade(first)
    assert week.column() == {"101": "0", "102": "5"}
    assert week.column("adjustments")["102"] == "No late penalty: Doctor's note"


def test_late_work_joins_the_class_and_outlives_a_regrade(week, capsys):
    GradedClass.open(week.out).set_mark("102", "Style", 1)
    week.adjust("101,,1,Neat")
    late = {"libo_LATE_102_9005_work.py": RIGHT, "faycy_LATE_103_9006_work.py": WRONG}
    late["quillada_101_8000_work.py"] = WRONG
    assert week.grade(week.download("late", late), "--add") == 0
    said = capsys.readouterr().out
    assert week.column() == {"101": "8", "102": "8", "103": "5"}
    assert "Cy (103): new, with 5" in said
    assert "do not count: quillada (101)" in said
    assert "Bo: The work has changed since it was marked by hand (Style)" in said

    (week.folder / "late.zip").unlink()
    small_lab(week.folder / "lab", THREE_CHECKS.replace("points(4)", "points(5)"), BY_HAND)
    week.grade(week.folder / "first.zip")
    assert week.column() == {"101": "9", "102": "9", "103": "6"}
    assert '5 -> 6 (+1): "The check after." (test_after) +1' in capsys.readouterr().out
    graded = GradedClass.open(week.out)
    assert graded.record("102").outdated == ["Style"]
    graded.set_mark("102", "Style", 1)
    assert graded.record("102").totals.flags == ()


def test_work_sent_by_email_keeps_its_place_in_the_gradebook(week):
    week.grade(week.download("email", {"102/work.py": RIGHT}), "--add", "--partial")
    assert "Bo,102,A,7" in (week.out / "gradebook.csv").read_text()
    assert (week.column("name")["102"], week.column("late")["102"]) == ("Bo", "late")
    assert len(week.returned()) == 2


def test_add_needs_a_class_from_the_same_system(week, capsys):
    other = pack("moodle", [Pupil("Di", "101", {"work.py": WRONG})], week.folder / "other.zip")
    assert week.grade(other, "--add") == 2
    assert "whose ids mean other people" in capsys.readouterr().err
    shutil.rmtree(week.out)
    assert week.grade(other, "--add") == 2
    assert "holds no graded class" in capsys.readouterr().err


def test_moodle_from_download_to_upload(fresh):
    folder = "Zoë Quill_7302_assignsubmission_file"
    first = fresh.download("first", {f"{folder}_/lab/Work.py": WRONG})
    sheet = fresh.folder / "sheet.csv"
    sheet.write_text("Identifier,Full name,Grade,Feedback comments\nParticipant 7302,Zoe Quill,,\n")
    fresh.grade(first, "--gradebook", sheet)
    fresh.adjust("7302,,,Well done")
    second = f"{RIGHT}\nif __name__ == '__main__':\n    import given\n    print(given.SIZE)\n"
    fresh.grade(fresh.download("second", {f"{folder}/Work.py": second}), "--add")
    fresh.grade(first, "--add", "--partial")
    assert fresh.column() == {"7302": "7"}
    assert b"Well done" in fresh.returned()[f"{folder}/feedback.txt"]
    (row,) = csv.DictReader((fresh.out / "gradebook.csv").read_text().splitlines())
    assert (row["Grade"], "Well done" in row["Feedback comments"]) == ("7", True)
    work = fresh.out / "students" / "7302" / "work"
    assert subprocess.check_output([sys.executable, "work.py"], cwd=work, text=True) == "3\n"


def test_canvas_gets_one_file_each_of_the_kind_that_was_sent(fresh, capsys):
    files = {
        "team_1_101_9001_notes.pdf": "%PDF",
        "team_1_101_9002_lab.zip": zipped({"work.py": RIGHT}),
        "libo_102_9003_lab.tar.gz": tarred({"work.py": RIGHT}),
        "faycy_103_text.html": "My laptop broke.",
    }
    fresh.grade(fresh.download("first", files))
    returned = {name: io.BytesIO(data) for name, data in fresh.returned().items()}
    assert len(returned) == 2
    assert b"Score: 7" in zipfile.ZipFile(returned["team1_101_9002_lab.zip"]).read("feedback.txt")
    with tarfile.open(fileobj=returned["libo_102_9003_lab.tar.gz"]) as archive:
        assert b"Score: 7" in archive.extractfile("feedback.txt").read()
    assert "Send their feedback.txt yourself: faycy (103)" in capsys.readouterr().out


def test_an_override_gives_a_score_where_a_check_broke(fresh):
    small_lab(fresh.folder / "lab", BREAKS_ON_WRONG_WORK)
    download = fresh.download("first", {"ada/work.py": WRONG})
    assert fresh.grade(download) == 2
    fresh.adjust("ada,test_after,4,Checked by eye")
    assert (fresh.grade(download), fresh.column()) == (0, {"ada": "5"})


def test_a_class_is_marked_from_its_folder_alone(week):
    shutil.rmtree(week.folder / "lab")
    for name in ("first.zip", "export.csv"):
        (week.folder / name).unlink()
    graded = GradedClass.open(week.out)
    graded.set_mark("102", "Style", 2.5)
    week.adjust("102,,1,By hand")
    graded.adjust((None, Adjustment("102", "test_middle", 2, "Fine")))
    Outputs(graded).write()
    assert week.column() == {"101": "7", "102": "10.5"}
    assert "Bo,102,A,10.5" in (week.out / "gradebook.csv").read_text()
    assert b"# Style: 2.5 of 3." in week.returned()["libo_102_9002_Work-1.py"]
    shutil.rmtree(graded.folder("101"))
    assert graded.record("102").files == {"work.py": WRONG.encode()}


def test_two_markers_at_once_lose_nothing(week):
    def comment(number):
        GradedClass.open(week.out).adjust((None, Adjustment("101", comment=f"Remark {number}")))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(comment, range(12)))
    assert len(GradedClass.open(week.out).record("101").adjustments) == 12


def test_a_mark_is_refused_if_it_is_too_high_or_the_file_is_open(week):
    graded, before = GradedClass.open(week.out), (week.out / "marks.csv").read_bytes()
    with pytest.raises(CourseError, match="from 0 to 3"):
        graded.set_mark("101", "Style", 4)
    (week.out / "~$marks.csv").touch()
    with pytest.raises(CourseError, match="open in a spreadsheet"):
        graded.set_mark("101", "Style", 2)
    assert (week.out / "marks.csv").read_bytes() == before
