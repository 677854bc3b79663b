"""Every way for a program in a real window to end, and what the process can do next."""

import contextlib
import os
import signal
import subprocess
import sys
import threading

import pytest
from support.desktop import eventually
from support.programs import script, shows
from support.shell import environment

RED = (255, 0, 0)

TICKER = """
    class Ticker(ActiveObject):
        def run(self):
            pause(1)
            print("ready")
            while True:
                pause(5)
    """
CONTROLLER = """
    class Game(WindowController):
        def begin(self):
            Ticker().start()
            {}
    Game().start_controller()
    """
SCRIPT = """
    canvas = FrameCanvas(title="Game")
    ball = FilledOval(0, 0, 9, 9, canvas)
    Ticker().start()
    {}
    """
STUBBORNLY = "while True:\n        try: {}\n        except: pass"
PROGRAMS = {
    "animating": CONTROLLER.format(""),
    "reading in a handler": CONTROLLER.format("input()"),
    "waiting for a click": SCRIPT.format("canvas.get_mouse()"),
    "reading": SCRIPT.format("input()"),
    "past its last line": SCRIPT.format(""),
    "swallowing in a wait": SCRIPT.format(STUBBORNLY.format("canvas.get_mouse()")),
    "swallowing in a sleep": SCRIPT.format(STUBBORNLY.format("ball.move(0, 0); time.sleep(0.01)")),
}


@pytest.fixture
def run(desktop, write):
    def run_until_ready(source):
        program = desktop.start(write(script(TICKER, source)))
        program.expect("ready")
        return program

    return run_until_ready


@pytest.mark.parametrize("doing", PROGRAMS)
def test_closing_the_window_is_a_quiet_end(desktop, run, doing):
    program = run(PROGRAMS[doing])
    desktop.window("Game").close()
    assert (program.wait(), program.out, program.err) == (0, "ready\n", "")


def test_quit_in_the_file_menu_is_a_quiet_end(desktop, run):
    program = run(PROGRAMS["animating"])
    window = desktop.window("Game")
    window.click(15, -10)
    eventually(lambda: window.screenshot().getpixel((15, 3)) != (255, 255, 255), "the menu")
    window.click(15, 10)
    assert (program.wait(), program.err) == (0, "")


@pytest.mark.parametrize(
    ("doing", "status"),
    [("animating", 130), ("waiting for a click", -signal.SIGINT), ("past its last line", 0)],
)
def test_ctrl_c_is_a_quiet_end(desktop, run, doing, status):
    hear_ctrl_c = "\n    import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    program = run(hear_ctrl_c + PROGRAMS[doing])  # A background job starts out deaf to it.
    desktop.window("Game")
    program.process.send_signal(signal.SIGINT)
    assert (program.wait(), program.err) == (status, "")


def test_ctrl_c_that_comes_while_tk_is_at_work_is_not_lost(desktop, write):
    # Python notices a signal only when it next runs code of its own: here, as a callback starts.
    source = """
        import os, signal
        from objectdraw.display.tk_screen import the_screen
        signal.signal(signal.SIGINT, signal.default_int_handler)
        canvas = FrameCanvas()
        root = the_screen().root
        press_ctrl_c = f"exec sh -c {{kill -INT {os.getpid()}}}"
        root.tk.call("after", 0, f"{press_ctrl_c}; {root.register(lambda: None)}")
        try:
            pause(2000)
        except KeyboardInterrupt:
            print("heard")
        pause(50)
        canvas.close()
        """
    program = desktop.start(write(script(source)))
    assert (program.wait(), program.out, program.err) == (0, "heard\n", "")


QUITTER = """
    class Quitter(ActiveObject):
        def run(self):
            pause(10)
            sys.exit(3)
    Quitter().start()
    """
EXITS = {
    "a handler": CONTROLLER.format("pause(10); sys.exit(3)"),
    "the script": SCRIPT.format("pause(10); sys.exit(3)"),
    "an object": QUITTER + SCRIPT.format("canvas.get_mouse()"),
    "an object, while the script spins": QUITTER + SCRIPT.format("while True: ball.move(0, 0)"),
}


@pytest.mark.parametrize("caller", EXITS)
def test_sys_exit_ends_the_whole_program_with_its_status(desktop, write, caller):
    program = desktop.start(write(script(TICKER, EXITS[caller])))
    assert program.wait() == 3
    assert "error" not in program.err.lower()


