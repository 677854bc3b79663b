"""Clicks, keys, time and closing, under launch and in real windows."""

import threading

import pytest
from support.desktop import eventually

from objectdraw import FramedOval

# What a program does before it is ready, what it is doing when the user closes its window, and
# what it then prints on its way out.
CLOSINGS = {
    "waiting": ("", "win.getMouse(); print('wrong')", ""),
    "animating": ("", "while True: ball.move(1, 0); time.sleep(0.01)", ""),
    "animating with no sleep": ("", "while True: ball.move(0.01, 0)", ""),
    "sleeping": ("", "while True: time.sleep(1)", ""),
    "polling": ("", "while True: win.checkKey(); update(30)", ""),
    "catching": (
        "",
        "try: win.getMouse()\nexcept GraphicsError as error: ball.undraw(); print(error)",
        "getMouse in closed window\n",
    ),
    "catching a poll": (
        "win.checkKey()",
        "try:\n while True: win.checkKey(); time.sleep(0.01)\nexcept Exception: print('saved')",
        "saved\n",
    ),
    "watching": (
        "win.isClosed()",
        "while not win.isClosed(): time.sleep(0.01); win.checkKey(); ball.clone().draw(win)\n"
        "print('bye')",
        "bye\n",
    ),
    "in mainloop": ("", "win.mainloop(); print('bye')", "bye\n"),
    "swallowing everything": ("", "while True:\n try: win.getMouse()\n except: pass", ""),
    "no longer looking": ("win.checkKey()", "while True: ball.move(1, 0); time.sleep(0.01)", ""),
}


def closing_program(name):
    before, during, _ = CLOSINGS[name]
    return f"ball = Circle(Point(9, 9), 5).draw(win)\n{before}\nprint('ready')\n{during}"


@pytest.mark.parametrize("name", CLOSINGS)
def test_closing_under_launch(run, capsys, name):
    threads_before = set(threading.enumerate())
    app = run(closing_program(name))
    script_threads = set(threading.enumerate()) - threads_before
    app.close()
    app.advance(2000)
    for thread in script_threads:
        thread.join(30)
        assert not thread.is_alive()
    assert capsys.readouterr().out == "ready\n" + CLOSINGS[name][2]


@pytest.mark.parametrize("name", CLOSINGS)
def test_closing_a_real_window(desktop, script, name):
    program = desktop.start("-m", "objectdraw", "run", script(closing_program(name)))
    program.expect("ready")
    desktop.window("Test").close()
    assert (program.wait(), program.err) == (0, "")
    assert program.out == "ready\n" + CLOSINGS[name][2]


def test_a_loop_that_polls_a_second_real_window_loses_no_click(desktop, script):
    source = """
        win.close()
        win.close()
        again = GraphWin("Again", 200, 100)
        for count in range(200):
            again.checkMouse()
        print("ready")
        for count in range(20):
            while not again.checkMouse():
                pass
        print("all twenty")
    """
    program = desktop.start("-m", "objectdraw", "run", script(source))
    program.expect("ready")
    window = desktop.window("Again")
    window.move(50, 50, "click", "--repeat", 20, "--delay", 1, 1)
    program.expect("all twenty")
    window.close()
    assert (program.wait(), program.err) == (0, "")


def test_a_program_that_is_reading_input_outlives_its_window(desktop, script):
    program = desktop.start("-m", "objectdraw", "run", script('print(input("Name? ").upper())'))
    program.expect("Name? ")
    desktop.window("Test").close()
    eventually(lambda: not desktop.xdotool("search", "--name", "^Test$"), "the window to go")
    program.send("ada\n")
    assert (program.wait(), program.out) == (0, "Name? ADA\n")


def test_the_latest_click_is_kept_and_follows_set_coords(run, capsys):
    app = run("""
        win.setCoords(0, 0, 199, 99)
        time.sleep(1)
        print(win.checkMouse(), win.checkMouse())
    """)
    app.click(10, 0)
    app.click(20, 99)
    app.advance(1000)
    assert capsys.readouterr().out == "Point(20.0, 0.0) None\n"


def test_keys_have_tks_names(run, capsys):
    app = run("print(repr(win.checkKey()), *[win.getKey() for _ in range(6)])")
    for key in (",", "Shift", "A", " ", "PageUp", "~"):
        app.key(key)
    assert capsys.readouterr().out == "'' comma Shift_L A space Prior asciitilde\n"


def test_a_held_key_does_not_pile_up(run, capsys):
    app = run("time.sleep(1); print([win.checkKey() for _ in range(4)])")
    for _ in range(30):
        app.key_down("Left")
    app.key_up("Left")
    app.advance(1000)
    assert capsys.readouterr().out == "['Left', '', '', '']\n"


def test_a_click_during_an_animation_does_not_answer_the_closing_get_mouse(run):
    app = run("""
        dot = Circle(Point(10, 50), 8).draw(win)
        for _ in range(40):
            dot.move(6, 0)
            time.sleep(0.05)
        win.getMouse()
        win.close()
    """)
    app.advance(500)
    app.click(5, 5)
    app.advance(5000)
    assert not app.finished
    app.click(5, 5)
    assert app.finished


