"""Whose fault an error in a check is follows from its type, once the model has passed."""

import json

import pytest
from support.labs import THREE_CHECKS, folder_of, small_lab, work_with
from support.shell import objectdraw

from objectdraw.course import model_solution
from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.cli import main
from objectdraw.course.grading import grade

WORK = """
    def nothing(): return None
    def zero(): return 0
    def two(a, b): return []
    def crash(): return {}[1]
"""
SPIES = "def call(function): return function() + 1\ndef insist(): assert False, 'No.'"
THEIRS = [
    "assert work.zero()",
    "pytest.fail('No.')",
    "work.missing()",
    "from work import missing",
    "work.two(1)",
    "work.crash()",
    "student.load('spies.py').call(work.crash)",
    "student.load('spies.py').insist()",
]
FLAGGED = [
    "work.nothing().upper()",
    "work.two(1, 2)[0]",
    "1 / work.zero()",
    "assert work.zero(), f'It is not {sizez}.'",
    "(submission / 'notes.txt').read_text()",
    "student.load('spies.py').call(work.nothing)",
]
OURS = ["work.two(1, lambda: 1)", "request.getfixturevalue('lost')"]
LINES = [*THEIRS, *FLAGGED, *OURS]


@pytest.fixture(scope="module")
def result(tmp_path_factory):
    folder = tmp_path_factory.mktemp("faults")
    checks = "import pytest\n" + "".join(
        f"@pytest.mark.points(1)\ndef test_{number}(student, submission, request):\n"
        f"    'Check {number}.'\n    import work\n    {line}\n"
        for number, line in enumerate(LINES)
    )
    lab = small_lab(folder / "lab", checks, **{"checks/spies.py": SPIES})
    return grade(lab, folder_of(folder / "ada", {"work.py": WORK}))


@pytest.mark.parametrize("line", LINES)
def test_whose_fault(result, line):
    outcome = result.outcomes[LINES.index(line)]
    assert not outcome.passed
    assert (outcome.is_our_fault, bool(outcome.doubts)) == (line in OURS, line in FLAGGED)


def test_a_flag_names_the_error_and_the_labs_line(result):
    (doubt,) = result.outcomes[LINES.index("1 / work.zero()")].doubts
    assert "ZeroDivisionError at test_sums.py, line" in doubt


@pytest.fixture
def slipped(tmp_path):
    """The starter, with a slip in one check."""
    main(["new", str(tmp_path / "lab")])
    (path,) = (tmp_path / "lab" / "checks").glob("test_*.py")
    check = '@pytest.mark.points(1)\ndef test_slip():\n    "A slip."\n    assert step[0]\n'
    path.write_text(f"{path.read_text('utf-8')}\nfrom lab_values import step\n{check}", "utf-8")
    lab = find_lab(str(tmp_path / "lab"))
    folder_of(tmp_path / "class" / "ada", lab.model())
    return lab


def test_no_score_is_given_unless_the_model_gets_every_point(slipped, tmp_path):
    folder_of(tmp_path / "out", {"results.json": '{"score": 9}'})
    alone = objectdraw("grade", slipped.folder, tmp_path / "class/ada", "--out", tmp_path / "out")
    saved = json.loads((tmp_path / "out" / "results.json").read_bytes())
    assert alone.returncode == 2
    assert not any("score" in each for each in [saved, *saved["tests"]])
    assert "::test_slip" in alone.stdout and "the lab's fault" in alone.stdout
    assert "CHANGELOG" not in alone.stdout


@pytest.mark.parametrize(
    "command", ["grade {} class --class --out out", "handout {} out", "gradescope {} out.zip"]
)
def test_nothing_is_built_or_published_either(slipped, tmp_path, command):
    result = objectdraw(*command.format("lab").split(), cwd=tmp_path)
    assert result.returncode == 2
    assert "::test_slip" in result.stderr
    assert not [path for path in tmp_path.glob("out*") if path.is_file() or any(path.iterdir())]


def test_a_lab_that_needs_the_shared_process_is_given_the_upgrade_step(tmp_path):
    checks = THREE_CHECKS.replace("work.double(4) == 8", "work.double(range(1)) is not None")
    lab = small_lab(tmp_path / "lab", checks, "format = 1")
    work = folder_of(tmp_path / "ada", lab.model())
    result = objectdraw("grade", lab.folder, work, "--out", tmp_path / "out")
    assert result.returncode == 2
    assert "test_after" in result.stdout and "CHANGELOG.md" in result.stdout


def test_the_models_pass_is_remembered_until_the_lab_changes(tmp_path, monkeypatch):
    lab, gradings = small_lab(tmp_path / "lab"), []
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path / "cache"))
    real = model_solution.grade_files
    monkeypatch.setattr(
        model_solution, "grade_files", lambda *a, **k: gradings.append(1) or real(*a, **k)
    )
    work = folder_of(tmp_path / "ada", lab.model())
    command = ["grade", str(lab.folder), str(work), "--out", str(tmp_path / "out")]
    assert (main(command), main(command), len(gradings)) == (0, 0, 1)
    folder_of(lab.folder, {"solution/work.py": work_with("return 'bad'")})
    assert (main(command), main(command), len(gradings)) == (2, 2, 3)
