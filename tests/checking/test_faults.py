"""An error in a check is the lab's fault, the student's, or flagged as unclear."""

import json
import textwrap

import pytest
from support.classes import read_grades
from support.labs import folder_of, small_lab
from support.shell import objectdraw

from objectdraw.course.grading import grade

WORK = """
    from objectdraw import FrameCanvas

    def nothing(): return None
    def zero(): return 0
    def two(a, b): return []

    if __name__ == "__main__":
        FrameCanvas()
"""
HELPERS = """
    import pytest

    SIZES = [1, 2]

    class Game:
        def __init__(self, app):
            self.app = app
            self.road = 3
            self.lanes = [10, 20]

        def lane(self, number):
            return self.lanes[number]

        def things(self):
            return self.app.shapes()

        def first(self):
            for shape in self.things():
                self.found = shape
            return self.found

    @pytest.fixture
    def game(launch, submission):
        return Game(launch(submission / "work.py"))

    @pytest.fixture
    def speeds():
        return {"slow": 1}
"""
OURS = [
    "game.rode",
    "game.lanes[7]",
    "game.lane(7)",
    "game.lane()",
    "SIZES[2]",
    "sizes = [1]; sizes[1]",
    "speeds['fast']",
    "int('many')",
    "game.road + 'px'",
    "game.road.upper()",
    "SIZES[5] == work.zero()",
    "1 / (game.road - 3)",
    "sizez",
    "import helperz",
    "pytest.aprox(1)",
    "game.app.advnce(5)",
    "game.app.advance('long')",
    "game.app.canvas.get_wdith()",
    "assert game.things(), f'Nothing on {game.rode}.'",
]
THEIRS = [
    "work.missing()",
    "from work import missing",
    "work.two(1)",
    "work.nothing().upper()",
    "work.nothing() + 1",
    "found = work.two(1, 2); found[0]",
    "a, b = work.two(1, 2)",
    "game.app.shapes()[0]",
    "game.things()[-1]",
    "max(game.things())",
    "(submission / 'notes.txt').read_text()",
]
UNCLEAR = ["1 / work.zero()", "SIZES[work.zero() + 5]", "game.first()"]
LINES = [*OURS, *THEIRS, *UNCLEAR]


def checks_of(lines):
    tests = [
        f"@pytest.mark.points(1)\ndef test_{number}(game, speeds, submission):\n"
        f"    'Check {number}.'\n    import work\n    {line}\n"
        for number, line in enumerate(lines)
    ]
    return "\n".join([textwrap.dedent(HELPERS), *tests])


@pytest.fixture(scope="module", params=[1, 2], ids="format {}".format)
def result(tmp_path_factory, request):
    folder = tmp_path_factory.mktemp("faults")
    lab = small_lab(folder / "lab", checks_of(LINES), f"format = {request.param}")
    return grade(lab, folder_of(folder / "ada", {"work.py": WORK}))


@pytest.mark.parametrize("line", LINES)
def test_whose_fault(result, line):
    outcome = result.outcomes[LINES.index(line)]
    assert not outcome.passed
    assert (outcome.is_our_fault, bool(outcome.doubts)) == (line in OURS, line in UNCLEAR)


def test_our_fault_publishes_no_score_and_names_the_labs_line(tmp_path):
    lab = small_lab(tmp_path / "lab", checks_of(["pass", "game.rode"]))
    line = (lab.checks / "test_sums.py").read_text().splitlines().index("    game.rode") + 1
    work = folder_of(tmp_path / "class" / "ada", {"work.py": WORK})
    folder_of(tmp_path / "class" / "bo", {"work.py": WORK})

    alone = objectdraw("grade", lab.folder, work, "--out", tmp_path / "one")
    saved = json.loads((tmp_path / "one" / "results.json").read_text())
    assert alone.returncode == 2
    assert not any("score" in each for each in [saved, *saved["tests"]])
    assert f"test_sums.py, line {line}" in saved["output"]
    assert " of 2" not in alone.stdout

    whole = objectdraw("grade", lab.folder, work.parent, "--class", "--out", tmp_path / "all")
    assert (whole.returncode, read_grades(tmp_path / "all")["ada"]["score"]) == (2, "")
    assert f"test_sums.py, line {line}" in whole.stdout


def test_when_it_is_unclear_the_score_stands_and_the_work_is_flagged(tmp_path):
    lab = small_lab(tmp_path / "lab", checks_of(["pass", "1 / work.zero()"]))
    result = grade(lab, folder_of(tmp_path / "ada", {"work.py": WORK}))
    assert result.to_json()["score"] == 1
    (flag,) = result.problems
    assert "ZeroDivisionError at test_sums.py, line" in flag
