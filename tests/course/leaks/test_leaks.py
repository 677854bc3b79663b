"""Nothing secret is handed out, however it is spelt, named or copied."""

import json
import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.labs import folder_of

from objectdraw.checking.errors import CourseError
from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.bundled import TEMPLATES
from objectdraw.course.files import zipped
from objectdraw.course.leaks.guard import require_no_leaks
from objectdraw.course.leaks.near_markers import is_like_a_marker
from objectdraw.course.publishing.gradescope import build_autograder
from objectdraw.course.publishing.handout import handout_files, write_handout

STARTER = find_lab(str(TEMPLATES / "lab"))
ANSWER = STARTER.model()["bubbles.py"].decode()
HIDDEN = 'def test_far(launch):\n    """It pops far away."""\n    assert launch("bubbles.py")\n'


@pytest.fixture
def lab_with(tmp_path):
    shutil.copytree(STARTER.folder, tmp_path / "lab")
    return lambda files: find_lab(str(folder_of(tmp_path / "lab", files)))


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("checks/helper.py", "# BEGIN HIDDEN TEST"),
        ("checks/helper.py", "# BEGIN HIDDEN TESTS:"),
        ("checks/helper.py", "# --- Hidden tests ---"),
        ("checks/helper.py", "# begin hidden"),
        ("checks/helper.py", "def test_a(): pass  # HIDDEN"),
        ("checks/helper.py", "@pytest.mark.hidden"),
        ("solution/a.py", "x = 2  # solution"),
        ("solution/a.py", "x = 2  #  SOLUTION"),
        ("solution/a.py", "x = 2  # SOLUTION: note"),
        ("solution/a.py", "x = 2  # Solution - note"),
        ("solution/a.py", "x = 2  # SOLUTION # note"),
        ("solution/a.py", "x = 2  # pixels, SOLUTION"),
        ("solution/a.py", "x = 2  # in pixels SOLUTION"),
        ("solution/a.py", "x = 2  # SOLUTOIN"),
        ("solution/a.py", "x = 2  #\u00a0SOLUTION NO-PROMPT"),
        ("solution/a.py", "# Solution file"),
        ("solution/a.py", "  # SOLUTION_FILE"),
        ("solution/a.py", '"""SOLUTION FILE"""'),
        ("solution/a.py", "# SOLUTION"),
        ("solution/a.py", "## SOLUTION"),
        ("solution/a.py", "# START SOLUTION"),
        ("solution/a.py", "# Solution begins here"),
        ("solution/a.py", "# ==== BEGIN SOLUTION ===="),
        ("solution/a.py", "# BEGIN SOLUTON"),
        ("solution/a.py", "# BEGIN MODEL SOLUTION"),
        ("solution/a.py", '"""BEGIN SOLUTION"""'),
        ("solution/a.py", "# BEGIN MARKSCHEME"),
        ("solution/a.sql", "SELECT 1;  -- SOLUTION"),
        ("solution/a.js", "go(); // SOLUTION"),
        ("solution/a.css", "/* BEGIN SOLUTION */"),
        ("solution/a.tex", "% begin solution"),
        ("solution/a.csv", "BEGIN SOLUTION,,"),
        ("solution/a.txt", "begin solution"),
        ("pictures/a.svg", "<!-- BEGIN SOLUTION -->"),
        ("handout.md", "<!-- BEGIN SOLUTION -->"),
        ("handout.md", "# BEGIN SOLUTION"),
        ("handout.md", "[//]: # (BEGIN SOLUTION)"),
        ("handout.md", "    speed = 2  # SOLUTION"),
    ],
)
def test_a_nearly_right_marker_is_refused_with_its_line(lab_with, name, line):
    with pytest.raises(CourseError, match=f"{name}, line 2"):
        require_no_leaks(lab_with({name: f"pass\n{line}\npass\n"}))


@given(
    st.sampled_from(["BEGIN SOLUTION", "END HIDDEN TESTS", "SOLUTION FILE", "SOLUTION NO PROMPT"]),
    st.sampled_from([str.upper, str.lower, str.title]),
    st.sampled_from(["", " ", "  ", "\t", "_", "-"]),
    st.sampled_from(["#{}", "x = 1 ## {} ##", "-- {}:", "<!-- {} -->", "/* {} */", "; {}."]),
)
@settings(derandomize=True)
def test_any_case_spacing_and_comment_sign(marker, case, gap, comment):
    assert is_like_a_marker(comment.format(case(marker).replace(" ", gap)), "a.py")


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("a.py", "# Write your solution here."),
        ("a.py", "# YOUR SOLUTION GOES HERE"),
        ("a.py", "# Solution: use a loop."),
        ("a.py", "# Solutions vary, so any colour will do."),
        ("a.py", "x = solve()  # solution of the quadratic"),
        ("a.py", "x = solve()  # the solution"),
        ("a.py", "x = solve()  # one root, solution, or none"),
        ("a.py", "volume = 5  # solution, in millilitres"),
        ("a.py", "# Start the solution from the left."),
        ("a.py", "WIDTH = 800  # RESOLUTION"),
        ("a.py", "random.seed(1)  # seed"),
        ("a.py", "ball.hide()  # hidden"),
        ("a.py", "# Hidden tests will try other sizes."),
        ("a.py", "end_solution = solution // 2"),
        ("a.py", "half = total // solution"),
        ("a.py", "half = total // SOLUTION"),
        ("a.py", 'print("Solution:", solution, "#", solution)'),
        ("a.py", '"""Solution to the maze."""'),
        ("a.md", "## Hidden tests"),
        ("a.md", "## Solution"),
        ("a.md", "* Hidden tests: there are two."),
        ("a.md", "Run it with --solution"),
        ("a.md", "Start your solution early."),
        ("a.txt", "SOLUTION"),
    ],
)
def test_ordinary_words_are_no_marker(name, line):
    assert not is_like_a_marker(line, name)


