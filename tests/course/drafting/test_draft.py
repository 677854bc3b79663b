"""objectdraw draft writes checks that are fair to right programs, and catch wrong ones."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support.shell import ROOT

from objectdraw.checking.errors import CourseError
from objectdraw.checking.folders import read_folder
from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.cli import main
from objectdraw.course.drafting.command import draft
from objectdraw.course.drafting.formulas import formulas_for, names_in
from objectdraw.course.grading import grade_files, sandbox_for_own_work
from objectdraw.course.verify.known_work import verify

HERE = Path(__file__).parent
MISTAKES = {
    "lamp": [  # It has no values, and no class but its controller.
        ("if self.lamp.contains(point)", "if True"),
        ('"yellow" if self.count % 2 else "gray"', '"yellow"'),
        ("{self.count} times", "{self.count - 1} times"),
    ],
    "target": [
        (" and self.target.contains(point)", ""),
        ("self.hits < GOAL and ", ""),
        ("hits == GOAL", "hits == GOAL - 1"),
        ("self.target.move_to", "max"),
    ],
    "slider": [  # It keeps to one line, which is anywhere.
        ("min(LENGTH, ", "min(2 * LENGTH, "),
        ("max(0, ", "max(-30, "),
        ("- self.grip", "- 40 - SIZE / 2"),
    ],
    "lens": [  # It follows the pointer, and has two sizes.
        ("self.show(point, LARGE)", "self.show(point, 2 * LARGE)"),
        ("point.get_x() - size / 2", "point.get_x()"),
    ],
    "snail": [  # It stops in sight.
        ("DISTANCE // STEP", "DISTANCE // STEP - 10"),
        ("self.pause(DELAY)", "self.pause(DELAY); Text(HOME, 10, 10, self.canvas)"),
    ],
    "drip": [  # It need not go wholly out, and its class is the solution's own.
        ("< 400", "< 300"),
        (
            'self.note.set_text(f"Drips: {self.count}")',
            'Text(f"Drips: {self.count}", 9, 9, self.canvas)',
        ),
    ],
    "countdown": [
        ("pause(TICK)", "pause(TICK / 2)"),
        ("if self.clock is None:", "if True:"),
        ("range(SECONDS)", "range(-1, SECONDS)"),
        ('self.message.set_text("")', "pass"),
    ],
}
# That a pizza keeps its centre could be the solution's own taste, so no draft asks for it.
UNSEEN_MISSES = {"pizza": ["06-one-grows-from-corner"]}


def copy_of(folder, tmp_path):
    return shutil.copytree(folder, tmp_path / folder.name)


def drafted(folder):
    """The lab, and what was said."""
    said = []
    draft(find_lab(str(folder)), said.append)
    return find_lab(str(folder)), "\n".join(said)


def lost(lab, files):
    grade = grade_files(lab, files, sandbox_for_own_work(lab))
    assert not grade.faults
    return [outcome.message for outcome in grade.outcomes if not outcome.passed]


@pytest.mark.parametrize("name", MISTAKES)
def test_a_draft_is_fair_and_strong_and_formatted(name, tmp_path):
    lab, _ = drafted(copy_of(HERE / "labs" / name, tmp_path))
    file = f"{name}.py"
    assert lost(lab, lab.model()) == []
    assert lost(lab, {file: (lab.folder / "right.py").read_bytes()}) == []
    source = lab.model()[file].decode()
    for old, new in MISTAKES[name]:
        assert old in source
        assert lost(lab, {file: source.replace(old, new).encode()}), new
    ruff = [sys.executable, "-m", "ruff", "format", "--config", ROOT / "pyproject.toml"]
    subprocess.run([*ruff, "--no-cache", "--diff", lab.checks], check=True)
    assert max(map(len, b"".join(read_folder(lab.checks).values()).splitlines())) <= 100


def test_a_shape_may_be_drawn_by_a_file_in_a_package(tmp_path):
    folder = copy_of(HERE / "labs" / "lamp", tmp_path)
    script, oval = folder / "solution" / "lamp.py", "FilledOval(150, 150, 100, 100, {})"
    source = script.read_text().replace(oval.format("self.canvas"), "bulb_on(self.canvas)")
    script.write_text(f"from parts.bulbs import bulb_on\n{source}")
    (folder / "solution" / "parts").mkdir()
    drawing = f"def bulb_on(canvas):\n    return {oval.format('canvas')}\n"
    (folder / "solution/parts/bulbs.py").write_text(f"from objectdraw import *\n{drawing}")
    lab, _ = drafted(folder)
    assert lost(lab, lab.model()) == []


def test_a_missing_button_costs_only_the_checks_from_there_on(tmp_path):
    lab, _ = drafted(copy_of(HERE / "labs" / "bubble-gum", tmp_path))
    source = lab.model()["gum.py"].decode()
    assert lost(lab, {"gum.py": (lab.folder / "right.py").read_bytes()}) == []
    files = {"gum.py": source.replace('self.add(Button("Pop", self.pop))', "pass").encode()}
    outcomes = grade_files(lab, files, sandbox_for_own_work(lab)).outcomes
    assert all(each.passed for each in outcomes if "Blow button" in each.check.title)
    (popping,) = (each for each in outcomes if "Pop button hides" in each.check.title)
    assert "Pop button" in popping.message
    assert sum(each.passed for each in outcomes) >= 2


def test_it_repeats_exactly_and_says_what_is_left(tmp_path):
    folder = copy_of(HERE / "labs" / "target", tmp_path)
    demo, settings = folder / "demo.py", folder / "lab.ini"
    demo.write_text(demo.read_text().replace("range(4)", "range(2)"))
    settings.write_text(settings.read_text() + "bonus = 77\n")
    again = shutil.copytree(folder, tmp_path / "again")
    lab, said = drafted(folder)
    assert "never reaches these lines:\n  target.py, line 23: Text(CHEER" in said
    assert "tied to nothing on screen:\n  goal\n  cheer\n  bonus" in said
    assert "if self.hits == GOAL: ... => pass" in said.partition("Of a sample of mistakes")[2]
    assert read_folder(drafted(again)[0].checks) == read_folder(lab.checks)


@pytest.mark.parametrize(
    ("file", "text", "reason"),
    [
        ("checks/test_mine.py", "# Mine.", "is there already"),
        ("demo.py", "", "--save-demo"),
        ("demo.py", "def demo(app):\n    app.click('Go')", "No button says 'Go'"),
        ("solution/lamp.py", "print(1)", "BEGIN SOLUTION"),
    ],
)
def test_a_refusal_gives_its_reason_and_changes_nothing(file, text, reason, tmp_path):
    folder = copy_of(HERE / "labs" / "lamp", tmp_path)
    (folder / file).parent.mkdir(exist_ok=True)
    (folder / file).write_text(text)
    before = read_folder(folder)
    with pytest.raises(CourseError, match=reason):
        drafted(folder)
    assert read_folder(folder) == before


def test_a_formula_is_the_simplest_and_uses_no_name_that_checks_need():
    values = {"step": 2, "delay": 10, "number": 200, "court": (50, 200)}
    assert formulas_for(200, values)[:2] == ["court[1]", "1000 * step / delay"]
    assert formulas_for(30, {"delay": 10}) == []
    assert formulas_for(30, {"delay": 10}, multiples=True) == ["3 * delay"]
    assert names_in('to_say("step", delay=court[0])', values) == ["court"]


@pytest.mark.parametrize("name", sorted(x.parent.name for x in HERE.glob("unseen/*/lab")))
def test_a_lab_that_was_written_with_no_sight_of_a_draft(name, tmp_path):
    folder = copy_of(HERE / "unseen" / name / "lab", tmp_path)
    assert main(["draft", str(folder)]) == 0
    lab, missed = find_lab(str(folder)), []
    assert verify(lab)
    for attempt in sorted(HERE.glob(f"unseen/{name}/attempts/*")):
        messages = lost(lab, read_folder(attempt))
        if "-right-" in attempt.name:
            assert messages == [], attempt.name
        elif not messages:
            missed.append(attempt.name)
    assert missed == UNSEEN_MISSES.get(name, [])
