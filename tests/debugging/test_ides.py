"""The real IDLE and Thonny stop in begin, in a handler and in run."""

import importlib.util
import re
import shutil
from pathlib import Path

import pytest
from support.needs import lacking
from support.programs import script
from support.shell import ROOT

DRIVERS = Path(__file__).with_name("drivers")
GAME = """
    class Mover(ActiveObject):
        def run(self):
            self.pause(10)
            print("run ran")
            print("the end")
    class Game(WindowController):
        def begin(self):
            print("begin ran")
        def on_mouse_press(self, point):
            Mover().start()
    Game().start_controller()
    """
BREAKPOINTS = ["9", "11", "5"]


@pytest.mark.parametrize(
    ("package", "driver"),
    [
        ("idlelib", "idle.py"),
        ("thonny", "in_thonny.py Debug"),
        ("thonny", "in_thonny.py FastDebug"),
    ],
)
def test_it_stops_at_each_breakpoint(desktop, write, tmp_path, package, driver):
    if not importlib.util.find_spec(package):
        lacking(f"This test needs {package}, which this Python lacks.")
    path = write(script(GAME))
    shutil.copytree(ROOT / "objectdraw", tmp_path / "objectdraw")  # As in a handout.
    (tmp_path / "configuration.ini").write_text("[general]\nsingle_instance = False\n")
    name, *command = driver.split()
    folders = {"HOME": str(tmp_path), "THONNY_USER_DIR": str(tmp_path), "PYTHONPATH": ""}
    ide = desktop.start(DRIVERS / name, *command, path, *BREAKPOINTS, cwd=tmp_path, **folders)
    ide.expect("begin ran")
    window = desktop.window("Game")
    desktop.xdotool("windowraise", window.number)
    window.click(7, 9)
    ide.expect("the end")
    assert re.findall(r"stopped at program\.py:(\d+):", ide.out)[-3:] == BREAKPOINTS
    assert "Hint" not in ide.out
    window.close()