@pytest.mark.parametrize(
    ("code", "line"),
    [
        ("x = [\n    1,\n]  # SOLUTION\n", 3),
        ("x = [  # SOLUTION NO PROMPT\n    1,\n]\n", 1),
        ("x = 1 + \\\n    2  # SOLUTION\n", 2),
        ('x = """\nSELECT 1\n"""  # SOLUTION\n', 3),
        ("def f():  # SOLUTION\n    return 1\n", 1),
    ],
)
def test_a_marker_on_part_of_a_statement_is_refused(lab_with, code, line):
    with pytest.raises(CourseError, match=f"a.py, line {line}: this marker cuts one line"):
        require_no_leaks(lab_with({"solution/a.py": code}))


@pytest.mark.parametrize(
    "name",
    [
        *("bubbles copy.py", "bubbles (1).py", "Bubbles - Copy.py", "Copy of bubbles.py"),
        *("bubbles 2.py", "bubbles_old.py", "#bubbles.py#", "bubbles.py.save", "bubbles.py.BAK"),
        *(
            "bubbles.PYC",
            "bubbles.old",
            "bubbles.py.swp",
            "bubbles_v2.py",
            "old/bubbles.py",
            "Hidden/notes.txt",
        ),
    ],
)
def test_a_copy_is_refused_by_its_name_whatever_it_holds(lab_with, name):
    with pytest.raises(CourseError, match=r"looks like a copy|would be handed out"):
        require_no_leaks(lab_with({f"solution/{name}": "a_draft()\n"}))


def test_an_editors_backups_are_left_out(lab_with):
    names = ["bubbles.py.bak", "bubbles~", "bubbles.pyc", "__pycache__/a.pyc", ".bubbles.py.swp"]
    files = handout_files(lab_with({f"solution/{name}": ANSWER for name in names}))
    assert files.keys().isdisjoint(names)


@pytest.mark.parametrize("build", [write_handout, build_autograder])
@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("solution/draft.py", ANSWER),
        ("solution/notes.txt", ANSWER.replace("    ", "\t").encode("utf-16")),
        ("solution/hints.py", "".join(f"# {line}\n" for line in ANSWER.splitlines())),
        ("solution/half.py", ANSWER[ANSWER.index("    def run") :]),
        ("solution/region.py", ANSWER[: ANSWER.index("    def run")]),
        ("solution/try.ipynb", json.dumps(ANSWER.splitlines(keepends=True), indent=1)),
        ("solution/earlier.zip", zipped({"a.py": ANSWER.encode()})),
        ("checks/reference.py", ANSWER),
        ("handout.md", f"```py\n{ANSWER}```\n"),
    ],
    ids=lambda value: value if value[:4] in ("solu", "chec", "hand") else "",
)
def test_a_file_that_repeats_the_answer_stops_the_build(lab_with, tmp_path, build, name, content):
    with pytest.raises(CourseError, match=rf"{name}\S*, line \d+ repeats .* solution/bubbles.py"):
        build(lab_with({name: content}), tmp_path / "out.zip")
    assert not (tmp_path / "out.zip").exists()


@pytest.mark.parametrize(
    "files",
    [
        {"checks/hidden/test_far.py": HIDDEN, "checks/test_more.py": HIDDEN},
        {"checks/hidden/test_far.py": HIDDEN, "solution/a.py": HIDDEN.replace("_far", "_it")},
        {"checks/test_a.py": f"# BEGIN HIDDEN TESTS\n{HIDDEN}# END HIDDEN TESTS\n{HIDDEN}"},
        {"checks/test_hidden.py": HIDDEN},
        {"checks/hiden/test_far.py": HIDDEN},
    ],
)
def test_a_hidden_check_in_the_handout_stops_the_build(lab_with, files):
    with pytest.raises(CourseError, match=r"repeats the hidden check test_far|to checks/hidden/"):
        handout_files(lab_with(files))


def test_the_shortest_answer_is_known_by_its_heading(lab_with):
    marked = {"solution/a.py": "def double(n):\n    return 2 * n  # SOLUTION\n"}
    require_no_leaks(lab_with(marked | {"solution/b.py": "def area(n):\n    return 2 * n\n"}))
    with pytest.raises(CourseError, match=r"b\.py, line 2 repeats"):
        require_no_leaks(lab_with({"solution/b.py": "def double(n):\n    return 2*n\n"}))


def test_an_ordinary_lab_is_not_refused(lab_with):
    files = {
        "solution/example.py": "def run(self):\n    self.start()\n    self.pause(DELAY)\n",
        "checks/test_bubbles_final.py": "",
        "solution/bubbles_gold.py": "RED = 1\n",
        "solution/bubbles 2.png": b"\x89PNG\0",
        "solution/secret.py": "WORD = 'a given module'\n",
        "solution/parts.py": "f(\n    a,  # SOLUTION NO PROMPT\n)\nif x:\n    g()  # SOLUTION\n",
        "checks/hidden/test_far.py": HIDDEN,
        "checks/test_hidden_shapes.py": HIDDEN.replace("far away", "nearby"),
    }
    require_no_leaks(lab_with(files))


def test_a_lab_that_cannot_be_handed_out_still_opens_for_grading(lab_with):
    assert lab_with({"solution/a.py": "x = 2  # solution\n"}).given()["a.py"]
