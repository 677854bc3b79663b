"""Mistakes that a busy instructor or student makes, none of which may pass in silence."""

import zipfile

import pytest
from support.labs import THREE_CHECKS, folder_of, small_lab, work_with
from support.shell import objectdraw

from objectdraw.checking.errors import CourseError
from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.class_grading import Options, grade_class
from objectdraw.course.grading import grade
from objectdraw.course.publishing.gradescope import build_autograder
from objectdraw.course.publishing.handout import write_handout
from objectdraw.course.verify.attempts import attempts_of

WORK = work_with("pass")


@pytest.fixture
def lab(tmp_path):
    marked = f"# BEGIN SOLUTION\n{WORK}# END SOLUTION\n"
    return small_lab(tmp_path / "lab", **{"solution/work.py": marked})


@pytest.mark.parametrize(
    "use",
    [
        write_handout,
        build_autograder,
        lambda lab, out: grade_class(lab, lab.checks, out, Options()),
    ],
)
@pytest.mark.parametrize(
    ("files", "complaint"),
    [
        ({"lab.ini": "[lab]\nsubmit = wrok.py\n"}, "names wrok.py, .* Did you mean 'work.py'"),
        ({"checks/Hidden/test_more.py": THREE_CHECKS}, "would be handed out"),
        ({"checks/part_2.py": THREE_CHECKS}, "Rename it test_part_2.py"),
    ],
)
def test_a_slip_in_the_lab_stops_everything_that_is_made_from_it(tmp_path, use, files, complaint):
    with pytest.raises(CourseError, match=complaint):
        use(small_lab(tmp_path / "lab", **files), tmp_path / "out.zip")
    assert not (tmp_path / "out.zip").exists()


def test_an_unmarked_solution_is_not_handed_out(tmp_path):
    with pytest.raises(CourseError, match="nothing in it is marked"):
        write_handout(small_lab(tmp_path / "lab"), tmp_path / "out")


def test_a_handout_cannot_become_part_of_its_lab(lab):
    with pytest.raises(CourseError, match="part of the lab's solution"):
        write_handout(lab, lab.folder / "solution" / "out", solution=True)


def test_a_handout_named_as_a_zip_is_one(lab, tmp_path):
    write_handout(lab, tmp_path / "out.zip")
    with zipfile.ZipFile(tmp_path / "out.zip") as archive:
        assert archive.read("work.py") == b"pass\n"


@pytest.mark.parametrize("name", ["slow.txt", "wrong/slow.diff", "wrong/slow/work.py"])
def test_a_misplaced_attempt_is_noticed(lab, name):
    folder_of(lab.folder / "attempts", {name: "loses: test_middle\n"})
    with pytest.raises(CourseError, match="part of no attempt"):
        attempts_of(lab)


def test_paths_near_a_lab(lab, tmp_path):
    assert find_lab(str(lab.folder / "lab.ini")) == lab
    with pytest.raises(CourseError, match="only part of a lab"):
        find_lab(str(lab.checks))
    with pytest.raises(CourseError, match="a student's handout"):
        find_lab(str(folder_of(tmp_path / "out", {"checks/lab.ini": ""})))


def test_quoted_and_empty_settings(tmp_path):
    settings = "[lab]\ntitle =\nsubmit = \"a.py\"\ncpu_seconds = '3'\n"
    lab = find_lab(str(folder_of(tmp_path / "rain", {"lab.ini": settings})))
    assert (lab.title, lab.submit, lab.cpu_seconds) == ("rain", ("a.py",), 3)


@pytest.mark.parametrize("name", ["work (1).py", "mine/work.py"])
def test_work_is_preferred_to_the_untouched_skeleton(lab, tmp_path, name):
    result = grade(lab, folder_of(tmp_path / "sent", {"work.py": b"pass\r\n", name: WORK}))
    assert (result.score, result.problems) == (7, [])
    assert f"Used {name}, not work.py, which is just as it was handed out." in result.repairs


def test_work_under_a_loose_name_beside_the_skeleton_is_flagged(lab, tmp_path):
    sent = folder_of(tmp_path / "sent", {"work.py": "pass\n", "work_final.py": WORK})
    assert "If the work is in work_final.py" in grade(lab, sent).problems[0]


def test_a_class_run_passes_over_skeletons_and_warns_of_a_stale_gradebook(lab, tmp_path, capsys):
    sent = {"ada/work.py": "pass\n", "ada/mine/work.py": WORK, "bo/work.py": WORK}
    out = folder_of(tmp_path / "out", {"gradebook.csv": "old"})
    grade_class(lab, folder_of(tmp_path / "class", sent), out, Options())
    assert "gradebook.csv is from an earlier run" in capsys.readouterr().out
    assert "ada,ada,7," in (out / "grades.csv").read_text(encoding="utf-8")


def test_forgetting_the_class_option(lab, tmp_path):
    sent = {f"{name}/work.py": work_with(f"'{name}'") for name in ("ada", "bo", "cy")}
    result = objectdraw("grade", lab.folder, folder_of(tmp_path / "class", sent), "--out", tmp_path)
    assert "add --class" in result.stdout
