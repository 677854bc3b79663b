import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from objectdraw.checking.errors import CourseError
from objectdraw.checking.folders import read_folder
from objectdraw.course.authoring.lab import derive
from objectdraw.course.authoring.markers import model, skeleton


def lines(text):
    return textwrap.dedent(text).lstrip("\n")


@pytest.mark.parametrize(
    ("marked", "cut"),
    [
        ("def f():\n    # BEGIN SOLUTION\n    x()\n    # END SOLUTION\n", "def f():\n    pass\n"),
        ("if a:\n    ### BEGIN SOLUTION\n    x()\n    ### END SOLUTION\n", "if a:\n    pass\n"),
        ("a()\n# BEGIN SOLUTION NO PROMPT\nx()\n# END SOLUTION\nb()\n", "a()\nb()\n"),
        ("speed = 2 # SOLUTION\n", "speed = ...\n"),
        ("speed: int = 2  # SOLUTION\n", "speed: int = ...\n"),
        ("    go(fast=True)  # SOLUTION\n", "    ...\n"),
        ("a()\nx()  # SOLUTION NO PROMPT\nseed(1) # SEED\n", "a()\n"),
        ('""" # BEGIN PROMPT\ntotal = ...\n""" # END PROMPT\n', "total = ...\n"),
        ("a()\n### BEGIN HIDDEN TESTS\nx()\n### END HIDDEN TESTS\n", "a()\n"),
        ("# SOLUTION FILE\nx()\n", None),
    ],
)
def test_markers_from_otter_and_nbgrader(marked, cut):
    assert skeleton(marked, "work.py") == cut


def test_starter_text_can_replace_a_signature():
    marked = lines("""
        class Ball:
            # BEGIN SOLUTION
            # STARTER: def __init__(self):
            # STARTER:     pass
            def __init__(self, size):
                self.size = size
            # END SOLUTION
    """)
    assert skeleton(marked, "ball.py") == "class Ball:\n    def __init__(self):\n        pass\n"
    assert model(marked, "ball.py") == lines("""
        class Ball:
            def __init__(self, size):
                self.size = size
    """)


@pytest.mark.parametrize(
    ("marked", "complaint"),
    [
        ("a\n# BEGIN SOLUTION\nx\n", "line 2: BEGIN SOLUTION has no END SOLUTION"),
        ("a\n# END SOLUTION\n", "line 2: END SOLUTION has no BEGIN"),
        ("# BEGIN SOLUTION\n# BEGIN SOLUTION\n", "line 2: the region begun on line 1"),
        ("# BEGIN_SOLUTION\nx\n# END_SOLUTION\n", "line 1: write this marker alone"),
        ("x = 1  # BEGIN SOLUTION\ny = 2  # END SOLUTION\n", "line 1: write this marker alone"),
        ("# STARTER: pass\n", "line 1: STARTER belongs after BEGIN SOLUTION"),
    ],
)
def test_a_faulty_marker_is_refused_rather_than_leaking_the_answer(marked, complaint):
    with pytest.raises(CourseError, match=f"work.py, {complaint}"):
        skeleton(marked, "work.py")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_solution_saved_on_windows_is_cut_the_same(tmp_path, encoding):
    marked = "# Zoë\r\n# BEGIN SOLUTION\r\nsecret()\r\n# END SOLUTION\r\n"
    (tmp_path / "work.py").write_bytes(marked.encode(encoding))
    assert derive(read_folder(tmp_path), skeleton) == {"work.py": "# Zoë\npass\n".encode()}


@given(st.lists(st.tuples(st.booleans(), st.integers(0, 3)), max_size=12))
def test_the_skeleton_has_every_plain_line_and_the_model_has_every_line(pieces):
    marked, plain, everything = [], [], []
    for number, (is_secret, depth) in enumerate(pieces):
        indent = "    " * depth
        line = f"{indent}step_{number}()"
        fenced = [f"{indent}# BEGIN SOLUTION NO PROMPT", line, f"{indent}# END SOLUTION"]
        marked += fenced if is_secret else [line]
        plain += [] if is_secret else [line]
        everything.append(line)
    assert skeleton("\n".join(marked), "a.py").splitlines() == plain
    assert model("\n".join(marked), "a.py").splitlines() == everything
