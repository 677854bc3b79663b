import pytest
from support.programs import script
from support.shell import python

from objectdraw.coaching.packages import missing_display, missing_tkinter

NO_TKINTER = "sys.modules['tkinter'] = None\n"
OPENINGS = ["FrameCanvas()", "WindowController().start_controller()"]


def test_importing_loads_neither_tk_nor_another_package():
    source = """
import sys
before = set(sys.modules)
import objectdraw, objectdraw.testing
added = {name.partition(".")[0] for name in set(sys.modules) - before}
print(added - (sys.stdlib_module_names - {"tkinter", "_tkinter"}))
"""
    assert python("-c", source).stdout == "{'objectdraw'}\n"


@pytest.mark.parametrize("opening", OPENINGS)
def test_with_no_tkinter_the_student_gets_the_fix_alone(write, opening):
    result = python(write(script(NO_TKINTER, opening)))
    assert result.returncode == 1
    assert result.stderr.startswith("This Python has no tkinter, so it cannot open a window.\n")
    assert result.stderr == (
        f"{missing_tkinter()}\nChecks and tests need no window, so they still run.\n"
    )


@pytest.mark.skipif("sys.platform != 'linux'", reason="Elsewhere there is always a display.")
def test_with_no_display_the_student_gets_the_fix_alone(write):
    pytest.importorskip("tkinter")
    result = python(write(script("FrameCanvas()")))
    assert result.returncode == 1
    assert result.stderr.startswith(f"{missing_display()}\nChecks and tests need no window")
    assert "ssh -X" in result.stderr
    assert "Traceback" not in result.stderr


def test_a_broken_tcl_is_not_taken_for_a_missing_display(write):
    pytest.importorskip("tkinter")
    broken = """
        import os, _tkinter
        os.environ["TCL_LIBRARY"] = "gone"
        def create(*options):
            raise _tkinter.TclError("Can't find a usable init.tcl in these directories: \\n  gone")
        _tkinter.create = create
        """
    said = python(write(script(broken, "FrameCanvas()"))).stderr
    assert said.startswith("This Python's Tcl/Tk is broken")
    assert "Remove TCL_LIBRARY" in said
    assert "display" not in said


def test_launch_needs_neither_tkinter_nor_pillow_until_a_picture_is_asked_for(write):
    source = """
        sys.modules["PIL"] = None
        from objectdraw.testing import launch
        with launch(lambda: Text("Hello", 0, 0, FrameCanvas())) as app:
            print(app.texts())
            app.picture()
        """
    result = python(write(script(NO_TKINTER, source)))
    assert result.stdout == "['Hello']\n"
    assert "Making a picture needs Pillow" in result.stderr
    assert "-m pip install Pillow" in result.stderr
