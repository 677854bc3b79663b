"""A real X server with real clicks, for tests of real windows."""

import contextlib
import ctypes
import ctypes.util
import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import ImageGrab
from support.needs import lacking, require_program
from support.shell import environment

PATIENCE_SECONDS = 60  # Only a failing test waits this long.


def eventually(condition, what="the condition"):
    """Wait until a function returns something true, and return that."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.02)
    return result


def start_xvfb():
    """Returns the server's process and its DISPLAY."""
    require_program("xdotool")
    command = [require_program("Xvfb"), "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    try:
        import tkinter  # noqa: F401
    except ImportError:
        lacking("This test needs tkinter, which this Python lacks.")
    reading, writing = os.pipe()
    server = subprocess.Popen(
        [*command, "-noreset", "-displayfd", str(writing)],
        pass_fds=[writing],
        stderr=subprocess.DEVNULL,
    )
    os.close(writing)
    with open(reading) as pipe:
        return server, f":{pipe.readline().strip()}"


class Desktop:
    def __init__(self, display):
        self.display = display
        self.programs = []

    def start(self, *args, cwd=None, **settings):
        """Run `python ARGS` on this desktop."""
        self.programs.append(Running(args, cwd, environment(DISPLAY=self.display, **settings)))
        return self.programs[-1]

    def xdotool(self, *args):
        command = ["xdotool", *map(str, args)]
        env = environment(DISPLAY=self.display)
        return subprocess.run(command, env=env, capture_output=True, text=True).stdout

    def window(self, title):
        """Wait for the window with exactly this title."""

        def find():
            return self.xdotool("search", "--onlyvisible", "--name", f"^{title}$").split()

        return RealWindow(self, int(eventually(find, f"a window called {title}")[0]))

    def clear(self):
        for program in self.programs:
            program.kill()


class Running:
    """A program in another process. `out` and `err` are what it has printed so far."""

    def __init__(self, args, cwd, env):
        self._folder = tempfile.TemporaryDirectory()
        self._out, self._err = Path(self._folder.name, "out"), Path(self._folder.name, "err")
        with self._out.open("wb") as out, self._err.open("wb") as err:
            command = [sys.executable, "-u", *map(str, args)]
            self.process = subprocess.Popen(
                command,
                cwd=cwd,
                env=env,
                stdin=subprocess.PIPE,
                stdout=out,
                stderr=err,
                start_new_session=True,
            )

    out = property(lambda self: self._out.read_text(encoding="utf-8"))
    err = property(lambda self: self._err.read_text(encoding="utf-8"))

    def expect(self, text):
        """Wait until it has printed this, on either stream."""
        eventually(lambda: text in self.out + self.err or self.process.poll() is not None, text)
        assert text in self.out + self.err, self.out + self.err

    def send(self, text):
        self.process.stdin.write(text.encode())
        self.process.stdin.flush()

    @contextlib.contextmanager
    def held_up(self):
        """Keep it from running, as a busy machine may, so that what is done to it piles up."""
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    def wait(self):
        return self.process.wait(PATIENCE_SECONDS)

    def kill(self):
        with contextlib.suppress(ProcessLookupError):  # An IDE has a second process.
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self.process.stdin.close()
        self._folder.cleanup()


class RealWindow:
    """Points are measured as in app.picture(): from the top left, below any menu bar."""

    def __init__(self, desktop, number):
        self.desktop, self.number = desktop, number

    def area(self):
        """Where the window's contents are on the screen: left, top, right, bottom."""
        env = environment(DISPLAY=self.desktop.display)
        command = [require_program("xwininfo"), "-children", "-id", str(self.number)]
        listing = subprocess.run(command, env=env, capture_output=True, text=True).stdout
        children = [line.split()[-2:] for line in listing.splitlines() if "(has no name)" in line]
        boxes = [
            [int(part) for part in (size.split("+")[0].replace("x", "+") + at).split("+")]
            for size, at in children
            if at.startswith("+")
        ]
        width, height, left, top = max(boxes, key=lambda box: box[3])
        return left, top, left + width, top + height

    def screenshot(self):
        return ImageGrab.grab(self.area(), xdisplay=self.desktop.display).convert("RGB")

    def move(self, x, y, *then):
        left, top, _, _ = self.area()
        self.desktop.xdotool("mousemove", left + round(x), top + round(y), *then)

    def click(self, x, y):
        self.move(x, y, "click", 1)

    def key(self, *keys):
        self.desktop.xdotool("key", *keys)

    def type(self, text):
        self.desktop.xdotool("type", "--", text)

    def close(self):
        """Send what a window manager sends when the close button is clicked."""
        x11 = ctypes.CDLL(ctypes.util.find_library("X11"))
        x11.XOpenDisplay.restype = ctypes.c_void_p
        display = ctypes.c_void_p(x11.XOpenDisplay(self.desktop.display.encode()))
        protocols = x11.XInternAtom(display, b"WM_PROTOCOLS", False)
        delete = x11.XInternAtom(display, b"WM_DELETE_WINDOW", False)
        client_message = 33
        event = (ctypes.c_long * 24)(client_message, 0, 1, 0, self.number, protocols, 32, delete)
        x11.XSendEvent(display, ctypes.c_ulong(self.number), False, ctypes.c_long(0), event)
        x11.XCloseDisplay(display)
