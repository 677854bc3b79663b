"""A score reaches the gradebook only once it is final, and a doubtful one is flagged first."""

import os

import pytest
from support.downloads import Pupil, pack, write
from support.week import LATE, OTHER_WORK, RIGHT, WRONG, edit, export

from objectdraw.course import grading


@pytest.mark.parametrize("chosen", [("--column", "Lab 3"), ()])
def test_a_fresh_export_is_filled_in_the_same_column(fresh, chosen):
    first = fresh.download("first", {"quillada_101_9001_work.py": RIGHT})
    heading = "Lab 3 (6)" if chosen else "Lab 3: Sums (6)"
    fresh.grade(first, "--gradebook", export(fresh, heading), *chosen)
    fresh.grade(first, "--gradebook", export(fresh, f"Sums (7),{heading}"), "--partial")
    assert (fresh.out / "gradebook.csv").read_text().startswith(f"Student,ID,Section,{heading}\n")
    assert fresh.entered() == {"101": "7"}


def test_renaming_a_hand_marked_item_is_refused_once_it_has_marks(week, refused):
    week.mark({"101": 3})
    edit(week.folder / "lab/lab.ini", "Style", "Neatness")
    assert 'no item "Style (max 3)"' in refused(week.folder / "first.zip")
    edit(week.out / "marks.csv", "Style", "Neatness")
    week.grade(week.folder / "first.zip")
    assert week.column()["101"] == "10"


def test_marks_that_were_saved_as_a_workbook_are_refused(week, refused):
    write({"adjustments.xlsx": "PK"}, week.out)
    assert "Save it as adjustments.csv" in refused(week.folder / "first.zip")
    os.utime(week.out / "adjustments.xlsx", (0, 0))
    assert week.grade(week.folder / "first.zip") == 0


@pytest.mark.parametrize(("option", "entered"), [("--scale", "80"), ("--no-scale", "8")])
def test_a_column_with_another_total_is_refused_until_told(week, refused, option, entered):
    first, gradebook = week.folder / "first.zip", export(week, total=100)
    week.mark({"101": 1})
    assert "out of 100, but the lab is out of 10" in refused(first, "--gradebook", gradebook)
    week.grade(first, "--gradebook", gradebook, option)
    week.grade(first, "--gradebook", gradebook)
    assert week.entered() == {"101": entered}


def test_no_scale_is_asked_for_again_when_the_column_gets_another_total(week, refused):
    first = week.folder / "first.zip"
    week.grade(first, "--gradebook", export(week, total=8), "--no-scale")
    assert "out of 100" in refused(first, "--gradebook", export(week, total=100))


def test_a_gradebook_that_cannot_be_renewed_is_set_aside(week):
    before = (week.out / "gradebook.csv").read_bytes()
    (week.out / ".export.csv").unlink()  # The first release kept none.
    week.grade(week.folder / "first.zip")
    assert not (week.out / "gradebook.csv").exists()
    assert (week.out / "outdated-gradebook.csv").read_bytes() == before


def test_an_override_is_flagged_once_its_check_has_another_total(week):
    week.adjust("102,test_middle,2,Near enough")
    edit(week.folder / "lab/checks/test_sums.py", "points(2)", "points(6)")
    week.grade(week.folder / "first.zip")
    assert [flag.text for flag in week.flags("102")] == [
        '"The check in the middle." is now out of 6, but your override of 2 was out of 2.'
    ]


def test_added_points_that_look_like_a_whole_score_are_flagged(week):
    week.mark({"101": 3, "102": 3})
    week.adjust("101,,1,A bonus", "102,,9,Regraded")
    assert [flag.text for flag in week.flags("101") + week.flags("102")] == [
        "The 9 points that you added make 17 out of 10."
    ]


def test_the_gradebook_holds_only_final_scores(week, capsys):
    first = week.folder / "first.zip"
    week.mark({"101": 3})
    week.grade(first, "--partial")
    assert week.entered() == {"101": "10", "102": "5"}
    week.grade(first)
    assert week.entered() == {"101": "10"}
    said = capsys.readouterr().out
    assert "1 of 2 students are left out: 1 lacking hand marks" in said
    assert "ready to import" not in said


def test_a_gradebook_that_canvas_would_refuse_is_not_called_ready(week, capsys):
    week.mark({"101": 3, "102": 3})
    week.grade(week.folder / "first.zip")
    assert "is ready to import" in capsys.readouterr().out
    edit(week.folder / "export.csv", "Section", "Room")
    week.grade(week.folder / "first.zip", "--gradebook", week.folder / "export.csv")
    assert "is not yet fit to import" in capsys.readouterr().out


