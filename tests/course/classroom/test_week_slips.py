"""A busy instructor's slips with labs, downloads and commands. None loses a student."""

import shutil
import subprocess
import sys

import pytest
from support.downloads import FORMATS, Pupil, pack, read, write
from support.labs import THREE_CHECKS, small_lab
from support.shell import environment, objectdraw
from support.week import BY_HAND, LATE, OTHER_WORK, RIGHT, WORSE, WRONG, edit

from objectdraw.course import grading
from objectdraw.course.cli import main


def test_another_lab_is_refused_unless_it_was_only_renamed(week, refused):
    first = week.folder / "first.zip"
    edit(week.folder / "lab/lab.ini", "Sums", "Products")
    assert 'belongs to the lab "Sums", but this one is "Products"' in refused(first)
    assert week.grade(first, "--same-lab") == week.grade(first) == 0


def test_a_copy_of_the_lab_with_other_checks_is_another_lab(week, refused):
    checks = THREE_CHECKS.replace("def test_", "def test_new_").replace("The check", "A rule")
    small_lab(week.folder / "lab", checks, BY_HAND)
    assert "lacks 3 of its 3 checks" in refused(week.folder / "first.zip")


@pytest.mark.parametrize(
    ("names", "code", "students"),
    [
        (["frog.py"], OTHER_WORK, 1),
        (["frog.py", "lane.py"], OTHER_WORK, 1),
        (["week_2.py"], RIGHT, 2),
        (["work.py"], OTHER_WORK, 3),
        (["essay.pdf"], "%PDF", 3),
    ],
)
def test_another_assignments_download_is_refused(week, refused, names, code, students):
    files = {f"name_10{n + 1}_950{n}_{name}": code for n in range(students) for name in names}
    assert "another assignment's" in refused(week.download("next", files), "--add")


def test_a_copy_of_the_lab_with_other_values_is_another_lab(fresh, capsys):
    lab, copy = fresh.folder / "lab", fresh.folder / "next"
    edit(lab / "lab.ini", BY_HAND, BY_HAND + "[values]\nstep = 1\n")
    first = fresh.download("first", {"101/work.py": RIGHT})
    fresh.grade(first)
    edit(lab / "lab.ini", "step = 1", "step = 2")
    shutil.copytree(lab, copy)
    assert main(["grade", str(copy), "--class", "--out", str(fresh.out)]) == 2
    assert fresh.grade(fresh.download("next", {"101/work.py": WRONG})) == 2
    assert capsys.readouterr().err.count("has step = 2 in place of 1") == 2
    assert fresh.grade(first) == 0  # In place, and with the same work, it is a mend.


@pytest.mark.parametrize(
    ("form", "this_week", "next_week"),
    [("blackboard", "Lab_5", "Lab_6"), ("gradescope", "5501", "5502"), ("moodle", "101", "207")],
)
def test_a_download_that_names_another_assignment_is_refused(fresh, form, this_week, next_week):
    def sent(code):
        return FORMATS[form]([Pupil("Ada Quill", "101", {"work.py": code})])

    fresh.grade(fresh.download("first", sent(WRONG)))
    renamed = {name.replace(this_week, next_week): data for name, data in sent(RIGHT).items()}
    assert fresh.grade(fresh.download("next", renamed)) == 2
    assert fresh.grade(fresh.download("again", sent(RIGHT))) == 0


def test_late_work_joins_a_class_that_is_marked_blind(fresh):
    for ids in (["101", "102"], ["103"]):
        pupils = [Pupil("Participant", each, {"work.py": RIGHT}) for each in ids]
        assert fresh.grade(pack("moodle", pupils, fresh.folder / f"{ids[0]}.zip")) == 0


@pytest.mark.parametrize(
    ("sent", "flagged"),
    [
        ({"101": WRONG, "102": WORSE, "103": WRONG}, ["101", "102", "103"]),
        ({"103": OTHER_WORK}, ["103"]),
        ({"101": WRONG, "102": RIGHT, "103": WRONG}, []),
    ],
)
def test_a_download_that_only_its_scores_give_away_is_flagged(week, sent, flagged):
    files = {f"name_{student}_9{student}_work.py": code for student, code in sent.items()}
    week.grade(week.download("next", files), "--add")
    doubted = [each for each in sent if "in next.zip" in " ".join(map(str, week.flags(each)))]
    assert doubted == flagged


@pytest.mark.parametrize(("name", "score"), [("main.py", "7"), ("essay.pdf", "0")])
def test_one_misnamed_file_is_not_another_assignment(week, name, score):
    assert week.grade(week.download("late", {f"faycy_103_9006_{name}": RIGHT}), "--add") == 0
    assert week.column()["103"] == score


def test_a_class_may_leave_out_most_of_the_starter_code(fresh):
    spare = "".join(f"def helper_{number}():\n    pass\n" for number in range(9))
    (fresh.folder / "lab/solution/work.py").write_text(RIGHT + spare)
    assert fresh.grade(fresh.download("first", {f"{n}/work.py": RIGHT for n in "abc"})) == 0


