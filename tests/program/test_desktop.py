"""The scheduler's rules, in real windows and on the real clock."""

import pytest
from support.desktop import eventually
from support.programs import script, shows
from support.shell import python

RED, BLUE = (255, 0, 0), (0, 0, 255)

DOING = """
    class Doing(ActiveObject):
        def __init__(self, work):
            self.work = work
            self.start()
        def run(self):
            self.work()
    """


@pytest.fixture
def run(desktop, write):
    return lambda *parts: desktop.start(write(script(*parts)))


def test_no_turn_starts_early_and_sleep_lets_the_others_run(write):
    source = """
        from time import sleep
        def count(name, nap):
            for step in range(1, 4):
                nap()
                assert ActiveObject.get_time() >= 20 * step
                print(name, end=" ")
        Doing(lambda: count("pause", lambda: pause(20)))
        Doing(lambda: count("sleep", lambda: sleep(0.02)))
        """
    result = python(write(script(DOING, source)))
    assert (sorted(result.stdout.split()), result.stderr) == (["pause"] * 3 + ["sleep"] * 3, "")


def test_a_slow_start_of_tk_does_not_cost_the_script_its_turn(run):
    source = """
        import tkinter
        from objectdraw.runtime import timekeeper
        timekeeper.LONGEST_TURN *= 5  # So that a busy machine cuts no turn short.
        class SlowTk(tkinter.Tk):
            def __init__(self, **options):
                threading.Event().wait(0.7)
                super().__init__(**options)
        tkinter.Tk = SlowTk
        Doing(lambda: print("object"))
        canvas = FrameCanvas()
        print("script")
        pause(0)
        canvas.close()
        """
    program = run(DOING, source)
    assert (program.wait(), program.out, program.err) == (0, "script\nobject\n", "")


def test_events_queue_behind_begin_and_an_error_ends_one_handler(desktop, run):
    program = run("""
        class Game(WindowController):
            def begin(self):
                print("begin", input())
            def on_mouse_press(self, point):
                pause(30)
                print("press", point.get_x())
                self.canvas.set_background(1 / 0)
            def on_mouse_click(self, point):
                print("click", point.get_x())
        Game().start_controller()
        """)
    window = desktop.window("Game")
    window.click(10, 10)
    window.click(20, 10)
    program.send("over\n")
    program.expect("click 20")
    assert program.out == "begin over\npress 10.0\nclick 10.0\npress 20.0\nclick 20.0\n"
    assert program.err == 2 * (
        "An error stopped Game.on_mouse_press:\n"
        "  program.py, line 8\n"
        "    self.canvas.set_background(1 / 0)\n"
        "ZeroDivisionError: division by zero\n"
    )


def test_an_error_in_the_script_shows_its_own_lines_and_ends_the_program(run):
    program = run("FrameCanvas()\npause(1)\npause(-1)")
    assert program.wait() == 1
    assert program.err == (
        "An error stopped the program:\n  program.py, line 4\n    pause(-1)\n"
        "ValueError: pause() cannot wait for a negative time: it was given -1.\n"
    )


SPINNERS = {
    "handler": """
        class Game(WindowController):
            def begin(self):
                Doing(lambda: animate(self.canvas))
                spin(self.canvas)
        Game().start_controller()
        """,
    "object": """
        canvas = FrameCanvas(title="Game")
        Doing(lambda: spin(canvas))
        Doing(lambda: spin(canvas))
        animate(canvas)
        """,
    "script": """
        canvas = FrameCanvas(title="Game")
        Doing(lambda: animate(canvas))
        spin(canvas)
        """,
}
SPIN_AND_ANIMATE = """
    def spin(canvas):
        ball = FilledOval(100, 100, 9, 9, canvas)
        while True:
            ball.move(0, 0)
    def animate(canvas):
        while sys.getswitchinterval() > 0.001:  # Python's usual 5 ms would starve this loop.
            pause(1)
        canvas.set_background(Color.RED)
    """


@pytest.mark.parametrize("spinner", SPINNERS)
def test_a_loop_with_no_pause_gets_one_hint_and_holds_nothing_up(desktop, run, spinner):
    program = run(SPIN_AND_ANIMATE, DOING, SPINNERS[spinner])
    window = desktop.window("Game")
    eventually(shows(window, (5, 5), RED))
    program.expect("Hint")
    window.close()
    assert program.wait() == 0
    assert program.err == (
        "Hint: This loop has been running without a pause: program.py, line 4\n"
        "    while True:\n"
        "If it animates or waits for something, call pause(10) inside it.\n"
    )


