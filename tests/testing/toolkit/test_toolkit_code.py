"""Reaching a program's own code: its names, its source, and stand-ins for what will not load."""

import contextlib
import sys

import pytest

from objectdraw.testing import Source

MAIN = "from objectdraw import *\nfrom pet import Pet\npet = Pet(3)\nFrameCanvas()\n"
PET = """
SIZE, LEGS = 2 * 5, 4
class Pet:
    SPEED: int = 3
    def __init__(self, age): self.age = age
    def getAge(self): return self.age
    def hop(self): self.shape.moveTo(-7, self.SPEED)
    def run(self):
        for _ in range(3):
            while True:
                self.hop()
class Clock:
    def run(self): self.shape.move_to(1, 1)
def feedAll(): return "fed"
"""


@pytest.fixture
def script(tmp_path):
    (tmp_path / "pet.py").write_text(PET)
    (tmp_path / "main.py").write_text(MAIN)
    return tmp_path / "main.py"


def test_names_are_found_in_either_spelling(launch, script):
    app = launch(script, stand_ins={"pet": "class Pet(Idle): pass"})
    (pet,) = app.instances("Pet")
    assert (app.call(pet, "get_age"), app.find("feed_all")(), app.errors) == (3, "fed", [])
    with pytest.raises(AssertionError, match=r"nothing called Pets. Did you mean"):
        app.find("Pets")
    with pytest.raises(AssertionError, match="Pet should have a method called age"):
        app.call(pet, "age")
    with pytest.raises(AssertionError, match="SIZE should be a class"):
        app.instances("SIZE")


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("\nclass Pet", "pet.py, line 2"),
        ("1 / 0", "ZeroDivisionError"),
        ("raise SystemExit", "pet.py, line 1"),
        ("class pet: pass", "pet.py has nothing called Pet."),
        (None, "There is no pet.py."),
    ],
)
def test_a_stand_in_lets_the_rest_go_on(launch, script, source, reason):
    pet = script.with_name("pet.py")
    pet.unlink() if source is None else pet.write_text(source)
    app = launch(script, strict=False, stand_ins={"pet": "class Pet(Idle): legs = 4"})
    (error,) = app.errors
    assert (error.who, error.file) == ("pet.py", "pet.py") and reason in str(error)
    assert app.canvases and (app.find("pet").legs, app.find("pet").bark(1)) == (4, 0)
    app.stop()
    assert "pet" not in sys.modules


def test_source_gives_constants_and_the_calls_that_one_function_reaches(script):
    source = Source(script.with_name("pet.py"))
    assert source.constants == {"SIZE": "2 * 5", "LEGS": "4", "SPEED": "3"}
    assert [(call.line, call.loop) for call in source.calls("move_to")] == [(7, 0), (13, 0)]
    (call,) = source.calls("move_to", within="Pet.run")
    assert call == ("move_to", 7, "self.shape.moveTo(-7, self.SPEED)", [7], {"self", "SPEED"}, 9)
    assert source.calls(within="Pet.fly") == []


@pytest.mark.parametrize("content", [None, b"if x", b"\0", b"\xff", b"(" * 300])
def test_a_file_that_cannot_be_parsed_fails_the_check(tmp_path, content):
    if content is not None:
        (tmp_path / "pet.py").write_bytes(content)
    with pytest.raises(AssertionError, match=r"pet\.py"):
        Source(tmp_path / "pet.py")


@pytest.mark.parametrize(
    ("loop", "bare"),
    [
        ("self.oval.move(0, STEP); self.pause(DELAY)", None),
        ("self.oval.move(0, STEP); self.dot.move(3, 0); sleep(DELAY / 1000)", None),
        ("self.oval.move(0, -2); self.pause(DELAY)", r"move\(0, -2\)"),
        ("self.oval.move(0, STEP); self.pause(10)", r"pause\(10\)"),
    ],
)
def test_only_the_animations_own_numbers_need_names(tmp_path, loop, bare):
    lines = ["class Ball:", " def run(self):", f"  while True: {loop}", "  while 1: self.pause(50)"]
    (tmp_path / "ball.py").write_text("\n".join(lines))
    refusal = pytest.raises(AssertionError, match=f"ball.py, line 3: .*{bare}")
    with refusal if bare else contextlib.nullcontext():
        Source(tmp_path / "ball.py").require_named_motion("Ball.run")
