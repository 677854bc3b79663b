"""What runs in plain Python runs in the player, launch after launch and check after check."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from support.labs import folder_of, small_lab, work_with
from support.sandboxes import working_sandbox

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


@pytest.mark.parametrize("mechanism", ["bubblewrap", "landlock", "other-user", "none"])
def test_ordinary_programs_get_every_point(tmp_path, mechanism):
    checks = '"""Python"""\nimport pytest\n' + "".join(map(RUN_TWICE.format, PROGRAMS))
    lab, work = small_lab(tmp_path / "lab", checks), folder_of(tmp_path / "ada", FILES)
    result = grade(lab, work, working_sandbox(mechanism))
    assert {each.check.title: each.message for each in result.outcomes if not each.passed} == {}
    assert result.score == len(PROGRAMS)


@pytest.mark.parametrize(
    "printing",
    [
        "print('x' * 1_000_000, 'Zoë', sep='\\n')",
        "sys.stdout.buffer.write('x\\nZoë'.encode())",
        "os.write(1, 'x\\nZoë'.encode())",
        "sys.stdout = open(sys.stdout.fileno(), 'w', encoding='utf-8')\nprint('x\\nZoë')",
        "print('x\\nZoë')\nsys.stdout.close()",
    ],
)
def test_a_failure_shows_the_end_of_its_own_output_and_spoils_no_other_check(tmp_path, printing):
    work = "print('loading', flush=True)\n" + work_with(f"import os, sys\n{printing}\nreturn 0")
    result = grade(small_lab(tmp_path / "lab"), folder_of(tmp_path / "ada", {"work.py": work}))
    assert [each.score for each in result.outcomes] == [1, 0, 4]
    assert result.outcomes[1].message.endswith("x\n  Zoë")
    assert result.outcomes[1].message.count("loading") <= 1


@pytest.mark.parametrize("name", PROGRAMS)
def test_the_programs_are_right_in_plain_python(tmp_path, name):
    script = folder_of(tmp_path, FILES) / f"uses_{name}.py"
    typed = "Ada\nZoë\n".encode()
    command = [sys.executable, "-Xutf8", script]
    subprocess.run(command, cwd=tmp_path, input=typed, start_new_session=True, check=True)
