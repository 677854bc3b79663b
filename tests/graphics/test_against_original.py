"""Our programs run on the real graphics.py and on objectdraw's, and must give the same results."""

import contextlib
import importlib.util
import os
import runpy
import sys
import time
from pathlib import Path

import pytest
from PIL import ImageChops
from support.desktop import eventually
from support.needs import lacking

import objectdraw.graphics
from objectdraw.testing import launch

PROGRAMS = Path(__file__).with_name("programs")
LAST_DRAWN, RED = (289, 139), (255, 0, 0)
ORIGINAL, OURS = (), ("-m", "objectdraw", "run")
SEEDS, SEEDS_PER_RUN = int(os.environ.get("GRAPHICS_SEEDS", "6")), 6


@pytest.fixture(autouse=True)
def original_is_installed():
    if importlib.util.find_spec("graphics") is None:
        lacking("This test needs the graphics.py package, which is not installed.")


def test_values_and_errors_are_the_same(desktop, tmp_path, monkeypatch, capsys):
    original = desktop.start(PROGRAMS / "values.py", cwd=tmp_path)
    assert original.wait() == 0, original.err
    assert original.out.endswith("done\n")
    assert "NameError" not in original.out
    for saved in tmp_path.iterdir():
        saved.unlink()

    monkeypatch.chdir(tmp_path)
    with launch(PROGRAMS / "values.py") as app:
        app.advance(100)
    assert capsys.readouterr().out.splitlines() == original.out.splitlines()


def test_pictures_are_the_same(desktop):
    def screenshot(way):
        program = desktop.start(*way, PROGRAMS / "picture.py")
        program.expect("drawn")
        window = desktop.window("Picture")
        eventually(lambda: window.screenshot().getpixel(LAST_DRAWN) == RED, "the whole picture")
        picture = window.screenshot()
        window.close()
        program.wait()
        return picture

    assert ImageChops.difference(screenshot(ORIGINAL), screenshot(OURS)).getbbox() is None


def test_clicks_keys_and_typing_are_the_same(desktop):
    def play(way):
        program = desktop.start(*way, PROGRAMS / "listener.py")
        program.expect("ready")
        window = desktop.window("Listener")
        desktop.xdotool("windowfocus", "--sync", window.number)
        window.move(10, 10, "click", 3)
        window.click(40, 150)
        program.expect("Point")
        for key in ("a", "comma", "Shift_L", "space", "Prior", "7"):
            window.key(key)
            program.expect(f"key {key}")
        window.key("Return")
        assert program.wait() == 0, program.err
        return program.out

    assert play(OURS) == play(ORIGINAL)


class PersonUnderLaunch:
    """Leaves each click and key for the test to make, and sleeps so that it can."""

    def __init__(self):
        self.actions = []
        self.answer = None

    def meet(self, win, title):
        pass

    def click(self, x, y):
        self.actions.append(lambda app: app.click(x, y))
        time.sleep(0.01)

    def key(self, key):
        self.actions.append(lambda app: app.key({"comma": ","}.get(key, key)))
        time.sleep(0.01)

    @contextlib.contextmanager
    def answering(self, win, answer):
        self.answer = answer
        yield
        self.answer = None

    def drive(self, app):
        while not app.finished:
            if self.answer:
                self.answer()
            if self.actions:
                self.actions.pop()(app)
            else:
                app.advance(10)


@pytest.mark.parametrize("first", range(0, SEEDS, SEEDS_PER_RUN))
def test_random_calls_and_input_give_the_same(desktop, monkeypatch, capsys, first):
    path = PROGRAMS / "random_calls.py"

    def lines_from(way):
        program = desktop.start(*way, path, SEEDS=f"{first} {first + SEEDS_PER_RUN}")
        assert program.wait() == 0, program.err
        assert program.out.endswith("done\n")
        return program.out.splitlines()[:-1]

    original = lines_from(ORIGINAL)
    assert lines_from(OURS) == original

    monkeypatch.setitem(sys.modules, "graphics", objectdraw.graphics)
    play, person = runpy.run_path(str(path))["play"], PersonUnderLaunch()
    with launch(lambda: play(range(first, first + SEEDS_PER_RUN), person)) as app:
        person.drive(app)

    def without_entries(lines):  # Under launch, only type(into=...) types in one.
        return [line for line in lines if "do_entry" not in line]

    assert without_entries(capsys.readouterr().out.splitlines()) == without_entries(original)
