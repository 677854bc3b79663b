"""A notebook or an IDE's console runs a program again and again in one process."""

import signal

import pytest
from support.desktop import eventually
from support.programs import script, shows

RED = (255, 0, 0)

# A notebook runs each cell in this class. Spyder also forgets every module in the student's folder
# before a run, and a handout's objectdraw is one of those.
CONSOLE = """
    import gc, signal, sys
    from IPython.core.interactiveshell import InteractiveShell
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job starts out deaf.
    shell = InteractiveShell.instance(colors="nocolor")
    for line in sys.stdin:
        if "forgetful" in sys.argv:
            for name in [name for name in sys.modules if name.startswith("objectdraw")]:
                del sys.modules[name]
        result = shell.run_cell(open(line.strip()).read())
        print("ran", line.strip(), repr(result.error_in_exec))
    """
GAME = """
    import gc
    class Painter(ActiveObject):
        def run(self):
            gc.collect()
            time.sleep(0.01)
            self.canvas.set_background(Color.RED)
            while True:
                self.pause(10)
    class Game(WindowController):
        def begin(self):
            self.set_title({!r})
            painter = Painter()
            painter.canvas = self.canvas
            painter.start()
    Game().start_controller()
    """


@pytest.mark.parametrize("kind", ["faithful", "forgetful"])
def test_each_run_works_however_the_last_one_ended(desktop, write, tmp_path, kind):
    console = desktop.start(write(CONSOLE), kind, cwd=tmp_path, IPYTHONDIR=str(tmp_path))
    for title, ending in [("First", "None"), ("Second", "KeyboardInterrupt()"), ("Third", "None")]:
        write(script(GAME.format(title)), title)
        console.send(f"{title}\n")
        window = desktop.window(title)
        eventually(shows(window, (5, 5), RED))
        if ending == "None":
            window.close()
        else:
            console.process.send_signal(signal.SIGINT)
        console.expect(f"ran {title}")
        assert f"ran {title} {ending}\n" in console.out
        eventually(lambda: not desktop.xdotool("search", "--name", "^(First|Second|Third)$"))
    assert console.err == ""
