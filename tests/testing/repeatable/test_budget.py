"""Work is counted in steps, so a verdict on it depends on the program alone."""

import ast
import contextlib
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.programs import script

from objectdraw import FilledRect
from objectdraw.testing import ProgramError, launch
from objectdraw.testing.driver.instrument import compile_counted
from objectdraw.testing.repeatable import meter

BUDGET = 0.02  # 200,000 steps.


def outcome_of(path, cpu_seconds=BUDGET):
    with launch(path, strict=False, cpu_seconds=cpu_seconds) as app:
        return [(error.kind, error.line) for error in app.errors], repr(app.shapes())


@pytest.mark.parametrize(("rounds", "errors"), [(190_000, []), (210_000, [("endless", 2)])])
def test_cpu_seconds_buys_ten_million_steps(write, rounds, errors):
    assert outcome_of(write(script(f"for i in range({rounds}):\n    pass")))[0] == errors


@pytest.mark.parametrize(
    "work",
    [
        "for i in range(10_000_000): total = i * i % 7",
        "def f(i): return i\nsum(f(i) for i in range(10_000_000))",
    ],
)
def test_ten_million_rounds_are_honest_work(write, work):
    with launch(write(script(work))) as app:
        assert app.finished


ENDLESS = {
    "one line": ("x = 1\nwhile x: pass", 3),
    "outer": ("while True:\n    n = 0\n    while n < 50:\n        n += 1", 2),
    "inner": ("while True:\n    pause(0)\n    while True:\n        pass", 4),
    "in a helper": ("def f():\n    while True: pass\nfor _ in range(3): f()", 3),
    "for": ("import itertools\nfor n in itertools.count():\n    [n for _ in range(9)]", 3),
    "growing list": ("xs = [1]\nfor x in xs:\n    xs.append(x)", 3),
    "generator": ("def g():\n    while True: yield 1\nsum(g())", 3),
    "generator's reader": (
        "def g():\n    while True: yield 1\nany([0] * 0 for _ in g() for _ in 'abc')",
        3,
    ),
    "comprehension": ("import itertools\n[0 for _ in itertools.count() if False]", 3),
    "swallowed": ("while True:\n    try:\n        abs(1)\n    except:\n        pass", 2),
    "recursion": ("def f(n): return n and f(n - 1) + f(n - 1)\nf(99)", 2),
    "prints": ("while True:\n    print(1)", 2),
}


@pytest.mark.parametrize("name", ENDLESS)
def test_the_line_that_is_blamed(write, name):
    source, line = ENDLESS[name]
    assert outcome_of(write(script(source)))[0] == [("endless", line)]


def test_a_stop_leaves_the_same_whole_scene_every_time(write):
    path = write(
        script("""
        canvas = FrameCanvas()
        boxes = [FilledRect(0, 0, 9, 9, canvas) for _ in range(3)]
        while True:
            for box in boxes:
                box.move(1, 0)
                box.send_to_front()
        """)
    )
    ((errors, scene),) = {repr(each): each for each in map(outcome_of, [path] * 20)}.values()
    assert errors == [("endless", 4)]
    assert scene.count("FilledRect") == 3


def test_each_click_and_each_turn_has_a_budget_of_its_own(write):
    source = """
        class Game(WindowController):
            def on_mouse_press(self, point):
                for _ in range(150_000): pass
        Game().start_controller()
        """
    with launch(write(script(source)), cpu_seconds=BUDGET) as app:
        for _ in range(5):
            app.click(1, 1)
        assert app.errors == []


def test_a_loop_of_long_calls_into_c_is_left_to_the_clock(write):
    with pytest.raises(ProgramError, match=r"never pauses.*\n  program.py, line 2"):
        launch(write(script("while True:\n    sum(range(100_000))")), cpu_seconds=BUDGET)


def test_a_change_to_the_library_is_placed_and_ends_with_the_launch(write):
    with launch(write(script("FrameCanvas()\nFilledRect.get_width = 20"))) as app:
        (hint,) = app.hints
        assert hint.startswith("program.py, line 3: this stores the number 20 in FilledRect's")
    assert callable(FilledRect.get_width)


@pytest.mark.parametrize(
    ("source", "hints"),
    [
        ("r = FilledRect(0, 0, 1, 1, FrameCanvas())\nr.move = 3", 1),
        ("class A:\n    def top(self): pass\n    def __init__(self): self.top = 3\nA()", 1),
        ("class A:\n    def __init__(self): self.move = 3\nA()", 0),
        ("r = FilledRect(0, 0, 1, 1, FrameCanvas())\nr.move = print", 0),
    ],
)
def test_storing_a_value_over_a_method_gets_a_hint(write, source, hints):
    with launch(write(script(source))) as app:
        assert [hint.kind for hint in app.hints] == ["replaced-method"] * hints


STATEMENTS = st.recursive(
    st.sampled_from(
        [
            "x += 1",
            "print(x)",
            "print([y * x for y in range(3) if y])",
            "print((lambda z=x: z + 1)())",
            "print(f(x), f.__doc__, B().name())",
            "1 / (x - 3)",
        ]
    ),
    lambda inner: st.builds(
        lambda head, body: head + "".join(f"\n {line}" for line in "\n".join(body).split("\n")),
        st.sampled_from(["for _ in range(2):", "if x % 2:", "while (x := x + 1) % 3:"]),
        st.lists(inner, min_size=1, max_size=2),
    ).filter(
        lambda source: "while" not in source or source.count("while") + source.count("+=") == 1
    ),
    max_leaves=6,
)
PREAMBLE = """x = 0
def f(n):
    "Twice."
    return 2 * n
class A:
    def name(self): return "a"
class B(A):
    def name(self): return super().name() + "b"
"""


@given(st.lists(STATEMENTS, min_size=1, max_size=4))
def test_counting_changes_nothing_that_a_program_does(statements):
    source = PREAMBLE + "\n".join(statements)

    def run(code):
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            try:
                exec(code, {})
            except ZeroDivisionError as error:
                print("line", error.__traceback__.tb_next.tb_lineno)
        return printed.getvalue()

    before = meter.count
    assert run(compile_counted(source.encode(), "x.py")) == run(compile(source, "x.py", "exec"))
    if any(isinstance(node, ast.For) for node in ast.parse(source).body[4:5]):
        assert meter.count > before
