"""Makes random calls, with clicks and keys between and during them, and prints what each gives.

SEEDS in the environment is the range of seeds, such as "0 6". It works the mouse and keyboard
itself, at known points between its calls, so nothing depends on timing.
"""

import contextlib
import os
import random
import subprocess
import threading
import time

import graphics
from graphics import Circle, Entry, GraphWin, Line, Oval, Point, Polygon, Rectangle, Text

CALLS_PER_SEED = 40
KEYS = ["a", "q", "7", "comma", "space", "Left", "Right", "BackSpace", "Return", "Home"]


class Person:
    """Sends real events to the X server."""

    def meet(self, win, title):
        win.update()
        self.xdotool("search", "--sync", "--onlyvisible", "--name", title, "windowfocus", "--sync")
        win.update()

    def click(self, x, y):
        self.xdotool("mousemove", x, y, "click", "--delay", 0, 1)  # The window is at the corner.

    def key(self, key):
        self.xdotool("key", "--delay", 0, key)

    def xdotool(self, *args):
        subprocess.run(["xdotool", *map(str, args)], check=True)

    @contextlib.contextmanager
    def answering(self, win, answer):
        """Answer a call if it waits, which it does not if it is content with something old."""
        if hasattr(graphics, "pace"):
            done = threading.Event()

            def watch():
                while not done.wait(0.002):
                    if win._graph_listener.is_awaited():
                        answer()
                        return

            watcher = threading.Thread(target=watch)
            watcher.start()
            yield
            done.set()
            watcher.join()
        else:  # The original sleeps once in any case, and a second time only if it has nothing.
            naps, real_sleep = iter([None, answer]), time.sleep
            time.sleep = lambda seconds: (next(naps, None) or (lambda: real_sleep(0.001)))()
            yield
            time.sleep = real_sleep


class Trial:
    def __init__(self, seed, person):
        self.chance, self.person = random.Random(seed), person
        self.win = GraphWin(f"Trial {seed}.", 300, 200, autoflush=self.chance.random() < 0.7)
        person.meet(self.win, f"Trial {seed}.")
        self.shapes = [self.shape().draw(self.win), self.shape()]
        self.entry = Entry(Point(150, 20), 10)
        self.entry.setText(self.chance.choice(["", "1.5", "name"]))
        if self.chance.random() < 0.5:
            self.entry.draw(self.win)
            self.win.update()

    def point(self):
        return Point(self.chance.randrange(300), self.chance.randrange(200))

    def shape(self):
        kind = self.chance.choice([Rectangle, Oval, Line, Polygon, Circle, Text, Point])
        if kind is Point:
            return self.point()
        return kind(self.point(), 9 if kind in (Circle, Text) else self.point())

    # Each method named do_... is one thing that may happen next.

    def do_click(self):
        self.person.click(self.chance.randrange(300), self.chance.randrange(60, 200))

    def do_key(self):
        self.person.key(self.chance.choice(KEYS))

    def do_sleep(self):
        time.sleep(0.02)

    def do_get_mouse(self):
        x = self.chance.randrange(300)
        with self.person.answering(self.win, lambda: self.person.click(x, 55)):
            return self.win.getMouse()

    def do_get_key(self):
        with self.person.answering(self.win, lambda: self.person.key("F5")):
            return self.win.getKey()

    def do_check_mouse(self):
        return self.win.checkMouse()

    def do_check_key(self):
        return self.win.checkKey()

    def do_window_call(self):
        win = self.win
        calls = [graphics.update, win.update, win.flush, win.update_idletasks, win.isOpen]
        calls += [lambda: win.plot(5, 5), lambda: win.setBackground("white")]
        calls += [lambda: self.entry.setFill("white"), lambda: win.toWorld(10, 10)]
        if not self.entry.canvas:  # It would land anywhere, and take the clicks.
            calls.append(lambda: win.setCoords(0, 0, self.chance.randrange(1, 400), 100))
        return self.chance.choice(calls)()

    def do_shape_call(self):
        shape = self.chance.choice(self.shapes)
        call, *args = self.chance.choice(
            [
                ("draw", self.win),
                ("undraw",),
                ("move", self.chance.randrange(-9, 9), 0.5),
                ("setFill", "red"),
                ("setWidth", 3),
                ("clone",),
            ]
        )
        if (result := getattr(shape, call)(*args)) and call == "clone":
            self.shapes.append(result)
        return call, shape, self.win.items

    def do_entry(self):
        self.win.update()  # The original's box shows what was typed only now.
        typed = self.entry.getText()
        if self.chance.random() < 0.5:
            self.entry.setText(self.chance.choice(["", "xy", "longer"]))
        return typed


def play(seeds, person):
    names = [name for name in vars(Trial) if name.startswith("do_")]
    names += ["do_key", "do_key", "do_click", "do_get_key"]
    for seed in seeds:
        trial = Trial(seed, person)
        for name in trial.chance.choices(names, k=CALLS_PER_SEED):
            try:
                result = getattr(trial, name)()
            except graphics.GraphicsError as error:
                result = f"GraphicsError: {error}"
            print(seed, name, repr(result))
        trial.win.close()


if __name__ == "__main__":
    play(range(*map(int, os.environ["SEEDS"].split())), Person())
    print("done")
