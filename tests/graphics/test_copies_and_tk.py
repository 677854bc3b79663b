"""Programs that rely on their own copy of graphics.py, or on Tk itself, are told why they fail."""

import pytest

EDITED_COPY = """
    import random
    PALETTE = ["red"]
    class GraphWin:
        def __init__(self, title, width, height, autoflush, colour): pass
        def wipe(self): pass
    class Button: pass
"""
RENAMED_COPY = "import tkinter\nhidden = tkinter.Tk()\nclass GraphWin: pass\n"
NOT_USED = "The graphics.py in this folder was not used"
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


@pytest.mark.parametrize(
    "line",
    [
        "win.wipe()",
        "Button()",
        "PALETTE[0]",
        "random.random()",
        "from graphics import Button",
        "import graphics; graphics.Button()",
        "GraphWin('Mine', 9, 9, True, 'red')",
        "Text(Point(0, 0), '').setSize(72)",
        "class Mine(GraphWin): pass\nMine().wipe()",
    ],
)
def test_a_program_that_misses_its_edited_copy_is_told(run, write, line):
    with run(line, strict=False) as app:
        assert NOT_USED not in str(app.errors[0])
    write(EDITED_COPY, "graphics.py")
    assert NOT_USED in str(run(line, strict=False).errors[0])


@pytest.mark.parametrize(
    "line",
    [
        "1 / 0",
        "scroe",
        "None.wipe()",
        "def wipe(): pass\nwipe(1)",
        "win.setMouseHandler(lambda p: 1 / 0)",
    ],
)
def test_other_errors_do_not_blame_the_copy(run, write, line):
    write(EDITED_COPY, "graphics.py")
    app = run(line, strict=False)
    app.click(1, 1)
    assert NOT_USED not in str(app.errors[0])


def test_it_is_told_in_a_window_too(desktop, script, write):
    write(EDITED_COPY, "graphics.py")
    desktop.start("-m", "objectdraw", "run", script("win.wipe()")).expect(NOT_USED)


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
