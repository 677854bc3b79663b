"""Working out which loop a thread is stuck in, by looking at it now and then."""

from __future__ import annotations

import ast
import linecache
import os
import sys
from collections import deque

from objectdraw.coaching.blame import Place, is_students, place_of, stack, student_frames

_DEBUGGERS = ("bdb.py", "pdb.py", "pydevd", "debugpy", os.path.join("thonny", ""))
_SAMPLES_KEPT = 12


class StackSamples:
    """The latest few snapshots of a thread's stack, taken while it will not pause."""

    def __init__(self, leave_out: tuple[str, ...] = ()) -> None:
        """Lines in files whose paths start with one of `leave_out` are never blamed."""
        self._leave_out = leave_out
        self._seen: deque[list[Place]] = deque(maxlen=_SAMPLES_KEPT)

    def take(self, thread_id: int) -> None:
        frames = student_frames(sys._current_frames().get(thread_id))
        places = [place_of(frame) for frame in reversed(frames)]
        if places := [place for place in places if not place.path.startswith(self._leave_out)]:
            self._seen.append(places)

    def last_place(self) -> Place | None:
        return self._seen[-1][-1] if self._seen else None

    def loop(self) -> Place | None:
        """The first line of the innermost loop that the thread was in every time.

        A `while` is preferred to a `for` within it, which ends by itself.
        """
        loops_in = {place.path: _loops(place.path) for places in self._seen for place in places}
        around = [
            [
                (Place(place.path, loop.lineno), isinstance(loop, ast.While))
                for place in places
                for loop in loops_in[place.path]
                if loop.lineno <= place.line <= (loop.end_lineno or loop.lineno)
            ]
            for places in self._seen
        ]
        if not around:
            return None
        always = [loop for loop in around[-1] if all(loop in loops for loops in around)]
        suspects = [place for place, is_while in always if is_while]
        suspects = suspects or [place for place, _ in always]
        return suspects[-1] if suspects else None


def _loops(path: str) -> list[ast.While | ast.For]:
    """A file's loops, each before those that it holds."""
    linecache.checkcache(path)
    try:
        tree = ast.parse("".join(linecache.getlines(path)))
    except (SyntaxError, ValueError):  # The file was edited while the program ran.
        return []
    return [node for node in ast.walk(tree) if isinstance(node, (ast.While, ast.For))]


def is_excused(thread_id: int) -> bool:
    """Is this thread held up by something that is no fault of the program's?

    That is a debugger's breakpoint, or the import of a large package.
    """
    frames = stack(sys._current_frames().get(thread_id))
    in_a_package = True
    for frame in frames:
        path = frame.f_code.co_filename
        if is_students(path):
            in_a_package = False
        elif in_a_package and (
            frame.f_code.co_name == "<module>" or any(name in path for name in _DEBUGGERS)
        ):
            return True
    return False
