"""Programs that rely on their own copy of graphics.py, or on Tk itself, are told why they fail."""

import importlib.metadata
import subprocess
import sys
from pathlib import Path

import pytest
from support.desktop import eventually
from support.labs import small_lab

from objectdraw.coaching import graphics_edits
from objectdraw.course.cli import main

INSTALLED = importlib.metadata.distribution("graphics.py").locate_file("graphics/__init__.py")
ORIGINAL = Path(INSTALLED).read_text("utf-8")
EDITS = {
    "import time, os, sys": "import time, os, sys, random\nPALETTE = ['red']\nclass Button: pass",
    "autoflush=True):": "autoflush=True, colour=None):\n        self.score = 0",
    "    def getHeight(self):\n": "    def wipe(self): pass\n    def getHeight(self):\n",
    "self.mouseY = None\n        return Point(x,y)": "self.mouseY = None\n        return x, y",
    '_reconfig("outline", color)': '_reconfig("outline", color); return self',
    "    def getY(self)": "    def __add__(self, other): pass\n    def getY(self)",
    "size <= 36": "size <= 99",
    "time.sleep(.1)": "time.sleep(.01)",
}
EDITED_COPY = ORIGINAL
for old, new in EDITS.items():
    assert old in EDITED_COPY, old
    EDITED_COPY = EDITED_COPY.replace(old, new)
RENAMED_COPY = "import tkinter\nhidden = tkinter.Tk()\nclass GraphWin: pass\n"
NOT_USED = "in this folder was not used"
PAIR = "x, y = win.getMouse()"
LAUNCH = """
    import sys
    from objectdraw.testing import launch
    if sys.argv[2] == "missing":
        sys.modules["_tkinter"] = None
    with launch(sys.argv[1], strict=False) as app:
        print(*app.errors)
"""


def test_a_copy_of_the_original_beside_the_program_is_passed_over(run, write):
    write("raise ImportError('no display')", "graphics.py")
    assert run("Text(Point(9, 9), 'ours').draw(win)").texts() == ["ours"]


def error_of(run, source):
    with run(source, strict=False) as app:
        if not app.errors:
            app.click(1, 1)
        return str(app.errors[0])


def test_the_checksums_are_those_of_the_original():
    parts = graphics_edits.parts_of(graphics_edits.tree_of(INSTALLED))
    right = sorted({part.checksum() for part in parts})
    assert graphics_edits.ORIGINAL.split() == right, " ".join(right)


def test_comments_and_layout_are_not_edits(tmp_path):
    text = "# Mine\n" + ORIGINAL.replace("(x,y)", "(x, y)").replace("Close the window", "Shut it")
    (tmp_path / "graphics.py").write_text(text, "utf-8-sig", newline="\r\n")
    assert graphics_edits.tree_of(tmp_path / "graphics.py").body
    assert graphics_edits.edits_in(tmp_path / "graphics.py") == []


@pytest.mark.parametrize(
    ("source", "missed"),
    [
        ("win.wipe()", "GraphWin.wipe"),
        ("win.score += 1", "GraphWin.score"),
        ("Button()", "Button"),
        ("PALETTE[0]", "PALETTE"),
        ("random.random()", "random"),
        ("from graphics import Button", "Button"),
        ("import graphics; graphics.Button()", "Button"),
        ("GraphWin('Mine', 9, 9, True, 'red')", "GraphWin.__init__"),
        ("Text(Point(0, 0), '').setSize(72)", "Text.setSize"),
        ("class Mine(GraphWin): pass\nMine().wipe()", "GraphWin.wipe"),
        ("class Mine(GraphWin):\n  def wipe(self): super().wipe()\nMine().wipe()", "GraphWin.wipe"),
        ("Point(1, 2) + Point(3, 4)", "Point.__add__"),
        ("Circle(Point(1, 2), 3).setOutline('red').draw(win)", "GraphicsObject.setOutline"),
        (PAIR, "GraphWin.getMouse"),
        ("click = win.getMouse()\nlast = click\nlast[0]", "GraphWin.getMouse"),
        ("def show(at): Point(*at)\nshow(win.getMouse())", "GraphWin.getMouse"),
        ("def ask(): return win.getMouse()\nx, y = ask()", "GraphWin.getMouse"),
    ],
)
def test_a_program_is_told_which_edit_it_misses(run, write, source, missed):
    write(ORIGINAL, "graphics.py")
    assert NOT_USED not in error_of(run, source)
    write(EDITED_COPY, "graphics.py")
    assert f"added or changed there: {missed}. " in error_of(run, source)


