"""What differs between two runs of a Python program does not differ between two launches."""

import pytest
from support.programs import script
from support.shell import python

from objectdraw import DrawingCanvas, FilledRect
from objectdraw.testing import launch

PREAMBLE = """
import os, random, secrets, time, uuid
canvas = FrameCanvas()
class Plain:
    def __init__(self, n): self.n = n
class Slotted:
    __slots__ = ("n",)
    def __init__(self, n): self.n = n
class Active(ActiveObject):
    def __init__(self, n): self.n = n; self.start()
"""
VARYING = [
    "[shape.get_x() for shape in {FilledRect(n, 0, 1, 1, canvas) for n in range(30)}]",
    "[each.n for each in set(map(Plain, range(30)))]",
    "[each.n for each in frozenset(map(Slotted, range(30)))]",
    "[each.n for each, _ in {(Active(n), 'a') and (Active(n), 1) for n in range(30)}]",
    "[each.get_text() for each in {Button(n) for n in range(30)}]",
    "Plain(1), Active(2), id(canvas), hash(Plain(3))",
    "random.Random().random(), random.SystemRandom().random()",
    "secrets.token_hex(), os.urandom(4), uuid.uuid4()",
    "time.process_time(), time.time()",
]


@pytest.mark.parametrize("expression", VARYING)
def test_every_launch_shows_the_same(write, expression):
    path = write(script(PREAMBLE, f"Text(({expression}), 0, 0, canvas)"))
    seen, clutter = set(), []
    for size in range(5):
        clutter.append([FilledRect(0, 0, 1, 1, DrawingCanvas()) for _ in range(7 * size)])
        with launch(path) as app:
            seen.add(app.texts()[-1])
    assert len(seen) == 1


def test_another_seed_gives_other_entropy(write):
    path = write(script(PREAMBLE, "Text(random.SystemRandom().random(), 0, 0, canvas)"))
    seen = set()
    for seed in range(3):
        with launch(path, seed=seed) as app:
            seen.update(app.texts())
    assert len(seen) == 3


def test_a_set_made_before_the_first_launch_still_finds_its_shapes(write):
    source = """
        from objectdraw.testing import launch
        shape = FilledRect(0, 0, 1, 1, DrawingCanvas())
        shapes = {shape}
        launch(lambda: None).stop()
        print(shape in shapes)
        """
    assert python(write(script(source))).stdout == "True\n"


def test_a_hash_or_an_equality_of_the_programs_own_is_kept(write):
    source = """
        from dataclasses import dataclass
        @dataclass(frozen=True)
        class Square: n: int
        @dataclass
        class Piece: n: int
        Text((len({Square(1), Square(1)}), Piece.__hash__, Piece(1)), 0, 0, FrameCanvas())
        """
    with launch(write(script(source))) as app:
        assert app.texts() == ["(1, None, Piece(n=1))"]


@pytest.mark.parametrize("name", ["platform", "statistics", "code", "logging", "calendar"])
def test_a_programs_own_module_wins_over_a_standard_one(write, name):
    standard = __import__(name)
    write("SPEED = 2", f"{name}.py")
    with launch(
        write(script(f"from {name} import SPEED\nText(SPEED, 0, 0, FrameCanvas())"))
    ) as app:
        assert app.texts() == ["2"]
    assert __import__(name) is standard


def test_a_programs_names_are_all_its_own(write, capsys):
    with launch(write("print('id' in globals())\nid = 7\nprint(id, (lambda id: id)(8))")):
        assert capsys.readouterr().out == "False\n7 8\n"
