"""`grade` starts a checker before it has read the lab. It is used if it can be, and is ended."""

import json
import tempfile

import pytest
from support.labs import folder_of, small_lab, work_with

from objectdraw.checking import pool
from objectdraw.course.cli import main


@pytest.fixture
def grade(tmp_path, monkeypatch):
    """Gives the exit status, and how many checkers were started. None may be left behind."""
    started, temp = [], tmp_path / "temp"

    class Noted(pool.Child):
        def __init__(self, *args, **named):
            super().__init__(*args, **named)
            started.append(self)

    def run(lab):
        work = folder_of(tmp_path / "work", {"work.py": work_with("pass")})
        status = main(["grade", str(lab), str(work), "--out", str(tmp_path / "out")])
        assert all(child._process.poll() is not None for child in started)
        assert not list(temp.iterdir())
        return status, len(started)

    temp.mkdir()
    monkeypatch.setattr(pool, "Child", Noted)
    monkeypatch.setattr(tempfile, "tempdir", str(temp))
    return run


@pytest.mark.parametrize(("encoding", "checkers"), [("utf-8", 1), ("utf-16", 3)])
def test_another_checker_is_started_only_if_the_early_one_will_not_do(
    grade, tmp_path, encoding, checkers
):
    lab = small_lab(tmp_path / "lab")
    checks = lab.checks / "test_sums.py"
    checks.write_text(checks.read_text("utf-8"), encoding)
    assert grade(lab.folder) == (0, checkers)
    assert json.loads((tmp_path / "out" / "results.json").read_bytes())["score"] == 7


def test_a_mistyped_lab_leaves_nothing_behind(grade, capsys):
    assert grade("boxbal") == (2, 1)
    assert "Did you mean 'boxball'?" in capsys.readouterr().err
