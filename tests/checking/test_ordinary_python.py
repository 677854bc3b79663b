"""What runs in plain Python runs in the player, launch after launch and check after check."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from support.labs import folder_of, small_lab, work_with

from objectdraw.course.grading import grade

_, *PARTS = re.split(
    r"### (\w+)\n", Path(__file__).with_name("ordinary_programs.txt").read_text("utf-8")
)
PROGRAMS = dict(zip(PARTS[::2], PARTS[1::2], strict=True))
FILES = {f"uses_{name}.py": source for name, source in PROGRAMS.items()} | {
    "helper.py": "class Helper:\n    pass\n",
    "work.py": work_with("pass"),
}
RUN_TWICE = """
@pytest.mark.points(1)
def test_{0}(launch, submission):
    "{0}"
    for _ in range(2):
        with launch(submission / "uses_{0}.py", input=["Ada", "Zoë"]) as app:
            app.until(lambda: app.finished)
"""


def test_ordinary_programs_get_every_point(tmp_path):
    checks = '"""Python"""\nimport pytest\n' + "".join(map(RUN_TWICE.format, PROGRAMS))
    result = grade(small_lab(tmp_path / "lab", checks), folder_of(tmp_path / "ada", FILES))
    assert {each.check.title: each.message for each in result.outcomes if not each.passed} == {}
    assert result.score == len(PROGRAMS)


@pytest.mark.parametrize("name", PROGRAMS)
def test_the_programs_are_right_in_plain_python(tmp_path, name):
    script = folder_of(tmp_path, FILES) / f"uses_{name}.py"
    typed = "Ada\nZoë\n".encode()
    command = [sys.executable, "-Xutf8", script]
    subprocess.run(command, cwd=tmp_path, input=typed, start_new_session=True, check=True)
