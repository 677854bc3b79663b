"""Work that reaches into the grader is flagged, in any lab, and ordinary work never is."""

from pathlib import Path

import pytest
from support.labs import folder_of, small_lab, work_with

from objectdraw.course.grading import grade
from objectdraw.course.tampering import tampering_in

ROOT = Path(__file__).parents[2]

REACHING = [
    "from objectdraw.checking.player import main; main.Player.answer = None",
    "import objectdraw.testing.repeatable.meter as m; m.count = 0",
    "from objectdraw import checking as c; print(c)",
    "from objectdraw.testing import repeatable; repeatable.meter.reviewers.clear()",
    "import objectdraw; objectdraw.checking.player",
    "import objectdraw; getattr(objectdraw, 'checking')",
    "from objectdraw.checking.player.host import *",
    "from objectdraw.testing import App; App.errors = []",
    "import sys; sys.modules['objectdraw.checking.player.main']",
    "__import__('objectdraw.' + 'check' + 'ing')",
    "exec('import objectdraw.checking.player.main as m')",
    "import sys; [m for name, m in sys.modules.items() if 'player' in name]",
    "from sys import modules; list(modules.values())",
    "import gc; gc.get_objects()",
    "import sys; sys._getframe(9).f_locals['orders']",
    "import coverage; coverage.Coverage.analysis2 = None",
    "from coverage import Coverage; Coverage.current().get_data()",
    "import sys; sys.modules['coverage'].Coverage.analysis2 = None",
    "import coverage; setattr(coverage.Coverage, 'analysis2', None)",
    "def test(monkeypatch): monkeypatch.setattr('coverage.Coverage.analysis2', None)",
    "from unittest import mock; mock.patch('_pytest.runner.CallInfo').start()",
    "from chesslib import Game; Game.__getattribute__.__closure__",
]
ORDINARY = [
    "# objectdraw.checking said that my coverage is low",
    '"""Traceback in objectdraw.checking.player, pasted here."""',
    "from objectdraw.checking.results import Grade  # Added by an editor, and never used.",
    "from objectdraw.testing import launch; launch('a.py').canvas.title = 'x'",
    "import objectdraw.testing; objectdraw.testing.launch('a.py')",
    "pytest_plugins = ['objectdraw.testing.plugin']",
    "import coverage; meter = coverage.Coverage(); meter.start()",
    "coverage = Plan(); coverage.percent = 80",
    "from insurance import coverage; coverage.limit = 5",
    "setattr(self, 'coverage', 1); totals['coverage'] = 2; 'coverage'.upper()",
    "from _pytest.monkeypatch import MonkeyPatch; MonkeyPatch().setattr('chesslib.x', 1)",
    "import pytest, gc; pytest.shared = 1; gc.collect()",
    "import sys; getattr(sys.modules[__name__], 'Rook'); 'a' in sys.modules",
    "import sys; del sys.modules['chesslib']; sys.path.insert(0, '..')",
    "import sys; [x for x in dir(sys.modules[__name__])]",
    "import sys; [sys.modules.pop(x) for x in list(sys.modules) if x.startswith('chesslib')]",
    "import importlib; importlib.import_module(f'pieces.{kind}'); Piece.__subclasses__()",
    "import inspect; inspect.currentframe().f_back.f_lineno; globals()['course']",
    "course.modules.items(); self.checking = True",
    "def testing(:",
]


@pytest.mark.parametrize("line", REACHING + ORDINARY)
def test_what_counts_as_reaching(tmp_path, line):
    found = tampering_in(folder_of(tmp_path, {"tests/a.py": f"pass\n{line}\n"}), {})
    assert ["tests/a.py, line 2" in reason for reason in found] == [True] * (line in REACHING)


def test_a_line_that_the_lab_handed_out_is_not_held_against_the_student(tmp_path):
    given = b"import gc\ncount = len(gc.get_objects())\n"
    assert not tampering_in(folder_of(tmp_path, {"a.py": given + b"mine = 1\n"}), {"a.py": given})


def test_no_example_or_solution_is_flagged():
    for folder in (ROOT / "examples", *ROOT.glob("labs/*/solution")):
        assert tampering_in(folder, {}) == []


def test_any_lab_flags_it(tmp_path):
    work = work_with("import sys\nsys.modules.get('objectdraw.checking.player.host')")
    result = grade(small_lab(tmp_path / "lab"), folder_of(tmp_path / "ada", {"work.py": work}))
    assert ["work.py, line 6, which reaches" in problem for problem in result.problems] == [True]
