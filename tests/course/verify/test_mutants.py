"""verify --mutants finds the mistakes that a lab's checks let through."""

import ast
import dataclasses
import textwrap

import pytest
from support.labs import folder_of
from support.shell import ROOT

from objectdraw.checking.runner import Runner
from objectdraw.course.authoring.edits import ParsedFile
from objectdraw.course.cli import main
from objectdraw.course.verify.mutants.mutations import mutants_in
from objectdraw.course.verify.variants import sample

COUNTER = """
    from objectdraw import FrameWindowController, Text

    class Counter(FrameWindowController):
        def begin(self):
            self.count = 0
            self.text = Text("0", 10, 10, self.canvas)

        def on_mouse_press(self, point):
            # BEGIN SOLUTION
            self.count += 1
            self.spare = 5
            self.text.set_text(self.count)
            # END SOLUTION
"""
CHECK = '''
    import pytest

    @pytest.mark.points(1)
    def test_count(launch, submission):
        """A press is counted."""
        app = launch(submission / "work.py")
        app.press(5, 5)
        assert app.texts() {}
'''
WEAK, STRONG = CHECK.format('!= ["0"]'), CHECK.format('== ["1"]')
DOWN = "work.py, line 10, in Counter.on_mouse_press: self.count += 1 => self.count -= 1"
TWO = "work.py, line 10, in Counter.on_mouse_press: self.count += 1 => self.count += 2"


@pytest.fixture
def verify(tmp_path, capsys):
    def run(check, format=2, settings="", solution=COUNTER, **more):
        files = {
            "lab.ini": f"[lab]\nformat = {format}\nsubmit = work.py\n{settings}",
            "handout.md": "Count the presses.",
            "solution/work.py": solution,
            "checks/test_it.py": check,
        }
        status = main(["verify", str(folder_of(tmp_path, files | more)), "--mutants"])
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize("format", [1, 2])
def test_a_weak_check_is_found_with_no_demo_to_help(verify, format):
    status, out, progress = verify(WEAK, format)
    missed = [line.removeprefix("MISSED  ") for line in out.splitlines() if "MISSED" in line]
    assert (status, missed) == (1, [DOWN, TWO])
    assert "all 5 mutants: 2 caught, 1 played the same, 0 accepted, 2 missed" in out
    assert "5 of 5" in progress


@pytest.mark.parametrize(("losses", "status"), [(1, 0), (3, 1)])
def test_a_play_counts_as_failed_only_if_it_keeps_failing(verify, monkeypatch, losses, status):
    left = losses

    class Unlucky(Runner):
        def run_checks(self):
            nonlocal left
            (outcome,) = super().run_checks()
            if left and "spare = 5\n" not in (self._scratch / "work/work.py").read_text():
                left -= 1
                return [dataclasses.replace(outcome, share=0, message="It was killed.")]
            return [outcome]

    monkeypatch.setattr("objectdraw.course.verify.comparison.Runner", Unlucky)
    found, out, _ = verify(STRONG)
    assert (found, left) == (status, 0)
    assert ("cannot be played to the end (It was killed)" in out) == bool(status)


def test_acceptances_outlast_moved_lines(verify):
    accepted = f"MISSED  {DOWN}\n  Either way will do.\n\n{TWO}\n  So will any step.\n"
    moved = "# A new first line.\n" + textwrap.dedent(COUNTER)
    status, out, _ = verify(WEAK, solution=moved, **{"mutants.txt": accepted})
    assert (status, "2 accepted, 0 missed" in out) == (0, True), out


def test_stale_acceptances_are_found_even_outside_the_sample(verify):
    accepted = f"{DOWN}\n  Open.\nwork.py: SIZE = 2 => SIZE = 3\n  Open."
    status, out, _ = verify(STRONG, settings="[verify]\nmutants = 1", **{"mutants.txt": accepted})
    assert status == 1
    assert "test_it.py::test_count now catches it" in out and "its code has changed" in out
    assert "a sample of 2 of the 5 mutants" in out


def test_an_acceptance_needs_a_reason(verify):
    status, _, error = verify(WEAK, **{"mutants.txt": f"{DOWN}\n{TWO}\n  Open."})
    assert status == 2 and "the reason" in error


def test_a_solution_that_loses_a_point_would_hide_every_mutant(verify):
    status, out, _ = verify(CHECK.format("== []"))
    assert status == 1 and "The solution itself loses" in out


def test_a_program_with_no_window_is_known_by_its_results(verify):
    solution = "def area(a, b):\n    # BEGIN SOLUTION\n    return a * b\n    # END SOLUTION\n"
    check = CHECK.partition("app =")[0] + "import work; assert work.area(3, 1) == 3"
    status, out, _ = verify(check, solution=solution)
    assert status == 1 and "return a * b => return a / b" in out


SQUARE = """
    from objectdraw import FilledRect, FrameWindowController

    SIDE = 40  # VALUE: side

    class Square(FrameWindowController):
        def begin(self):
            self.square = FilledRect(30, SIDE + 20, SIDE, 50, self.canvas)  # SOLUTION

        def on_mouse_press(self, point):
            self.square.move(10, 0)  # SOLUTION
"""


def test_layout_is_reported_only_where_a_value_states_it(verify):
    check = CHECK.replace("texts", "shapes").format("")
    status, out, _ = verify(check, settings="[values]\nside = 40", solution=SQUARE)
    missed = [line.rpartition("=> ")[2] for line in out.splitlines() if "MISSED" in line]
    assert status == 1 and "5 changed only the layout" in out, out
    assert [each.partition("(")[2] for each in missed] == [
        "30, SIDE, SIDE + 20, 50, self.canvas)",
        "30, SIDE + 20, 50, SIDE, self.canvas)",
        "",
        "20, 0)",
        "0, 10)",
        "10, 1)",
    ]


def changes(code, in_colours=False):
    source = ParsedFile(f"# BEGIN SOLUTION\n{code}\n# END SOLUTION\nunmarked = 1 + 2\n", "work.py")
    return [each.change.partition(" => ")[2] for each in mutants_in(source, in_colours=in_colours)]


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("é = 400  # 1 + 1", ["é = 800"]),
        ("a = (b) < (c)", ["a = (b) <= (c)", "a = (b) > (c)"]),
        ("a = b not in c", ["a = b in c"]),
        ("a = -b", ["a = b"]),
        ("f(a, b, canvas)", ["pass", "f(b, a, canvas)"]),
        ("f()\nf()", ["pass", "pass (2)"]),
        ('a: List[1] = f"{b + 1}"', []),
        ("a.set_color(Color(1, 2, 3))", []),
    ],
)
def test_the_mistakes(code, expected):
    assert changes(code) == expected


def test_colours_are_mutated_if_the_handout_fixes_them():
    assert "a = Color(2)" in changes("a = Color(1)", in_colours=True)


def test_a_sample_of_real_code_compiles_has_every_kind_and_ignores_line_numbers():
    text = "# SOLUTION FILE\n" + (ROOT / "objectdraw/scene/lines.py").read_text("utf-8")
    source = ParsedFile(text, "lines.py")
    chosen = sample(mutants_in(source, in_colours=False), 30)
    for mutant in chosen:
        assert ast.dump(ast.parse(source.edited([mutant.edit]))) != ast.dump(source.tree)
    assert len({mutant.kind for mutant in chosen}) == 5
    moved = ParsedFile(text.replace("\n", "\n\n", 1), "lines.py")
    again = sample(mutants_in(moved, in_colours=False), 30)
    assert [mutant.name for mutant in again] == [mutant.name for mutant in chosen]
