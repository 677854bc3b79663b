"""run --save-demo writes a demo that plays the game that was played in the window."""

import runpy

from support.labs import folder_of

from objectdraw.course.demos.capture import DemoCall
from objectdraw.course.demos.thinning import thinned
from objectdraw.testing import launch
from objectdraw.testing.toolkit.watching import record_of

GAME = """
    import random
    from objectdraw import *

    class Game(FrameWindowController):
        def begin(self):
            self.set_title("Played")
            self.disc = FilledOval(40, 40, 40, 40, self.canvas)
            self.field = TextField("", lambda: print("named", self.field.get_text()))
            self.add(self.field, "south")
            self.add(Button("Roll", lambda: print("rolled", random.Random().random())), "south")
            print("ready", random.random())

        def on_mouse_drag(self, point):
            self.disc.move_to(point)

        def on_mouse_release(self, point):
            print("dropped", self.disc.get_x(), RandomIntGenerator(1, 999).next_value())

        def on_key_release(self, key):
            print("key", key)

    Game().start_controller()
"""


def test_a_saved_demo_is_short_plays_the_same_game_and_overwrites_nothing(
    desktop, tmp_path, capsys
):
    files = {"lab.ini": "[lab]\nsubmit = game.py", "solution/game.py": GAME, "demo.py": "# Mine."}
    lab = folder_of(tmp_path, files)
    with launch(lab / "solution/game.py") as app:
        app.type("", into=app.widgets()[0])
        app.click("Roll")
        field, button = (each.point for each in record_of(app).actions)
    capsys.readouterr()
    program = desktop.start("-m", "objectdraw", "run", lab, "--save-demo")
    window = desktop.window("Played")
    program.expect("ready")
    for x in range(10, 60, 10):
        window.move(x, 60)
    window.move(60, 60, "mousedown", 1)
    for x in range(70, 120, 10):
        window.move(x, 60)
    window.move(120, 90, "mouseup", 1)
    program.expect("dropped 120")
    window.click(200, 200)
    window.key("Left")
    program.expect("key")
    window.click(*button)
    program.expect("rolled")
    window.click(*field)
    window.type("Zoe")
    window.key("Return")
    program.expect("named Zoe")
    window.close()
    assert program.wait() == 0, program.err

    assert (lab / "demo.py").read_text("utf-8").strip() == "# Mine."
    with launch(lab / "solution/game.py") as app:
        runpy.run_path(str(lab / "demo-2.py"))["demo"](app)
    assert capsys.readouterr().out.splitlines() == program.out.splitlines()[1:-1]
    lines = (lab / "demo-2.py").read_text("utf-8").splitlines()
    assert [line.strip() for line in lines if "  app." in line and "advance" not in line] == [
        "app.press(60, 60)",
        "app.drag(120, 90)",
        "app.release(120, 90)",
        "app.click(200, 200)",
        'app.key("Left")',
        'app.click("Roll")',
        'app.type("Zoe\\n", into=app.widgets(TextField)[0])',
    ]


def test_the_moves_that_decide_the_game_are_kept():
    calls = [DemoCall(time, "move", f"{time // 10}, 5") for time in range(0, 3000, 10)]

    def is_paddle_in_time(calls):
        return any(1400 <= call.time <= 1500 for call in calls)

    kept = thinned(calls, is_paddle_in_time)
    assert is_paddle_in_time(kept) and len(kept) < len(calls) / 8