def test_turns_that_follow_each_other_with_no_gap_are_painted_whole(desktop, run):
    source = """
        from objectdraw.runtime import timekeeper
        timekeeper.LONGEST_TURN *= 1000  # So that a busy machine cuts no turn short.
        def flicker():
            while True:
                square.set_color(Color.BLUE)
                for _ in range(500_000): pass
                square.set_color(Color.RED)
                pause(0)
        square = FilledRect(0, 0, 9, 9, FrameCanvas(50, 50, "Game"))
        Doing(flicker)
        """
    program = run(DOING, source)
    window = desktop.window("Game")
    eventually(shows(window, (5, 5), RED))
    assert {window.screenshot().getpixel((5, 5)) for _ in range(8)} == {RED}
    window.close()
    assert (program.wait(), program.err) == (0, "")


def test_a_slow_call_in_a_loop_holds_nothing_up_and_gets_no_hint(run):
    source = """
        def query():
            while not answered.is_set():
                answered.wait()
        canvas, answered = FrameCanvas(), threading.Event()
        Doing(query)
        pause(800)
        answered.set()
        canvas.close()
        """
    program = run(DOING, source)
    assert (program.wait(), program.out, program.err) == (0, "", "")


def test_an_object_that_runs_before_start_has_returned_gets_no_false_hint(write):
    source = """
        from objectdraw.program.base import Program
        start, has_run = Program.start, threading.Event()
        Program.start = lambda *args: (start(*args), has_run.wait())[0]
        class Ball(ActiveObject):
            def run(self):
                print(self.is_alive())
                has_run.set()
        Ball().start()
        """
    result = python(write(script(source)))
    assert (result.stdout, result.stderr) == ("True\n", "")


def test_the_picture_is_current_whenever_a_script_waits(desktop, run):
    program = run("""
        print(input())
        canvas = FrameCanvas(50, 50, "Game")
        square = FilledRect(0, 0, 9, 9, canvas)
        square.set_color(input())
        square.set_color(input("Colour? "))
        print(canvas.get_mouse().get_x(), canvas.get_key())
        square.set_color(Color.RED)
        time.sleep(1000)
        """)
    program.send("first\nred\n")  # Python reads both lines before the window opens.
    window = desktop.window("Game")
    eventually(shows(window, (5, 5), RED))
    program.send("blue\r\n")
    eventually(shows(window, (5, 5), BLUE))
    window.click(30, 20)
    window.key("Left")
    eventually(shows(window, (5, 5), RED))
    window.close()
    assert (program.wait(), program.out, program.err) == (0, "first\nColour? 30.0 Left\n", "")


def test_input_meets_the_end_of_a_pipe(write):
    source = "ActiveObject.get_time()\nprint(input())\ninput()"
    result = python(write(script(source)), input="né")
    assert result.stdout == "né\n"
    assert result.stderr.endswith("EOFError: EOF when reading a line\n")


def test_a_polling_script_loses_no_click(desktop, run):
    program = run("""
        canvas, clicks = FrameCanvas(title="Game"), 0
        while not canvas.check_key() == "q":
            clicks += canvas.check_mouse() is not None
        while canvas.check_mouse():
            clicks += 1
        print(clicks)
        canvas.close()
        """)
    window = desktop.window("Game")
    window.move(9, 9, "click", "--repeat", 25, "--delay", 1, 1, "key", "q")
    assert (program.wait(), program.out, program.err) == (0, "25\n", "")


def test_a_window_outlives_its_script_and_objects_can_still_be_started(desktop, run):
    source = """
        def relay(count):
            pause(1)
            if count:
                Doing(lambda: relay(count - 1))
            else:
                canvas.set_background(input())
        canvas = FrameCanvas(title="Game")
        Doing(lambda: relay(150))
        """
    program = run(DOING, source)
    program.send("red\n")
    window = desktop.window("Game")
    eventually(shows(window, (5, 5), RED))
    window.close()
    assert (program.wait(), program.err) == (0, "")


def test_a_window_idles_when_nothing_runs_and_a_click_wakes_it(desktop, run):
    source = """
        from objectdraw.program.base import Program
        canvas = FrameCanvas(title="Game")
        is_idle = Program.current._timekeeper.is_idle
        def watch():
            while not is_idle():
                threading.Event().wait(0.01)
            print("idle", flush=True)
        threading.Thread(target=watch, daemon=True).start()
        canvas.get_mouse()
        canvas.set_background(Color.RED)
        print("still idle" if is_idle() else "awake")
        """
    program = run(source)
    window = desktop.window("Game")
    program.expect("idle")
    window.move(9, 9, "click", 1)
    eventually(shows(window, (5, 5), RED))
    window.close()
    assert (program.wait(), program.out, program.err) == (0, "idle\nawake\n", "")
