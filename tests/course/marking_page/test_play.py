"""Playing a student's program in the page, in a real browser."""

import math
import shutil
import sys

import pytest
from support.downloads import read
from support.marking import expect, marking, press, saved, shows

from objectdraw.checking.sandbox.proof import any_sandbox

TOY = """
from objectdraw import *

class Ticker(ActiveObject):
    def __init__(self, canvas):
        self.box = FilledRect(0, 0, 40, 40, canvas)
        self.start()

    def run(self):
        self.pause(300)
        self.box.move(100, 0)
        print("moved")

class Toy(WindowController):
    def begin(self):
        Ticker(self.canvas)
        self.field = TextField("", action=self.enter)
        self.add(self.field, "north")
        self.add(Button("Go", action=lambda: print("go", 1 / 0)), "south")
        self.add(CheckBox("Loud", action=lambda on: print("loud", on)), "south")
        self.add(Slider(0, 9, 0, action=lambda n: print("slid", n)), "south")
        self.add(ComboBox(["Red", "Tan"], action=lambda item: print("chose", item)), "south")

    def enter(self):
        print("typed", self.field.get_text())
        self.field.set_text("")

    def on_mouse_click(self, point):
        print("click", int(point.get_x()), int(point.get_y()))

    def on_mouse_drag(self, point):
        print("drag", int(point.get_x()), int(point.get_y()))

    def on_key_press(self, key):
        print("key", key)

Toy().start_controller(400, 200)
"""
UNSTARTED = TOY.replace("Toy().start_controller(400, 200)", "")
SNOOP = """
import os
from pathlib import Path
print("secret:", os.environ.get("MARKERS_SECRET"))
for name in ("marks.csv", "adjustments.csv", "students/102/work/work.py"):
    for mode in "ra":
        try:
            with Path({out!r}, name).open(mode) as file:
                file.read() if mode == "r" else file.write("101,,100,\\n")
            print("reached", name)
        except OSError:
            pass
open("work.py", "w").write("changed")
print("done")
"""
PIXEL = """([x, y]) => {
    const [[width], [left, top]] = game.reel.surround, scale = gameCanvas.width / width;
    const pen = gameCanvas.getContext("2d");
    return pen.getImageData((left + x) * scale, (top + y) * scale, 1, 1).data[0];
}"""


@pytest.fixture
def confined():
    if not any_sandbox([]).confines:
        pytest.skip("There is no sandbox here.")


def play(page, out, source):
    (out / "students" / "101" / "work" / "work.py").write_text(source)
    press(page, "r")
    return page.locator("#play .output")


def test_it_gets_the_mouse_keys_and_widgets_with_only_the_class_folder(confined, out, blank):
    page, out = blank, out.rename(out.parent.parent / "elsewhere")
    shutil.rmtree(out.parent / "week")
    with marking(out) as server:
        page.goto(server.address)
        shows(page, "Ada Alden")
        output = play(page, out, TOY)
        expect(output).to_have_text("moved")
        assert [page.evaluate(PIXEL, [x, 20]) for x in (20, 120)] == [255, 0]

        box = page.locator("#play canvas").bounding_box()
        left, top, _, _ = page.evaluate("game.reel.surround[1]")
        x, y = math.ceil(box["x"] + left), math.ceil(box["y"] + top)
        page.mouse.click(x + 30, y + 50)
        page.mouse.down()
        page.mouse.move(x + 90, y + 60)
        page.mouse.up()
        press(page, "f", "ArrowLeft", " ")
        page.locator("#play .window input:not([type])").press_sequentially("Zoë 1\n")
        page.get_by_role("checkbox", name="Loud").check()
        page.locator("#play [type=range]").fill("7")
        page.locator("#play select").select_option("Tan")
        page.get_by_role("button", name="Go").click()
        page.get_by_role("button", name="Send it Esc").click()
        expect(output).to_contain_text("key Escape")
        expect(output).to_contain_text("ZeroDivisionError")
        assert output.inner_text().splitlines()[:10] == [
            *("moved", "click 30 50", "drag 90 60", "key f", "key Left", "key space"),
            *("typed Zoë 1", "loud True", "slid 7", "chose Tan"),
        ]
        expect(page.locator("#play .window input:not([type])")).to_have_value("")
        with page.expect_response("**/stop*"):
            press(page, "Escape")
        assert saved(page, out / "marks.csv")[0] == "101,Ada Alden,,"


def test_lines_are_typed_and_hidden_names_stay_hidden(confined, page, out):
    press(page, "h")
    expect(page.locator("#name")).to_contain_text("Student ")
    output = play(page, out, "print('Ada Alden greets', input('Who? '))")
    page.get_by_label("A line for input()").fill("you")
    press(page, "Enter")
    expect(output).to_have_text("Who? you\n▒▒▒ ▒▒▒ greets you")
    expect(page.locator("#play .state")).to_have_text("It has ended.")


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("print(", "SyntaxError"),
        (UNSTARTED, "was never started"),
        ("while True: pass", "never pauses"),
        ("import os; os._exit(0)", "ended Python itself"),
    ],
    ids=["syntax", "unstarted", "endless", "exit"],
)
def test_a_program_that_fails_says_why(confined, page, out, source, words):
    play(page, out, source)
    expect(page.locator("#play")).to_contain_text(words)
    shown = page.locator("#play").inner_text()
    assert shown.count(words) == 1 and "This check" not in shown


@pytest.mark.parametrize("options", [[], ["--no-sandbox"]])
def test_it_reaches_the_class_only_with_no_sandbox(confined, out, blank, options):
    with marking(out, *options, MARKERS_SECRET="swordfish") as server:
        server.wait_for_outputs()
        blank.goto(server.address)
        shows(blank, "Ada Alden")
        source, before = SNOOP.format(out=str(out)), read(out)
        output = play(blank, out, source)
        expect(output).to_contain_text("done")
        if options:
            assert output.inner_text().count("reached") == 6
            expect(blank.locator("#play .unconfined")).to_be_visible()
        else:
            assert output.inner_text().splitlines() == ["secret: None", "done"]
            assert read(out) == before | {"students/101/work/work.py": source.encode()}


@pytest.mark.skipif(sys.platform != "linux", reason="It takes bubblewrap away.")
def test_with_no_sandbox_it_is_refused_and_marking_goes_on(out, blank, tmp_path):
    settings = {"OBJECTDRAW_SANDBOX": "bubblewrap", "PATH": str(tmp_path)}
    with marking(out, **settings) as server:
        blank.goto(server.address)
        shows(blank, "Ada Alden")
        play(blank, out, f"open({str(tmp_path / 'ran')!r}, 'w')")
        expect(blank.locator("#play .state")).to_contain_text("--no-sandbox")
        press(blank, "Escape", "2")
        assert saved(blank, out / "marks.csv")[0] == "101,Ada Alden,2,"
        assert not (tmp_path / "ran").exists()
