"""However a program behaves, a test can end it, and the next one starts clean."""

import ctypes
import sys
import threading

import pytest
from support.programs import Doing, script
from support.shell import python

from objectdraw import FrameCanvas, WindowController, pause
from objectdraw.testing import ProgramError, launch
from objectdraw.testing.repeatable import watchdog

BUDGET = 0.08  # Seconds of processor time.


@pytest.fixture
def leaves_no_thread():
    before = set(threading.enumerate())
    yield
    assert set(threading.enumerate()) <= before


@pytest.fixture(autouse=True)
def next_launch_is_clean():
    yield
    log = []
    with launch(lambda: Doing(lambda: (pause(10), log.append("ran")))) as app:
        app.advance(10)
        assert (log, app.now, app.errors, app.finished) == (["ran"], 10, [], True)


def jam_in(path):
    with pytest.raises(ProgramError) as caught:
        launch(path, cpu_seconds=BUDGET)
    return str(caught.value)


SPINNERS = {
    "Game.begin": """
        class Game(WindowController):
            def begin(self):
                while True:
                    for _ in range(3):
                        self.resize(100, 100)
        """,
    "Ball.run": """
        class Ball(ActiveObject):
            def run(self):
                while True:
                    pass
        Ball().start()
        """,
    "the program": """
        ball = FilledOval(0, 0, 9, 9, FrameCanvas())
        def nudge(): ball.move(1, 0)
        while True:
            nudge()
        """,
}


@pytest.mark.parametrize("who", SPINNERS)
def test_a_loop_with_no_pause_fails_with_its_file_and_line(write, who, leaves_no_thread):
    assert jam_in(write(script(SPINNERS[who]))) == (
        f"A loop in {who} never pauses, so nothing else can happen:\n"
        "  program.py, line 4\n"
        "    while True:\n"
        "Check that it can end. If it animates or waits, call pause inside it."
    )


def test_the_rest_goes_on_once_a_spinner_is_stopped(leaves_no_thread):
    log = []

    def spin():
        while True:
            pass

    def main():
        Doing(spin)
        Doing(lambda: log.append("ran"))

    with launch(main, strict=False, cpu_seconds=BUDGET) as app:
        assert log == ["ran"]
        assert [error.who for error in app.errors] == ["Doing.run"]


def test_events_are_still_handled_once_a_spinning_handler_is_stopped(leaves_no_thread):
    log = []

    class Game(WindowController):
        def on_mouse_press(self, point):
            while True:
                pass

        def on_mouse_release(self, point):
            log.append("release")

    with launch(Game, strict=False, cpu_seconds=BUDGET) as app:
        app.click(1, 1)
        assert [error.who for error in app.errors] == ["Game.on_mouse_press"]
    assert log == ["release"]


def test_a_loop_that_goes_on_after_closing_its_window_is_stopped(write, leaves_no_thread):
    source = """
        class Game(WindowController):
            def begin(self):
                while True:
                    self.close()
        """
    assert "program.py, line 4" in jam_in(write(script(source)))


@pytest.mark.parametrize("body", ["pause(10)", "time.sleep(1)", "canvas.get_mouse()", "input()"])
def test_a_bare_except_cannot_keep_a_program_alive(write, body, leaves_no_thread):
    source = f"""
        canvas = FrameCanvas()
        while True:
            try:
                pause(1); {body}
            except:
                pass
        """
    with launch(write(script(source)), input=[]) as app:
        app.advance(50)
        assert not app.finished


SWALLOWING_SPINNER = """
    def count():
        for _ in range(1000):
            pass
    while True:
        try:
            while True: count()
        except:
            pass
    """


def test_a_spinner_with_a_bare_except_is_stopped(write, leaves_no_thread):
    assert "never pauses" in jam_in(write(script(SWALLOWING_SPINNER)))


def test_a_thread_that_swallows_every_stop_is_parked(write, capsys):
    source = """
        while True:
            try:
                try:
                    pause(10)
                except:
                    pass
            except:
                print("swallowed")
        """
    launch(write(script(source))).stop()
    assert "swallowed" in capsys.readouterr().out
    threading.Event().wait(0.05)
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize("loop", ["while True: pass\n", SWALLOWING_SPINNER])
def test_a_loop_at_import_time_does_not_block_the_next_import(write, loop, leaves_no_thread):
    main = write("import ball\nfrom objectdraw import *\nText(ball.NAME, 0, 0, FrameCanvas())")
    write(loop, "ball.py")
    assert "ball.py, line " in jam_in(main)
    write("NAME = 'mended'", "ball.py")
    with launch(main) as app:
        assert app.texts() == ["mended"]