def test_a_flag_is_settled_by_the_printed_row_until_the_work_changes(week, capsys):
    week.grade(week.download("late", {"quillada_LATE_101_9005_work.py": WRONG}))
    assert [flag.text for flag in week.flags("101")] == [
        "This version earns 5, where an earlier one earned 7."
    ]
    row = capsys.readouterr().out.partition("To accept that: ")[2].splitlines()[0]
    week.mark({"101": 3})
    week.grade(week.folder / "first.zip")
    assert week.entered() == {}
    week.adjust(f"{row},,Between ourselves")
    week.grade(week.folder / "first.zip")
    assert week.entered() == {"101": "8"}
    assert b"ourselves" not in week.returned()["quillada_101_9005_work.py"]
    week.grade(week.download("later", {"quillada_LATE_101_9007_work.py": WRONG + "# Again\n"}))
    assert [flag.kind for flag in week.flags("101")] == ["outdated", "version"]


@pytest.mark.parametrize(("late", "kinds"), [("_LATE", ["version"]), ("", [])])
def test_a_resubmission_that_only_loses_the_penalty(week, late, kinds):
    again = week.download("again", {f"quillada{late}_101_9005_work.py": RIGHT})
    week.grade(again, "--late-penalty", "1")
    assert [flag.kind for flag in week.flags("101")] == kinds


@pytest.mark.parametrize(("day", "kinds"), [("01", ["version"]), ("02", [])])
def test_a_worse_attempt_in_the_same_download_is_flagged_if_it_was_late(fresh, day, kinds):
    ada = Pupil("Ada", "101", {"work.py": WRONG}, earlier=[{"work.py": RIGHT}])
    fresh.grade(
        pack("blackboard", [ada], fresh.folder / "all.zip"), "--due", f"2031-03-{day} 23:59"
    )
    assert [flag.kind for flag in fresh.flags("s_101")] == kinds


@pytest.mark.parametrize(("code", "kinds"), [(WRONG, []), (OTHER_WORK, ["version", "version"])])
def test_work_in_on_time_is_flagged_only_if_it_loses_most_of_the_score(week, code, kinds):
    week.grade(week.download("again", {"quillada_101_9005_work.py": code}))
    assert [flag.kind for flag in week.flags("101")] == kinds


def test_no_result_counts_if_the_lab_changed_while_it_was_made(week, monkeypatch, capsys):
    def edit_and_grade(*arguments, **options):
        (week.folder / "lab/checks/notes.txt").write_text("A change.")
        return really_grade(*arguments, **options)

    really_grade, late = grading.grade_gathered, week.download("late", LATE)
    (week.out / "students/102/mine.txt").write_text("Ask about line 5.")
    with monkeypatch.context() as patch:
        patch.setattr(grading, "grade_gathered", edit_and_grade)
        assert week.grade(late) == 2
    assert "changed during the grading" in capsys.readouterr().err
    (week.folder / "lab/checks/notes.txt").unlink()
    week.grade(late)
    assert "2 graded, 1 unchanged" in capsys.readouterr().out
    assert (week.out / "students/102/mine.txt").exists()


def test_an_empty_resubmission_is_flagged_and_does_not_count(week):
    week.grade(week.download("again", {"quillada_101_text.html": "Sorry."}))
    assert (week.column()["101"], [flag.kind for flag in week.flags("101")]) == ("7", ["version"])


def test_emailed_work_under_a_penalty_is_flagged_until_its_lateness_is_typed(week):
    email = week.download("email", {"101/work.py": RIGHT + "# Again\n", "103/work.py": RIGHT})
    week.grade(email, "--add", "--late-penalty", "1")
    assert [flag.kind for flag in week.flags("101") + week.flags("103")] == ["late", "late"]
    week.adjust("101,late,-1", "103,late,0")
    assert [flag.kind for flag in week.flags("101") + week.flags("103")] == ["version"]


def test_an_override_is_flagged_once_a_mended_check_gives_more(week):
    week.adjust("102,test_middle,1,Nearly", "101,test_middle,1,It is hard-coded")
    edit(week.folder / "lab/checks/test_sums.py", '== "fine"', 'in ("fine", "bad")')
    week.grade(week.folder / "first.zip")
    assert [flag.text for flag in week.flags("101") + week.flags("102")] == [
        '"The check in the middle." now earns 2, which is more than your override of 1.'
    ]


def test_a_score_that_has_no_row_or_would_lower_a_grade_is_flagged(week):
    week.mark({"101": 1, "102": 1})
    week.grade(week.download("late", LATE), "--gradebook", export(week, ada=9))
    assert [flag.text for flag in week.flags("101") + week.flags("103")] == [
        "The gradebook has 9, which 8 would replace.",
        "Their score cannot be imported, as no row of the gradebook fits.",
    ]
    assert week.entered() == {"101": "9"}
