"""verify --disguises finds the checks that ask for more than the handout does."""

import re
import textwrap

import pytest
from support.labs import folder_of

from objectdraw.course.cli import main
from objectdraw.course.verify.disguises.catalogue import DISGUISES
from objectdraw.course.verify.disguises.renaming import renamed

PUCK = """
    from objectdraw import Color, FilledOval, FilledRect, FramedRect, FrameWindowController, Text

    class Puck(FrameWindowController):
        def begin(self):
            # BEGIN SOLUTION
            self.disc = FilledOval(50, 200, 20, 20, self.canvas)
            self.disc.setColor(Color.RED)
            self.sign = Text("Ready", 200, 100, self.canvas)
            self.gate = FilledRect(300, 300, 30, 30, self.canvas)
            # END SOLUTION

        def on_mouse_press(self, point):
            # BEGIN SOLUTION
            if self.disc.get_color() == Color.RED and not self.disc.overlaps(self.gate):
                self.disc.move(30, 0)
            if not self.sign.is_hidden() and self.gate.get_canvas():
                FramedRect(150, 20, 9, 9, self.canvas)
                self.sign.hide()
                self.gate.remove_from_canvas()
            # END SOLUTION
"""
# For each disguise, something true of the solution that it should upset.
PICKY = {
    "colours": "Color.RED in [each.get_color() for each in before]",
    "names": "hasattr(app.controller, 'disc')",
    "order": "before[0] == disc",
    "outlines": "not app.shapes(FramedOval)",
    "shadows": "len(ovals) == 1",
    "trails": "len(app.shapes(FilledOval)) == len(ovals)",
    "labels": "app.texts() == []",
    "scenery": "not app.shapes(FilledRect)",
    "decorations": "len(ovals) == 1",
    "hiding": "gate.get_canvas() is None",
    "removing": "sign.is_hidden()",
    "redrawing": "disc.get_x() == 80",
    "pieces": "app.shapes(FilledOval)",
    "late": "any(each.get_x() == 150 for each in app.shapes())",
}
CHECKS = '''
import pytest
from objectdraw import *

@pytest.mark.points(1)
@pytest.mark.parametrize("name", {names})
def test_it(launch, submission, name):
    """A press moves the puck."""
    app = launch(submission / "work.py")
    before, ovals = app.shapes(), app.shapes(FilledOval)
    disc = next(each for each in before if each.get_x() == 50)
    gate = next(each for each in app.shapes(FilledRect) if each.get_x() == 300)
    sign = next(each for each in app.shapes(Text) if each.get_x() == 200)
    app.advance(100)
    app.press(5, 5)
    assert any(each.get_x() == 80 for each in app.shapes())
    assert eval({picky}.get(name, "True"))
'''


@pytest.fixture
def verify(tmp_path, capsys):
    def run(names, format, fixed=(), solution=PUCK):
        files = {
            "lab.ini": f"[lab]\nformat={format}\nsubmit=work.py\n[verify]\nfixed={' '.join(fixed)}",
            "handout.md": "A press moves the disc.",
            "solution/work.py": solution,
            "checks/test_it.py": CHECKS.format(names=[*names, "fair"], picky=PICKY),
        }
        status = main(["verify", str(folder_of(tmp_path, files)), "--disguises"])
        return status, *capsys.readouterr()

    return run


def all_but(*names):
    return [name for name in DISGUISES if name not in names]


def losses(out):
    """The cases that each disguise lost."""
    reports = re.findall(r"^UNFAIR +(\w+):.*((?:\n .*|\n$)*)", out, re.MULTILINE)
    return {name: re.findall(r"test_it\[(\w+)\]", text) for name, text in reports}


def test_each_disguise_upsets_an_unfair_check_and_none_a_fair_one(verify):
    status, out, _ = verify(DISGUISES, format=2)
    assert status == 1
    assert [name for name, lost in losses(out).items() if name in lost] == list(DISGUISES), out
    assert "test_it[fair]" not in out


def test_format_1_and_what_the_handout_fixes(verify):
    status, out, _ = verify(["colours", "hiding"], format=1, fixed=all_but("colours", "shadows"))
    assert (status, losses(out)) == (1, {"colours": ["colours"]})
    assert "Tried 2 disguises: 1 kept full marks" in out


def test_a_disguise_that_would_change_the_game_is_not_held_against_the_checks(verify):
    solution = PUCK.replace("move(30, 0)", "move(30, len(list(self.canvas)))")
    status, out, _ = verify(["outlines"], 2, all_but("outlines"), solution)
    assert status == 0 and "would differ in" in out


@pytest.mark.parametrize(
    ("line", "more"),
    [
        ("self.sign.hide()", "self.disc.set_color(Color.BLUE)"),
        (
            "setColor(Color.RED)",
            "Text('?', 9, 9, self.canvas).set_color(Color(randrange(99), 0, 0))",
        ),
    ],
)
def test_colours_are_left_alone_where_they_are_the_game(verify, line, more):
    solution = "    from random import randrange" + PUCK.replace(line, f"{line}; {more}")
    status, out, _ = verify([], 2, all_but("colours"), solution)
    assert status == 0 and "skipped colours" in out


def test_an_attribute_that_a_library_class_sets_keeps_its_name():
    code = b"""
class Ball:
    def __init__(self, where):
        self.canvas, self.size = where, 3
class Game(WindowController):
    def begin(self):
        Ball(self.canvas)
"""
    result = renamed({"work.py": code}, ["work.py"], {}, "")["work.py"]
    assert result.count(b"self.canvas") == 2 and b"size" not in result


def test_a_misspelt_disguise_is_refused(verify):
    status, _, error = verify([], 2, ["shaddows"])
    assert status == 2 and "shadows" in error


def test_names_change_unless_something_else_knows_them():
    code = """
        from box import Box
        SIZE = 3
        def given(box, asked):
            rows = sorted([SIZE], key=abs)
            box.top = rows.count(3)  # rows
            return f"rows {rows[0]:d} {box.top!r} {{rows}}"
    """
    model = {"work.py": textwrap.dedent(code).encode()}
    skeleton = {"work.py": b"from box import Box\ndef given(): pass"}
    result = renamed(model, ["work.py"], skeleton, "Call it `asked`, in `box.py`.")
    assert re.sub(r"_\d+", "", result["work.py"].decode()) == textwrap.dedent("""
        from box import Box
        ITEM = 3
        def given(item, asked):
            item = sorted([ITEM], key=abs)
            item.item = item.count(3)  # rows
            return f"rows {item[0]:d} {item.item!r} {{rows}}"
    """)
