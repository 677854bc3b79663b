"""Measurements in a real window. Each is run in a fresh process, and prints its result."""

import gc
import json
import sys
import threading
from itertools import pairwise
from time import perf_counter, process_time

from objectdraw import ActiveObject, FilledOval, FilledRect, FrameCanvas, pause
from objectdraw.display.tk_screen import the_screen


def _view():
    (view,) = the_screen().views.values()
    return view


class Walker(ActiveObject):
    def __init__(self, number, steps, canvas):
        self.number, self.steps = number, steps
        self.oval = FilledOval(number % 40 * 10, number // 40 * 15, 8, 8, canvas)
        self.start()

    def run(self):
        while True:
            for dx in [1] * 50 + [-1] * 50:
                self.oval.move(dx, 0)
                self.steps[self.number] += 1
                self.pause(10)


def crowd(count):
    """The share of nominal steps taken, frames a second, and the longest wait for a frame."""
    canvas = FrameCanvas(460, 400)
    taken = [0] * count
    for number in range(count):
        Walker(number, taken, canvas)
    pause(1000)
    view, frames = _view(), []
    refresh = view.refresh
    view.refresh = lambda *args: (frames.append(perf_counter()), refresh(*args))[1]
    steps, start = sum(taken), perf_counter()
    pause(3000)
    seconds, steps = perf_counter() - start, sum(taken) - steps
    canvas.close()
    gaps = [later - earlier for earlier, later in pairwise(frames)]
    return steps / (count * seconds * 100), len(frames) / seconds, max(gaps)


def _time_moves(shape, count):
    start = perf_counter()
    for step in range(count):
        shape.move(step % 2 * 2 - 1, 0)
    return (perf_counter() - start) / count


def our_move():
    canvas = FrameCanvas()
    oval = FilledOval(100, 100, 20, 20, canvas)
    pause(200)
    seconds = _time_moves(oval, 200_000)
    canvas.close()
    return seconds


def graphics_py_move():
    from graphics import Circle, GraphWin, Point

    circle = Circle(Point(110, 110), 10).draw(GraphWin("graphics", 400, 400))
    return _time_moves(circle, 3000)


def one_change_among(count):
    """Seconds of our own work for a frame, up to the point where Tk starts to draw."""
    canvas = FrameCanvas()
    shapes = [FilledRect(n % 100 * 4, n // 100 * 4, 3, 3, canvas) for n in range(count)]
    pause(200)
    frames = canvas._listener.program.frames
    start = perf_counter()
    for frame in range(2000):
        shapes[count // 2].move(frame % 2 * 2 - 1, 0)
        frames.paint()
    seconds = (perf_counter() - start) / 2000
    canvas.close()
    return seconds


def idle_share():
    """The share of one core that a still window uses."""
    canvas = FrameCanvas()
    FilledOval(100, 100, 20, 20, canvas)
    pause(500)
    cpu, start = process_time(), perf_counter()
    pause(3000)
    share = (process_time() - cpu) / (perf_counter() - start)
    canvas.close()
    return share


class Spark(ActiveObject):
    def __init__(self, canvas):
        self.oval = FilledOval(100, 100, 5, 5, canvas)
        self.start()

    def run(self):
        self.pause(20)
        self.oval.remove_from_canvas()


def soak(count):
    """Threads, Python's memory blocks and Tk items: after a tenth of the sparks, and after all."""
    # This loads when a turn first runs long, which a busy machine could put between the readings.
    import objectdraw.coaching.loops  # noqa: F401

    canvas = FrameCanvas()

    def after(sparks):
        for _ in range(sparks // 100):
            batch = [Spark(canvas) for _ in range(100)]
            while any(spark.is_alive() for spark in batch):
                pause(5)
        batch.clear()
        canvas._listener.program.scheduler.join()
        canvas._listener.program.frames.refresh()
        gc.collect()
        (view,) = the_screen().views.values()
        return threading.active_count(), sys.getallocatedblocks(), len(view.canvas.find_all())

    sizes = after(count // 10), after(count - count // 10)
    canvas.close()
    return sizes


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*map(int, sys.argv[2:]))))