def test_sys_exit_after_the_last_line_closes_the_window_and_shows_its_message(desktop, write):
    source = QUITTER.replace("3", "'Game over'") + SCRIPT.format("")
    program = desktop.start(write(script(TICKER, source)))
    assert (program.wait(), program.err) == (0, "Game over\n")


def test_program_follows_program_and_leaves_nothing_behind(desktop, write):
    source = """
        class Game(WindowController):
            def begin(self):
                Ticker().start()
                pause(20)
                self.close()
        def state():
            threads = [each.name for each in threading.enumerate() if each.name != "spare"]
            return threads, time.sleep, input, sys.getswitchinterval()
        before = state()
        for _ in range(3):
            Game().start_controller()
            print(state() == before)
            canvas = FrameCanvas()
            Ticker().start()
            pause(20)
            canvas.close()
            print(state() == before)
        """
    program = desktop.start(write(script(TICKER, source)))
    assert (program.wait(), program.err) == (0, "")
    assert program.out.replace("ready\n", "") == "True\n" * 6


def test_a_handler_can_close_its_window_and_open_another(desktop, run):
    program = run("""
        class Game(WindowController):
            def on_mouse_press(self, point):
                print("second window")
        class Menu(WindowController):
            def begin(self):
                Ticker().start()
                pause(50)
                self.close()
                Game().start_controller()
        Menu().start_controller()
        """)
    window = desktop.window("Game")
    window.click(5, 5)
    program.expect("second window")
    window.close()
    assert (program.wait(), program.err) == (0, "")


# Like IDLE, it runs what it is told to, never exits, and between commands runs Tk's loop itself.
HOST = """
    import queue, sys, threading, tkinter
    commands, names, tcl = queue.Queue(), {"__name__": "__main__"}, tkinter.Tcl()
    threading.Thread(target=lambda: [commands.put(line) for line in sys.stdin], daemon=True).start()
    while True:
        try:
            exec(commands.get(timeout=0.02), names)
        except queue.Empty:
            tcl.eval("update")
        except SystemExit:
            print("the script was stopped")
    """


def test_a_host_that_never_exits_gets_a_fresh_window_for_each_run(desktop, write):
    host = desktop.start(write(HOST))
    host.send("from objectdraw import *\n")
    for title, ending in [("First", ""), ("Second", "canvas.get_mouse()"), ("Third", "")]:
        host.send(f"canvas = FrameCanvas(title={title!r}); ball = FilledRect(0, 0, 9, 9, canvas)\n")
        host.send(f"ball.set_color(Color.RED); {ending}\n")
        window = desktop.window(title)
        eventually(shows(window, (5, 5), RED))
        window.close()
        eventually(lambda: not desktop.xdotool("search", "--name", "^(First|Second|Third)$"))
        host.send(f"print({title!r}, ball.get_x())\n")
        host.expect(title)
    assert (host.out, host.err) == (
        "First 0.0\nthe script was stopped\nSecond 0.0\nThird 0.0\n",
        "",
    )


def test_at_the_prompt_a_window_is_live_and_closing_it_leaves_the_prompt_working(desktop):
    keyboard, terminal = os.openpty()
    prompt = subprocess.Popen(
        [sys.executable, "-q"],
        # With any Tk loaded, the prompt of Python 3.13.0 stalls on text that arrives all at once.
        env=environment(DISPLAY=desktop.display, PYTHON_BASIC_REPL="1", HOME=os.devnull),
        stdin=terminal,
        stdout=terminal,
        stderr=terminal,
    )
    os.close(terminal)
    reader = threading.Thread(target=read_to_the_end, args=(keyboard,))
    reader.start()
    try:
        os.write(keyboard, b"from objectdraw import *\n")
        for title in ("First", "Second"):
            os.write(keyboard, f"FrameCanvas(title={title!r}).set_background('red')\n".encode())
            window = desktop.window(title)
            eventually(shows(window, (5, 5), RED))
            window.close()
            os.write(keyboard, b"import time; time.sleep(0.1)\n")  # Typed while the window closes.
            eventually(lambda: not desktop.xdotool("search", "--name", "^(First|Second)$"))
    finally:
        prompt.kill()
        prompt.wait()
        reader.join()
        os.close(keyboard)


def read_to_the_end(descriptor):
    """A prompt stops once its terminal is full."""
    with contextlib.suppress(OSError):
        while os.read(descriptor, 4096):
            pass