@pytest.mark.parametrize(("then", "key"), [("pass", "b"), ("Point(1, 1).draw(win)", "c")])
def test_a_key_pressed_during_a_sleep_lasts_until_something_is_drawn(run, capsys, then, key):
    app = run(f"time.sleep(1); {then}; print(win.getKey())")
    app.type("ab")
    app.advance(1000)
    app.key("c")
    assert capsys.readouterr().out == f"{key}\n"


def test_a_loop_that_polls_with_no_sleep_misses_nothing(run, capsys):
    app = run("while True: print(win.checkKey(), end='')")
    app.type("abc")
    app.advance(10)
    assert capsys.readouterr().out == "abc"


def test_typing_starts_at_the_front_of_an_entry_and_stays_there(desktop, script):
    source = """
        box = Entry(Point(100, 20), 8)
        box.setText("1.5")
        box.draw(win)
        print("ready")
        while len(box.getText()) < 5:
            update(100)
        print("typed", box.getText())
        box.undraw()
        print("key", win.getKey())
        win.close()
    """
    program = desktop.start("-m", "objectdraw", "run", script(source))
    program.expect("ready")
    window = desktop.window("Test")
    desktop.xdotool("windowfocus", "--sync", window.number)
    window.type("7q")
    program.expect("typed")
    eventually(lambda: window.key("z") or "key" in program.out, "a key to be taken")
    assert (program.wait(), program.out) == (0, "ready\ntyped 7q1.5\nkey z\n")


def test_a_mouse_handler_hears_clicks(run, capsys):
    run("win.setMouseHandler(print)").click(3, 4)
    assert capsys.readouterr().out == "Point(3.0, 4.0)\n"


def test_each_window_has_its_own_clicks(run, capsys):
    app = run("""
        other = GraphWin()
        print(win.getMouse(), other.checkMouse(), other.getMouse())
    """)
    app.click(1, 1)
    app.click(2, 2)
    assert capsys.readouterr().out == "Point(1.0, 1.0) None Point(2.0, 2.0)\n"


def test_update_holds_a_loop_to_its_rate(run):
    app = run("""
        ball = Circle(Point(0, 0), 0).draw(win)
        while True:
            update(50)
            ball.move(1, 0)
            time.sleep(0.005)
    """)
    app.advance(1000)
    assert app.shapes(FramedOval)[0].get_x() == 50


def test_a_loop_with_no_sleep_is_an_animation_and_not_a_jam(run):
    app = run("""
        ball = Circle(Point(0, 0), 0).draw(win)
        while True:
            ball.move(1, 0)
    """)
    before = app.shapes(FramedOval)[0].get_x()
    app.advance(80)
    assert app.shapes(FramedOval)[0].get_x() - before == 500


@pytest.mark.parametrize(
    "nap",
    [
        "pass",
        "time.sleep(0)",
        "time.sleep(0.00005)",
        "time.sleep(0.001)",
        "update(100_000)",
        "update()",
        "win.checkMouse()",
    ],
)
def test_a_tiny_sleep_is_no_quicker_than_none(run, nap):
    app = run(f"""
        dots = [Circle(Point(0, 0), 0).draw(win) for _ in range(50)]
        while True:
            for dot in dots:
                dot.move(1, 0)
            {nap}
    """)
    before = app.shapes(FramedOval)[0].get_x()
    app.advance(800)
    assert 90 <= app.shapes(FramedOval)[0].get_x() - before <= 102


def test_light_work_fits_in_a_tiny_sleep(run):
    app = run("""
        ball = Circle(Point(0, 0), 0).draw(win)
        while True:
            time.sleep(0.001)
            ball.move(1, 0)
    """)
    app.advance(500)
    assert app.shapes(FramedOval)[0].get_x() == 500


def test_the_answer_to_a_click_takes_no_time(run):
    app = run("""
        while not win.checkMouse():
            Point(0, 0).draw(win).undraw()
        for x in range(500):
            Circle(Point(x, 0), 1).draw(win)
    """)
    app.advance(10)
    app.click(1, 1)
    app.advance(9)
    assert len(app.shapes(FramedOval)) == 500


def test_an_animation_that_works_hard_between_its_moves_is_not_a_jam(run):
    source = """
        ball = Circle(Point(0, 0), 0).draw(win)
        while True:
            for _ in range(20_000): pass
            ball.move(1, 0)
    """
    app = run(source, cpu_seconds=0.05)
    before = app.shapes(FramedOval)[0].get_x()
    app.advance(80)
    assert app.shapes(FramedOval)[0].get_x() - before == 40  # Ten thousand steps take 1 ms.


def test_blinking_costs_no_more_in_a_full_window(run, capsys):
    app = run("""
        class Counted(Point):
            comparisons = 0
            def __eq__(self, other):
                Counted.comparisons += 1
                return False
        for x in range(2000):
            Counted(x, 0).draw(win)
        for _ in range(10):
            Text(Point(9, 9), "blink").draw(win).undraw()
        print(len(win.items), Counted.comparisons <= 2000)
    """)
    assert (capsys.readouterr().out, app.errors) == ("2000 True\n", [])


def test_a_loop_that_draws_nothing_is_told_to_sleep(run):
    (error,) = run("while True: pass", strict=False, cpu_seconds=0.01).errors
    assert str(error).endswith("call time.sleep inside it.")
