"""What a student is told about a whole program: its handlers, its errors, its files."""

import sys
import threading

import pytest
from support.shell import python

from objectdraw.coaching import packages
from objectdraw.coaching.blame import explain
from objectdraw.coaching.loops import StackSamples
from objectdraw.coaching.shadows import rename_advice


@pytest.fixture
def run(launch, write):
    """Launches a controller with these lines in its class, from line 3 on."""

    def run_with(*lines):
        body = "".join(f"    {line}\n" for line in lines)
        source = f"from objectdraw import WindowController\nclass Game(WindowController):\n{body}"
        return launch(write(f"{source}Game().start_controller()\n"), strict=False)

    return run_with


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("onMouseClicK", "on_mouse_click"),
        ("on_click", "on_mouse_click"),
        ("on_mouse_pressed", "on_mouse_press"),
        ("onmousedrag", "on_mouse_drag"),
        ("mouseReleased", "on_mouse_release"),
        ("keyPressed", "on_key_press"),
        ("Begin", "begin"),
        ("OnMousePress", "on_mouse_press"),
    ],
)
def test_a_misspelled_handler_gets_the_nearest_real_name(run, written, meant, capsys):
    run(f"def {written}(self, point): pass")
    assert capsys.readouterr().err == (
        f"Hint: program.py, line 3: Game has a method {written}, but no event has that name, so "
        f"it will never be called. Did you mean {meant}?\n"
    )


def test_an_invented_handler_does_not_hide_a_misspelled_one(run):
    app = run("def on_zzz(self): pass", "def on_mouse_pres(self, point): pass")
    assert len(app.hints) == 2


def test_a_handler_with_the_wrong_parameters_is_shown_its_first_line(run):
    app = run("def onMousePress(self): pass")
    assert app.hints == [
        "program.py, line 3: onMousePress should start like this: def onMousePress(self, point):"
    ]


def test_a_right_program_gets_no_hint(run):
    app = run(
        "def begin(self): self.on_ground()",
        "def on_ground(self): pass",
        "def onMouseDrag(self, *anything): pass",
        "def on_key_press(self, key, repeat=False): pass",
        "def monkey(self): pass",
    )
    assert app.hints == app.errors == []


@pytest.mark.parametrize(
    ("code", "advice"),
    [
        ("canvas.clear()", "Did you mean self.canvas?"),
        ("pause(10)", "Did you mean self.pause?"),
        ("FilledOval", "Import it first: from objectdraw import FilledOval"),
        ("true", "Python spells that True."),
        ("speed = 1; sped", "Did you mean 'speed'?"),
        ("zebra", "NameError: name 'zebra' is not defined"),
    ],
)
def test_an_undefined_name_gets_advice(run, code, advice):
    (error,) = run(f"def begin(self): {code}").errors
    assert str(error).splitlines()[-1] == advice


def test_an_error_shows_the_students_lines_and_none_of_ours(run):
    (error,) = run("def begin(self): self.grow()", "def grow(self): self.resize(9, None)").errors
    assert str(error).splitlines()[1:6] == [
        "  program.py, line 3",
        "    def begin(self): self.grow()",
        "  program.py, line 4",
        "    def grow(self): self.resize(9, None)",
        "TypeError: resize() needs a number for height, but it was given None.",
    ]


def test_endless_recursion_shows_its_line_once(run):
    (error,) = run("def begin(self): self.begin()").errors
    assert str(error).count("line 3") == 1
    assert "RecursionError" in str(error)


def test_an_error_that_cannot_be_printed_or_is_huge_is_still_reported():
    class Awkward(Exception):
        def __str__(self):
            raise ValueError

    assert explain(Awkward()) == "Awkward"
    assert len(explain(ValueError("x" * 10**6))) < 3000


def test_a_stuck_thread_is_blamed_on_its_while_not_on_a_for_within(write):
    path = write("""
        def step():
            glimpse()
        rounds = 0
        while rounds < 2:
            rounds += 1
            for _ in range(2):
                step()
    """)
    samples = StackSamples()
    code = compile(path.read_text(encoding="utf-8"), str(path), "exec")
    exec(code, {"glimpse": lambda: samples.take(threading.get_ident())})
    assert samples.loop().quoted() == "program.py, line 4\n    while rounds < 2:"


def test_a_file_named_after_a_module_is_pointed_out(write):
    write("print('rolling')", "random.py")
    result = python(write("import objectdraw"))
    assert result.returncode == 1
    assert result.stderr == (
        "Rename your file random.py, for example to my_random.py. As it is, `import random` finds "
        "your file instead of the real module.\n"
    )


def test_a_file_that_hides_nothing_is_left_alone(write):
    write("", "time.py")  # The real one is built into Python, and is found first.
    assert rename_advice(str(write("", "ball.py").parent)) == ""


@pytest.mark.parametrize(
    ("platform", "fix"), [("darwin", "brew install"), ("win32", "tcl/tk"), ("linux", "sudo ")]
)
def test_a_missing_tkinter_gets_the_fix_for_its_system(platform, fix, monkeypatch):
    monkeypatch.setattr(sys, "platform", platform)
    assert fix in packages.missing_tkinter()
