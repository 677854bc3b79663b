"""A lab states its values once, and everything else follows."""

import subprocess
import sys
import zipfile

import pytest
from support.classes import read_grades
from support.labs import folder_of

from objectdraw.checking.errors import CourseError
from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.cli import main
from objectdraw.course.grading import grade
from objectdraw.course.publishing.gradescope import build_autograder
from objectdraw.course.publishing.handout import write_handout
from objectdraw.course.verify.known_work import verify

SETTINGS = """
    [lab]
    format = 2
    submit = work.py
    [values]
    step = 7
    word = Let's go!  # A comment.
"""
FILES = {
    "handout.md": "Go {{step}} at a time, {{step * 10 / 2}} in five; say `{{word}}`.\n{{points}}",
    "solution/work.py": '''
        """Steps of {{step}}."""
        from objectdraw import FrameCanvas
        STEP = 2  # pixels  # VALUE: step
        WORD: str = "é"  # VALUE: word
        BRACES = f"{{STEP}}"
        def after(n):
            # BEGIN SOLUTION
            # STARTER: return {{repr(word)}}
            return n + STEP
            # END SOLUTION
        if __name__ == "__main__":
            FrameCanvas()
            print(WORD, after(0))
    ''',
    "checks/test_it.py": '''
        import pytest
        from lab_values import step

        @pytest.mark.points(1)
        def test_step():
            """It goes {{step}} on."""
            import work
            assert work.after(1) == 1 + step, f"It went {work.STEP}."
    ''',
    "attempts/wrong/far.txt": """
        loses: test_step
        says: It went {{2 * step}}.
        @@ work.py
        -STEP = {{step}}  # pixels
        +STEP = {{2 * step}}
    """,
}


def lab_in(folder, **changes):
    files = FILES | {"lab.ini": SETTINGS} | changes
    return find_lab(str(folder_of(folder / "lab", files)))


def test_the_solution_checks_and_attempts_follow(tmp_path):
    said = []
    assert verify(lab_in(tmp_path), said.append), said


def test_students_see_plain_constants_and_can_check_their_work(tmp_path):
    write_handout(lab_in(tmp_path), out := tmp_path / "out")
    work = (out / "work.py").read_text("utf-8")
    assert work.startswith('"""Steps of 7."""')
    assert 'STEP = 7  # pixels\nWORD: str = "Let\'s go!"\nBRACES = f"{{STEP}}"\n' in work
    assert "Go 7 at a time, 35 in five; say `Let's go!`." in (out / "handout.md").read_text()
    assert "{{" not in (out / "checks/test_it.py").read_text()
    (out / "work.py").write_text(work.replace('return "Let\'s go!"', "return n + 7"))
    checked = subprocess.run([sys.executable, "check.py"], cwd=out, capture_output=True, text=True)
    assert checked.returncode == 0, checked.stdout + checked.stderr


def test_the_autograders_copy_has_the_values(tmp_path):
    lab = lab_in(tmp_path)
    build_autograder(lab, tmp_path / "grader.zip")
    with zipfile.ZipFile(tmp_path / "grader.zip") as archive:
        archive.extractall(tmp_path / "grader")
    work = folder_of(tmp_path / "work", lab.model())
    (outcome,) = grade(find_lab(str(tmp_path / "grader/lab")), work).outcomes
    assert (outcome.passed, outcome.check.title) == (True, "It goes 7 on.")


def test_run_uses_the_values(tmp_path, capsys):
    lab = lab_in(tmp_path)
    assert main(["run", str(lab.folder), "--record", str(tmp_path / "demo.gif")]) == 0
    assert "Let's go! 7" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("handout.md", "\n.\n{{stepp}}", r"handout.md, line 2: .* no 'stepp' .* 'step'|step\?"),
        ("handout.md", "{{step +}}", r"line 1: step \+ cannot be worked out"),
        ("solution/work.py", "A = 1  # VALUE: size", "work.py, line 1: .*'size'.*step, word"),
        ("solution/work.py", "print(1)  # VALUE: step", "VALUE belongs after an assignment"),
        ("checks/test_it.py", "from lab_values import size", "no 'size' under"),
        ("lab.ini", "[lab]\nsubmit = work.py\n[values]\na b = 1", "cannot be called 'a b'"),
        ("lab.ini", '[lab]\nsubmit = work.py\n[values]\na = "No #1"', "starts a comment"),
    ],
)
def test_a_slip_is_explained(tmp_path, name, text, message):
    with pytest.raises(CourseError, match=message):
        verify(lab_in(tmp_path, **{name: text}))


@pytest.mark.parametrize("written", ['"1"', "1 px", "01"])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("handout.md", "{{step / 2}}"),
        ("solution/work.py", "STEP = 1  # VALUE: step"),
        ("checks/test_it.py", "from lab_values import step\nHALF = step / 2"),
    ],
)
def test_a_number_written_as_text_gets_its_fix(tmp_path, written, name, text):
    settings = SETTINGS.replace("step = 7", f"step = {written}")
    files = {"lab.ini": settings, "solution/work.py": "", name: text}
    with pytest.raises(CourseError, match=r"step is the text .* no quotes or units.*: step = 1$"):
        verify(lab_in(tmp_path, **files))


def test_braces_mean_nothing_in_a_lab_without_values(tmp_path):
    lab = lab_in(tmp_path, **{"lab.ini": "[lab]\nsubmit = work.py"})
    assert b"{{step}}" in lab.model()["work.py"]
    assert b"STEP = 2  # pixels  # VALUE: step" in lab.model()["work.py"]


def test_a_class_is_graded_anew_when_a_value_changes(tmp_path):
    lab, out = lab_in(tmp_path), tmp_path / "out"
    download = folder_of(tmp_path / "download", {"ada/work.py": "def after(n): return n + 7"})
    command = ["grade", str(lab.folder), str(download), "--class", "--out", str(out)]
    assert main(command) == 0
    assert read_grades(out)["ada"]["score"] == "1"

    settings = lab.folder / "lab.ini"
    settings.write_text(settings.read_text().replace("step = 7", "step = 8"))
    assert main(command) == 0
    assert read_grades(out)["ada"]["score"] == "0"
