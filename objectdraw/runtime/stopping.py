"""Stopping a thread that may not want to stop."""

from __future__ import annotations

import contextlib
import os
import sys
import threading
from collections.abc import Callable
from types import FrameType
from typing import Any, NoReturn

from objectdraw.coaching.blame import is_students, student_frames

_STOPS_OF_A_TIDY_EXIT = 5  # A few `finally` blocks may each pause, and be stopped anew.
_MOST_STOPS_SWALLOWED = 25


class _ThisThread(threading.local):
    stops = 0
    on_giving_up: Callable[[], None] | None = None


this_thread = _ThisThread()


class ProgramStopped(SystemExit):
    """Raised in each of a program's threads when it ends.

    As a SystemExit it passes through `except Exception` and prints nothing. A bare `except:` in
    a loop swallows it every time, so it is then raised inside that `except:` too. A thread that
    survives even this is left blocked for ever.
    """

    def __init__(self) -> None:
        super().__init__(0)
        this_thread.stops += 1
        caller = sys._getframe(1).f_code
        holds_no_lock = caller is raise_stop.__code__ or is_students(caller.co_filename)
        if holds_no_lock and this_thread.stops > _MOST_STOPS_SWALLOWED:
            _give_up()
        if holds_no_lock and this_thread.stops > _STOPS_OF_A_TIDY_EXIT:
            _stop_again_at_the_next_line()


def raise_stop() -> NoReturn:
    """Stop the calling thread, which must hold none of our locks."""
    raise ProgramStopped


def _stop_again_at_the_next_line() -> None:
    """Raise from a trace function at the student's next line: the `except:`, outside its `try`."""

    def trace(frame: FrameType, event: str, detail: object) -> Any:
        if event == "line":
            raise ProgramStopped
        return trace

    for frame in student_frames(sys._getframe()):
        frame.f_trace = trace
    sys.settrace(lambda frame, event, detail: None)


def _give_up() -> None:
    if threading.current_thread() is threading.main_thread():
        for stream in (sys.stdout, sys.stderr):
            with contextlib.suppress(Exception):
                stream.flush()
        os._exit(0)
    if this_thread.on_giving_up:
        this_thread.on_giving_up()
    threading.Event().wait()


class _Echo(BaseException):
    """An interruption that a thread sends to itself, only to catch it."""


def interrupt(thread_id: int) -> None:
    """Raise ProgramStopped in another thread, as soon as it next runs Python code."""
    import ctypes

    send = ctypes.pythonapi.PyThreadState_SetAsyncExc
    send(ctypes.c_ulong(thread_id), ctypes.py_object(ProgramStopped))
    # CPython keeps one "exception pending" flag, and clears it only when a thread receives the
    # exception. A blocked thread never does, and Python 3.11 would then hang under any debugger or
    # coverage tool. So this thread sends itself an exception too, and receives that.
    try:
        send(ctypes.c_ulong(threading.get_ident()), ctypes.py_object(_Echo))
        while True:
            pass
    except _Echo:
        pass