def test_objects_that_start_each_other_cannot_stop_time(write, leaves_no_thread):
    source = """
        class Echo(ActiveObject):
            def run(self):
                Echo().start()
        Echo().start()
        """
    assert "Do active objects keep starting each other?" in jam_in(write(script(source)))


def test_an_object_started_on_the_way_out_is_stopped_too(leaves_no_thread):
    def last_words():
        try:
            pause(1000)
        finally:
            Doing(lambda: pause(1000))

    launch(lambda: Doing(last_words)).stop()


def test_the_end_of_a_test_is_quiet_and_runs_finally_blocks(capfd, leaves_no_thread):
    log = []

    def work():
        try:
            pause(1000)
        except Exception:
            log.append("caught")
        finally:
            log.append("tidied")

    with launch(lambda: [Doing(work), Doing(work)]) as app:
        pass
    assert (log, app.errors, capfd.readouterr().err) == (["tidied", "tidied"], [], "")


@pytest.mark.skipif(sys.platform == "win32", reason="It calls the C library's usleep.")
def test_a_stall_such_as_a_long_collection_does_not_cut_a_finally_block_short():
    stall = ctypes.PyDLL(None).usleep  # It keeps Python's lock, as the garbage collector does.
    log = []

    def work():
        try:
            pause(1000)
        finally:
            stall(400_000)
            log.append("tidied")

    launch(lambda: Doing(work)).stop()
    assert log == ["tidied"]


def test_answering_the_stop_with_sys_exit_is_no_error(leaves_no_thread):
    def main():
        try:
            FrameCanvas().get_mouse()
        except BaseException:
            sys.exit("Something went wrong")

    with launch(main) as app:
        app.close()
        assert (app.finished, app.errors) == (True, [])


def test_a_wait_for_something_that_never_comes_meets_the_backstop(write, monkeypatch):
    monkeypatch.setattr(watchdog, "BLOCKED_SECONDS", 0.1)
    with pytest.raises(ProgramError) as caught:
        launch(write(script("import queue\nqueue.Queue().get()")))
    assert "the program is waiting for something that never comes" in str(caught.value)
    assert "program.py, line 3" in str(caught.value)


def test_time_on_the_wall_does_not_count_against_the_budget():
    with launch(lambda: threading.Event().wait(4 * BUDGET), cpu_seconds=BUDGET) as app:
        assert app.finished


def exiting_from(place, code):
    class Game(WindowController):
        def begin(self):
            Doing(lambda: pause(10_000))
            if place == "object":
                Doing(lambda: (pause(10), sys.exit(code)))
            else:
                pause(10)
                sys.exit(code)

    def top_to_bottom():
        FrameCanvas()
        Doing(lambda: pause(10_000))
        pause(10)
        sys.exit(code)

    return top_to_bottom if place == "script" else Game


@pytest.mark.parametrize("place", ["script", "handler", "object"])
def test_sys_exit_ends_the_program_and_not_the_test(place, leaves_no_thread):
    with launch(exiting_from(place, None)) as app:
        app.advance(10)
        assert (app.finished, app.canvases, app.errors) == (True, [], [])
    with launch(exiting_from(place, 3)) as app, pytest.raises(ProgramError, match="SystemExit: 3"):
        app.advance(10)


def test_a_thread_that_never_notices_its_stop_does_not_hang_a_later_debugger(write):
    script = write("""
        import sys, threading
        from objectdraw.runtime.stopping import interrupt

        lock = threading.Lock()
        lock.acquire()
        blocked = threading.Thread(target=lock.acquire, daemon=True)
        blocked.start()
        threading.Event().wait(0.2)
        interrupt(blocked.ident)

        def traced():
            return "went on"

        sys.settrace(lambda *event: None)
        print(traced())
    """)
    assert python(script, timeout=60).stdout == "went on\n"
