"""Measures rows of docs/performance.md beside their baselines.

python tests/benchmarks/run.py waits              classes, handouts and self-checks
python tests/benchmarks/run.py turn idle          just those
python tests/benchmarks/run.py --trial class300   in miniature, to see that a row works
"""

import argparse
import functools
import json
import statistics
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path[:0] = [str(HERE.parent), str(HERE.parents[1])]

import marking_page  # noqa: E402
import repeats  # noqa: E402
import sides  # noqa: E402
from classes import class30, class300, scale, unchanged  # noqa: E402
from handouts import chess, handout, selfcheck  # noqa: E402
from sides import RELEASE, compared, medians, new_folder, seconds_for  # noqa: E402
from support.desktop import start_xvfb  # noqa: E402
from support.labs import folder_of  # noqa: E402
from support.shell import python  # noqa: E402

from objectdraw.course.authoring.lab import find_lab  # noqa: E402
from objectdraw.course.verify.attempts import read_attempt  # noqa: E402

BARE_WINDOW = """
import os, tkinter
canvas = tkinter.Canvas(tkinter.Tk(), width=400, height=400)
canvas.pack()
canvas.create_oval(10, 10, 30, 30)
canvas.wait_visibility()
canvas.update()
os._exit(0)
"""
OUR_WINDOW = """
import os
from objectdraw import FilledOval, FrameWindowController
from objectdraw.display.tk_screen import TkScreen

def poll_until_shown(screen, poll=TkScreen.poll):
    poll(screen)
    for view in screen.views.values():
        if view.painter.items and view.canvas.winfo_viewable():
            view.canvas.update()
            os._exit(0)

TkScreen.poll = poll_until_shown

class First(FrameWindowController):
    def begin(self):
        FilledOval(10, 10, 20, 20, self.canvas)

First().start_controller()
"""


@functools.cache
def xvfb():
    return start_xvfb()


def output(*args, **options):
    result = python(*args, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def virtual(name, side):
    return lambda: json.loads(output(HERE / "virtual_probes.py", name, **side))


def windowed(*args):
    settings = sides.ours() | {"DISPLAY": xvfb()[1]}
    return lambda: json.loads(output(HERE / "window_probes.py", *args, **settings))


def whole_process(*args, **settings):
    measure = functools.partial(seconds_for, sys.executable, *args, **settings)
    measure()  # The first run fills the caches.
    return measure


def turn():
    ours, bare, released = medians(
        virtual("move_and_pause", sides.ours()),
        virtual("bare_hand_over", sides.ours()),
        virtual("move_and_pause", sides.released()),
    )
    yield f"{ours * 1e6:.1f} µs against {bare * 1e6:.1f} µs: {ours / bare:.2f} times"
    yield f"against {RELEASE}'s {released * 1e6:.1f} µs: {ours / released:.2f} times"


def boxball():
    both = sides.ours(), sides.released()
    ours, released = medians(*(virtual("boxball_second", side) for side in both))
    yield f"{1 / ours:.0f} times faster than real time; {RELEASE}, {1 / released:.0f}"


def grading(files, side):
    work = folder_of(new_folder(), files)
    return whole_process("-m", "objectdraw", "grade", "boxball", work, "--out", ".", **side)


def grade():
    model = find_lab("boxball").model()
    yield compared(*medians(grading(model, sides.ours()), grading(model, sides.released())))


def endless():
    names = ("wrong/box-never-pauses", "wrong/endless-no-line")
    lab = find_lab("boxball")
    work = [lab.model(), *(read_attempt(lab, name).files for name in names)]
    sound, *stuck = medians(*(grading(files, sides.ours()) for files in work))
    for name, seconds in zip(names, stuck, strict=True):
        yield f"{name}: {seconds:.1f} s against {sound:.2f} s: {seconds / sound:.1f} times"


def crowd():
    for count in (500, 1000):
        runs = [windowed("crowd", count)() for _ in range(1 if sides.is_trial else 5)]
        steps, frames, gap = map(statistics.median, zip(*runs, strict=True))
        yield (
            f"{count} objects: {steps:.1%} of steps (worst run {min(runs)[0]:.1%}), "
            f"{frames:.0f} frames/s, longest gap {gap * 1000:.0f} ms"
        )


def move():
    ours, theirs = medians(windowed("our_move"), windowed("graphics_py_move"))
    yield f"{ours * 1e6:.2f} µs against {theirs * 1e6:.0f} µs: {theirs / ours:.0f} times faster"


def frame():
    many, few = medians(windowed("one_change_among", 10_000), windowed("one_change_among", 100))
    yield f"{many * 1e6:.0f} µs against {few * 1e6:.0f} µs: {many / few:.2f} times"


def idle():
    yield f"{medians(windowed('idle_share'))[0]:.2%} of a core"


def start():
    programs, settings = (OUR_WINDOW, BARE_WINDOW), sides.ours() | {"DISPLAY": xvfb()[1]}
    ours, bare = medians(*(whole_process("-c", code, **settings) for code in programs))
    yield f"{ours * 1000:.0f} ms against {bare * 1000:.0f} ms: {ours / bare:.2f} times"


def soak():
    early, late = windowed("soak", 100_000)()
    for name, before, after in zip(
        ("threads", "memory blocks", "Tk items"), early, late, strict=True
    ):
        yield f"{name}: {before} after 10,000 objects, {after} after 100,000"


WAITS = (class300, class30, unchanged, chess, handout, selfcheck)
OTHERS = (turn, boxball, move, frame, start, idle, crowd, soak, grade, endless)
LONG = (marking_page.marking, scale, repeats.repeat, repeats.pythons)
ROWS = {row.__name__: [row] for row in (*WAITS, *OTHERS, *LONG)} | {"waits": WAITS}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("rows", nargs="+", choices=ROWS)
    parser.add_argument("--trial", action="store_true")
    options = parser.parse_args()
    sides.is_trial = options.trial
    try:
        for row in (row for name in options.rows for row in ROWS[name]):
            for line in row():
                print(f"{row.__name__:10}{line}", flush=True)
    finally:
        if xvfb.cache_info().currsize:
            xvfb()[0].terminate()
