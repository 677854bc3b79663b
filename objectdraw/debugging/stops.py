"""Telling whether a debugger has stopped a thread, by looking at that thread's stack."""

from __future__ import annotations

import sys
from collections.abc import Iterable

from objectdraw.coaching.blame import stack

_THONNY = "thonny.plugins.cpython_backend.cp_tracers"
# For each debugger's module, the functions through which it takes over a thread.
_ENTRANCES = {
    "bdb": ("trace_dispatch",),  # pdb and IDLE.
    "pdb": ("<module>", "set_trace", "interaction"),  # breakpoint() begins with a slow import.
    _THONNY: ("_trace", "_breakpointhook"),
    "pydevd": ("do_wait_suspend",),  # PyCharm and VS Code.
}


def is_in_debugger(thread_ids: Iterable[int]) -> bool:
    """Is a debugger at work on any of these threads, or waiting there for a person?"""
    if not any(name in sys.modules for name in _ENTRANCES):
        return False
    innermost = sys._current_frames()
    return any(
        frame.f_code.co_name in _ENTRANCES.get(frame.f_globals.get("__name__", ""), ())
        for thread_id in thread_ids
        for frame in stack(innermost.get(thread_id))
    )
