"""Measurements that need no display. Each is run in a fresh process, and prints its result."""

import json
import sys
import threading
from pathlib import Path
from time import perf_counter

from objectdraw.runtime.cores import staying_on_this_core, wake_politely
from objectdraw.testing import launch

LABS = Path(__file__).parents[2] / "labs"
TURNS = 40_000


def bare_hand_over():
    """Seconds for one thread to open another's lock and wait at its own.

    The threads keep to one core and are woken as the library's are, so only our own work differs.
    """
    gates = [threading.Lock(), threading.Lock()]
    gates[1].acquire()

    def take_turns(mine, other):
        wake_politely()
        for _ in range(TURNS // 2):
            mine.acquire()
            other.release()

    threads = [threading.Thread(target=take_turns, args=pair) for pair in (gates, gates[::-1])]
    with staying_on_this_core():
        start = perf_counter()
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
    return (perf_counter() - start) / TURNS


def move_and_pause():
    """Seconds for a turn. There are two objects, so that every pause is a real hand-over."""
    with launch(Path(__file__).with_name("two_movers.py")) as app:
        start = perf_counter()
        app.advance(10 * TURNS / 2)
        return (perf_counter() - start) / TURNS


def boxball_second():
    """Real seconds for one virtual second with a ball in the air."""
    falls, fall_time = 50, 1400
    with launch(LABS / "boxball" / "solution" / "events.py") as app:
        start = perf_counter()
        for _ in range(falls):
            app.click(200, 60)
            app.advance(fall_time)
        return (perf_counter() - start) / (falls * fall_time / 1000)


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]]()))
