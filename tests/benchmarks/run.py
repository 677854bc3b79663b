"""Measures each row of docs/performance.md beside its baseline.

python tests/benchmarks/run.py            every row, in about an hour and a half
python tests/benchmarks/run.py turn idle  just those
"""

import compileall
import functools
import json
import statistics
import sys
import tempfile
from pathlib import Path
from time import perf_counter

HERE = Path(__file__).resolve().parent
sys.path[:0] = [str(HERE.parent), str(HERE.parents[1])]

import classes  # noqa: E402
import marking_page  # noqa: E402
import release  # noqa: E402
import repeats  # noqa: E402
from support.desktop import start_xvfb  # noqa: E402
from support.labs import folder_of  # noqa: E402
from support.shell import python  # noqa: E402

from objectdraw.course.authoring.lab import find_lab  # noqa: E402
from objectdraw.course.verify.attempts import read_attempt  # noqa: E402

RUNS = 5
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


def medians(*measures):
    """The median of each measure. They take turns, so that a busy spell falls on all alike."""
    rounds = [[measure() for measure in measures] for _ in range(RUNS)]
    return [statistics.median(results) for results in zip(*rounds, strict=True)]


def output(*args, **options):
    result = python(*args, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def virtual(name, **settings):
    return lambda: json.loads(output(HERE / "virtual_probes.py", name, **settings))


def windowed(*args):
    return lambda: json.loads(output(HERE / "window_probes.py", *args, DISPLAY=xvfb()[1]))


def whole_process(*args, **options):
    def measure():
        start = perf_counter()
        output(*args, **options)
        return perf_counter() - start

    measure()  # The first run fills the system's caches.
    return measure


def turn():
    ours, bare, released = medians(
        virtual("move_and_pause"),
        virtual("bare_hand_over"),
        virtual("move_and_pause", **release.settings()),
    )
    yield f"{ours * 1e6:.1f} µs against {bare * 1e6:.1f} µs: {ours / bare:.2f} times"
    yield f"against {release.COMMIT}'s {released * 1e6:.1f} µs: {ours / released:.2f} times"


def boxball():
    ours, released = medians(
        virtual("boxball_second"), virtual("boxball_second", **release.settings())
    )
    yield f"{1 / ours:.0f} times faster than real time; {release.COMMIT}, {1 / released:.0f}"


def grading(files, folder, **settings):
    work = folder_of(Path(tempfile.mkdtemp(dir=folder)), files)
    command = ("-m", "objectdraw", "grade", "boxball", work, "--out", ".")
    return whole_process(*command, cwd=folder, **settings)


def grade():
    model = find_lab("boxball").model()
    with tempfile.TemporaryDirectory() as folder:
        folder_of(Path(folder, "empty"), {"test_empty.py": "def test_nothing(): pass"})
        ours, bare, released = medians(
            grading(model, folder),
            whole_process("-m", "pytest", "empty", cwd=folder, PYTEST_DISABLE_PLUGIN_AUTOLOAD="1"),
            grading(model, folder, **release.settings()),
        )
    yield f"{ours:.2f} s against {bare:.2f} s: {ours / bare:.1f} times"
    yield f"against {release.COMMIT}'s {released:.2f} s: {ours / released:.2f} times"


def endless():
    names = ("wrong/box-never-pauses", "wrong/endless-no-line")
    lab = find_lab("boxball")
    with tempfile.TemporaryDirectory() as folder:
        work = [lab.model(), *(read_attempt(lab, name).files for name in names)]
        sound, *stuck = medians(*(grading(files, folder) for files in work))
    for name, seconds in zip(names, stuck, strict=True):
        yield f"{name}: {seconds:.1f} s against {sound:.2f} s: {seconds / sound:.1f} times"


def crowd():
    for count in (500, 1000):
        runs = [windowed("crowd", count)() for _ in range(RUNS)]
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
    programs = (OUR_WINDOW, BARE_WINDOW)
    ours, bare = medians(*(whole_process("-c", code, DISPLAY=xvfb()[1]) for code in programs))
    yield f"{ours * 1000:.0f} ms against {bare * 1000:.0f} ms: {ours / bare:.2f} times"


def perft():
    ours, theirs = medians(virtual("our_perft"), virtual("python_chess_perft"))
    yield f"{ours:.2f} s against {theirs:.3f} s: {ours / theirs:.1f} times"


def soak():
    early, late = windowed("soak", 100_000)()
    for name, before, after in zip(
        ("threads", "memory blocks", "Tk items"), early, late, strict=True
    ):
        yield f"{name}: {before} after 10,000 objects, {after} after 100,000"


QUICK = (turn, boxball, grade, endless, crowd, move, frame, idle, start, perft, soak)
LONG = (classes.speed, classes.formats, classes.disturbed, classes.scale, repeats.repeat)
ROWS = {row.__name__: row for row in (*QUICK, marking_page.marking, *LONG, repeats.pythons)}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(ROWS):
        sys.exit(f"There is no row {min(unknown)}. The rows are: {', '.join(ROWS)}.")
    for folder in ("objectdraw", "labs"):  # As installing it would.
        compileall.compile_dir(HERE.parents[1] / folder, quiet=2)
    try:
        for name in sys.argv[1:] or ROWS:
            for line in ROWS[name]():
                print(f"{name:10}{line}", flush=True)
    finally:
        if xvfb.cache_info().currsize:
            xvfb()[0].terminate()