@pytest.mark.parametrize("copy", [ORIGINAL, EDITED_COPY], ids=["untouched", "edited"])
@pytest.mark.parametrize(
    "source",
    [
        "win.getMouse()\n1 / 0",
        "win.getMouse()\n'a' + 1",
        "scroe",
        "x",
        "None.wipe()",
        "win.getMosue()",
        "win.mouseX",
        "class Odd(Exception): __str__ = None\nraise Odd",
        "ball = Circle(win.getMouse(), 5)\nball.setFil('red')",
        "Circle(Point(1, 2), 3).draw(win).setOutline('no such colour')",
        "win.create_line(0, 0, 9, 9)",
        "Point(1, 2).wipe()",
        "Point(1)",
        "Point(1, 2).draw(win).draw(win)",
        "def wipe(): pass\nwipe(1)",
        "class Own: pass\nOwn().wipe()",
        "win.setMouseHandler(lambda p: 1 / 0)",
    ],
)
def test_other_errors_do_not_blame_the_copy(run, write, copy, source):
    write(copy, "graphics.py")
    assert NOT_USED not in error_of(run, source)


def test_a_renamed_copy_is_told_what_it_will_lose_and_then_what_it_lost(launch, run, write):
    write(ORIGINAL, "drawkit.py")
    assert "lose" not in str(launch(write("import drawkit"), strict=False).errors[0])
    write(EDITED_COPY, "drawkit.py")
    advice = str(launch(write("import drawkit"), strict=False).errors[0])
    assert "you will lose what was added or changed in yours: random, PALETTE, Button," in advice
    assert "The drawkit.py in this folder was not used" in error_of(run, "win.wipe()")


def test_a_pasted_copy_loses_its_edits_and_not_the_program(launch, write):
    source = ORIGINAL.replace("time.sleep(.1)", "pass") + "\nclass Game:\n    lives = 3\n"
    advice = str(launch(write(source), strict=False).errors[0])
    assert "in yours: GraphWin.getMouse, GraphWin.getKey. " in advice


@pytest.mark.parametrize(
    ("name", "copy", "said"),
    [
        ("graphics", EDITED_COPY, "added or changed there: GraphWin.getMouse. "),
        ("drawkit", EDITED_COPY, "you will lose"),
        ("graphics", ORIGINAL, "cannot unpack"),
    ],
    ids=["edited", "renamed", "untouched"],
)
def test_it_is_told_by_grade_and_check(tmp_path, name, copy, said):
    checks = """
        import pytest

        @pytest.mark.points(1)
        def test_click(launch, submission):
            "It takes a click."
            launch(submission / "work.py").click(1, 1)
    """
    model = "from graphics import *\nGraphWin().getMouse()  # SOLUTION\n"
    small_lab(tmp_path / "lab", checks, **{"solution/work.py": model})
    work = f"from {name} import *\nwin = GraphWin()\n{PAIR}\n"
    assert main(["handout", str(tmp_path / "lab"), str(tmp_path / "work")]) == 0
    (tmp_path / "work" / "work.py").write_text(work)
    (tmp_path / "work" / f"{name}.py").write_text(copy)
    for command in (["check"], ["grade", "--out=out", "lab"]):
        command = [sys.executable, "-m", "objectdraw", *command, "work"]
        out = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
        out = " ".join(out.split())
        assert said in out
        assert ("added or changed" in out) == (copy == EDITED_COPY)


def test_it_is_told_in_a_window_too(desktop, script, write):
    write(EDITED_COPY, "graphics.py")
    program = desktop.start("-m", "objectdraw", "run", script(PAIR))
    window = desktop.window("Test")
    eventually(lambda: window.click(9, 9) or "Error" in program.err)
    program.expect("added or changed there: GraphWin.getMouse. ")


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("from drawkit import *", "Import it as graphics instead of as drawkit"),
        ("from lib.graphics import *", "Import it as graphics instead of as lib.graphics"),
        (RENAMED_COPY, "Take the pasted copy out"),
        ("from tkinter import filedialog\nfiledialog.askopenfilename()", "dialog cannot be used"),
        ("from tkinter import messagebox\nmessagebox.showinfo()", "dialog cannot be used"),
        ("from tkinter import simpledialog\nsimpledialog.askstring('', '')", "dialog cannot be"),
        ("import tkinter\ntkinter.Tk().mainloop()", "uses raw Tk"),
    ],
)
def test_real_tk_is_refused_under_launch(launch, write, source, reason):
    pytest.importorskip("tkinter")
    write(RENAMED_COPY, "drawkit.py")
    write(RENAMED_COPY, "lib/graphics.py")
    assert reason in str(launch(write(source), strict=False).errors[0])


@pytest.mark.parametrize("tk", ["present", "missing"])
def test_the_reason_is_the_same_with_a_display_and_with_no_tk(desktop, write, tk):
    write(RENAMED_COPY, "drawkit.py")
    program = desktop.start(write(LAUNCH, "launcher.py"), write("import drawkit"), tk)
    program.expect("Import it as graphics instead of as drawkit")


def test_a_dialog_works_in_a_real_window(desktop, script):
    source = """
        from tkinter import messagebox
        print("answer", messagebox.askokcancel("Question", "Go on?"))
        win.close()
    """
    program = desktop.start("-m", "objectdraw", "run", script(source))
    desktop.window("Question").close()
    assert (program.wait(), program.out, program.err) == (0, "answer False\n", "")