@pytest.mark.parametrize("name", ["feedback.zip", "students"])
def test_a_classs_own_output_is_not_a_download(week, refused, name):
    assert "own output" in refused(week.out / name)


def test_a_class_is_not_put_where_it_would_be_handed_out(week, capsys):
    week.out = week.folder / "lab/solution/graded"
    assert week.grade(week.folder / "first.zip") == 2
    assert "would be handed out" in capsys.readouterr().err
    assert not week.out.exists()


def test_grading_a_download_again_puts_back_work_that_was_deleted(week):
    week.grade(week.folder / "first.zip")
    shutil.rmtree(week.out / "kept-work")
    assert week.grade(week.folder / "first.zip") == 0


def test_work_that_belongs_to_nobody_is_refused(week, refused):
    assert "cy.py" in refused(week.download("late", LATE | {"cy.py": RIGHT}))


@pytest.mark.parametrize("spelling", ["with the first", "alone", "as a switch", "once it is gone"])
def test_a_dropped_download_leaves_no_trace(week, spelling):
    first, late = week.folder / "first.zip", week.download("late", LATE)
    week.mark({"101": 3, "102": 2})
    week.grade(first)
    before = read(week.out)
    week.grade(late, "--add")
    if spelling == "once it is gone":
        late.unlink()
    arguments = {
        "with the first": (
            first,
            "--drop",
            shutil.copy(week.download("a", LATE), late.parent / "b"),
        ),
        "as a switch": (late, "--drop"),
    }.get(spelling, (f"--drop={late}",))
    assert week.grade(*arguments) == 0
    after = read(week.out)
    assert after.keys() - before.keys() == {"students/102/recheck.json"}
    changed = {name for name in before if before[name] != after[name]}
    assert changed == {"class.json"}  # It remembers the name of the student who left.


def test_only_a_download_of_the_class_is_dropped_and_never_the_last(week, refused):
    assert "first.zip (2)" in refused(f"--drop={week.download('late', LATE)}")
    assert "no download" in refused(week.folder / "first.zip", "--drop")


def test_marks_outlive_a_drop(week):
    late = week.download("late", LATE)
    week.grade(late)
    week.mark({"103": 2})
    week.grade(late, "--drop")
    week.grade(late)
    assert (week.column()["103"], week.flags("103")) == ("7", ())


def test_forgetting_add_loses_nobody(week):
    first = week.folder / "first.zip"
    for arguments in [(week.download("late", LATE),), (first, "--add"), (first,)]:
        week.grade(*arguments)
        assert week.column() == {"101": "7", "102": "7", "103": "5"}


def test_a_fresh_download_does_not_revert_work_that_came_by_email(week):
    week.grade(week.download("email", {"102/work.py": RIGHT}), "--add")
    again = {"libo_LATE_102_9002_Work-1.py": WRONG, "faycy_LATE_103_9006_work.py": WRONG}
    week.grade(week.download("again", again))
    assert week.column() == {"101": "7", "102": "7", "103": "5"}


def test_an_edit_to_a_folder_of_work_can_be_undone(fresh):
    for code, score in [(WRONG, "5"), (RIGHT, "7"), (WRONG, "5"), (WRONG, "5"), (RIGHT, "7")]:
        fresh.grade(write({"ada/work.py": code, "bo/work.py": RIGHT}, fresh.folder / "class"))
        assert fresh.column()["ada"] == score


def test_points_that_were_typed_as_a_comment_are_flagged(week):
    week.adjust("101,,,-1", "102,,,+1")
    assert [flag.kind for flag in week.flags("101") + week.flags("102")] == ["comment"]


def test_two_commands_at_once_take_turns(week):
    def start(student):
        download = week.download(student, {f"late_{student}_9{student}_work.py": RIGHT})
        command = ["grade", week.folder / "lab", download, "--class", "--out", week.out, "--add"]
        return subprocess.Popen([sys.executable, "-m", "objectdraw", *command], env=environment())

    assert [each.wait() for each in [start("103"), start("104")]] == [0, 0]
    assert week.column().keys() == {"101", "102", "103", "104"}


def test_after_ctrl_c_nothing_is_published_until_grading_is_finished(week, monkeypatch):
    def stop_at_bo(lab, scratch, *rest, **options):
        if "bad" in (scratch / "work/work.py").read_text():
            raise KeyboardInterrupt
        return really_grade(lab, scratch, *rest, **options)

    really_grade, grades = grading.grade_gathered, week.column()
    edit(week.folder / "lab/checks/test_sums.py", "points(4)", "points(5)")
    with monkeypatch.context() as patch:
        patch.setattr(grading, "grade_gathered", stop_at_bo)
        assert week.grade(week.folder / "first.zip") == 130
    result = objectdraw("mark", week.out, "--no-browser")
    assert (result.returncode, "Grading is unfinished" in result.stderr) == (2, True)
    assert week.column() == grades
    week.grade(week.folder / "first.zip")
    assert week.column() == {"101": "8", "102": "6"}
