"""The real pdb, in a program with a real window."""

import pytest
from support.desktop import eventually
from support.programs import script, shows

RED = (255, 0, 0)

GAME = """
    class Ticker(ActiveObject):
        ticks = 0
        def run(self):
            while True:
                Ticker.ticks += 1
                self.pause(10)
    class Slider(ActiveObject):
        def run(self):
            self.pause(50)
            while True:
                before = Ticker.ticks, self.get_time()
                BREAKPOINT
                self.pause(10)
                print("ticks", Ticker.ticks - before[0], "ms", self.get_time() - before[1])
                sys.exit()
    class Game(WindowController):
        def begin(self):
            FilledRect(0, 0, 50, 50, self.canvas).set_color(Color.RED)
            print("begun")
        def on_mouse_press(self, point):
            Ticker().start()
            Slider().start()
    Game().start_controller()
    """
IN_RUN, IN_BEGIN, IN_PRESS = 13, 20, 22


@pytest.fixture
def pdb(desktop, write):
    def start(line):
        path = write(script(GAME.replace("BREAKPOINT", "pass")))
        return desktop.start("-m", "pdb", "-c", f"b {line}", "-c", "c", path)

    return start


def test_it_stops_in_begin_with_the_picture_so_far_on_show(desktop, pdb):
    program = pdb(IN_BEGIN)
    program.expect(f"program.py({IN_BEGIN})begin()")
    eventually(shows(desktop.window("Game"), (10, 10), RED))
    assert "begun\n" not in program.out
    program.send("continue\n")
    program.expect("begun\n")


def test_it_stops_in_a_handler_and_steps_over_the_library(desktop, pdb):
    program = pdb(IN_PRESS)
    program.expect("begun")
    desktop.window("Game").click(7, 9)
    program.expect(f"program.py({IN_PRESS})on_mouse_press()")
    program.send("p point.get_x() * 1000\nstep\n")
    program.expect(f"program.py({IN_PRESS + 1})on_mouse_press()")
    assert "7000" in program.out
    assert program.err == ""


@pytest.mark.parametrize("how", ["python -m pdb", "breakpoint()"])
def test_at_a_stop_in_run_the_others_wait_and_do_not_sprint_afterwards(desktop, write, pdb, how):
    if how == "breakpoint()":
        program = desktop.start(write(script(GAME.replace("BREAKPOINT", how))))
    else:
        program = pdb(IN_RUN)
    program.expect("begun")
    desktop.window("Game").click(7, 9)
    program.expect(")run()")
    # Busy for long enough that any other loop would be set aside, and be given a hint.
    program.send("!import time; until = time.monotonic() + 1\n")
    program.send("!while time.monotonic() < until: pass\n")
    program.send("p 'waited', Ticker.ticks - before[0]\ncontinue\n")
    program.expect(" ms ")
    assert "('waited', 0)" in program.out
    ticks, _, milliseconds = program.out.split("ticks ")[-1].split()[:3]
    assert int(ticks) <= 20  # It would be 100 if it caught up.
    assert float(milliseconds) < 1000
    assert program.err == ""


def test_quitting_at_a_stop_ends_the_program_and_is_no_error(desktop, write):
    program = desktop.start(write(script(GAME.replace("BREAKPOINT", "breakpoint()"))))
    program.expect("begun")
    desktop.window("Game").click(7, 9)
    program.expect(")run()")
    program.send("quit\ny\n")  # From Python 3.14, pdb asks whether we are sure.
    program.wait()
    assert program.err == ""
    assert " ms " not in program.out
