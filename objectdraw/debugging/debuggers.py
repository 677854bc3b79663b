"""Letting pdb, IDLE and Thonny stop in handlers and in run().

Each of them traces only the thread that it was started on, so we lend its trace function to the
program's other threads. PyCharm and VS Code follow threads by themselves, and are left alone.
"""

from __future__ import annotations

import os
import sys
import threading
from collections.abc import Callable
from types import FrameType
from typing import Any

from objectdraw.coaching.blame import has_returned, is_students, stack

Trace = Callable[[FrameType, Any, Any], object]

_KEPT_AS = "objectdraw_adapter"  # An attribute of the real debugger, so that each has one of ours.


class Debugger:
    """Passes events from any thread to a real debugger, one at a time, and only the student's."""

    def __init__(self, real: Any, trace: Trace) -> None:
        self.real = real
        self.before_script_line: Callable[[], None] = lambda: None
        self.after_script: Callable[[], None] = lambda: None
        self._real_trace = trace
        self._lock = threading.RLock()
        self._script: FrameType | None = None
        self._is_over = False

    def follow_this_thread(self) -> None:
        sys.settrace(self._trace)

    def follow_script(self) -> None:
        """Take over the main thread, including the calls that it is partway through."""
        self._is_over = False
        for frame in stack(sys._getframe()):
            path = frame.f_code.co_filename
            if is_students(path) and not path.startswith("<"):
                if frame.f_code.co_name == "<module>" and frame.f_globals["__name__"] == "__main__":
                    frame.f_trace = self._trace
                    self._script = frame
                    break
                frame.f_trace = frame.f_trace and self._trace
        if sys.gettrace():  # From Python 3.14, pdb hears of this thread through sys.monitoring.
            self.follow_this_thread()

    def is_wanted(self, frame: FrameType) -> bool:
        path = frame.f_code.co_filename
        return is_students(path) and path != "<string>"  # Such as a named tuple's __new__.

    def pass_on(self, frame: FrameType, event: str, detail: Any) -> object:
        return self._real_trace(frame, event, detail)

    def _trace(self, frame: FrameType, event: str, detail: Any) -> Any:
        if self._is_over or not self.is_wanted(frame):
            return None
        if event == "line" and threading.current_thread() is threading.main_thread():
            self.before_script_line()
        is_the_end = event == "return" and frame is self._script
        if is_the_end and has_returned(frame):
            self.after_script()
        with self._lock:
            self._is_over = is_the_end
            return self._trace if self.pass_on(frame, event, detail) else None


class _Bdb(Debugger):
    """pdb, IDLE, and any other debugger that extends bdb.Bdb."""

    def __init__(self, real: Any) -> None:
        super().__init__(real, real.trace_dispatch)
        # breakpoint() traces our frames too, and a step out of a handler would land in them.
        stop_here = real.stop_here
        real.stop_here = lambda frame: self.is_wanted(frame) and stop_here(frame)

    def pass_on(self, frame: FrameType, event: str, detail: Any) -> object:
        if self.real.quitting and event == "exception" and frame is self._script:
            raise sys.modules["bdb"].BdbQuit  # It was told to quit while on another thread.
        return super().pass_on(frame, event, detail)


class _Thonny(Debugger):
    """Both of Thonny's debuggers. It has no public interface, so this uses its private names."""

    def __init__(self, real: Any, trace: Trace) -> None:
        super().__init__(real, trace)
        self._parts = parts = vars(real)
        self._markers = parts.get("marker_function_names", ())
        self._calls = threading.local()
        self._calls.stack = parts.get("_custom_stack", [])
        self._script_call = self._calls.stack[:1]
        library = os.path.dirname(os.path.dirname(__file__)) + os.sep
        name = "_is_interesting_module_file"
        is_interesting = getattr(real, name, None)
        parts[name] = lambda path: (
            (is_students(path) or not path.startswith(library))
            and is_interesting
            and is_interesting(path)
        )

    def is_wanted(self, frame: FrameType) -> bool:
        # The "nicer" debugger hears of each expression through a call of a marker function.
        is_marker = frame.f_code.co_name in self._markers
        return super().is_wanted(frame.f_back if is_marker and frame.f_back else frame)

    def pass_on(self, frame: FrameType, event: str, detail: Any) -> object:
        # It also keeps its own copy of the call stack, of which each thread needs one.
        if not hasattr(self._calls, "stack"):
            self._calls.stack = self._script_call[:]
        self._parts["_custom_stack"] = self._calls.stack
        return super().pass_on(frame, event, detail)


def find_debugger() -> Debugger | None:
    """The debugger that is tracing the caller. A coverage tool or a profiler is not one."""
    for trace in (sys.gettrace(), *(frame.f_trace for frame in stack(sys._getframe()))):
        owner = getattr(trace, "__self__", None)
        if trace and (debugger := _adapter_for(owner, trace)):
            if threading.current_thread() is threading.main_thread():
                debugger.follow_script()
            return debugger
    return None


def is_request_to_quit(error: BaseException) -> bool:
    return "bdb" in sys.modules and isinstance(error, sys.modules["bdb"].BdbQuit)


def _adapter_for(owner: object, trace: Trace) -> Debugger | None:
    if isinstance(owner, Debugger):
        return owner
    is_bdb = "bdb" in sys.modules and isinstance(owner, sys.modules["bdb"].Bdb)
    if not is_bdb and not type(owner).__module__.startswith("thonny."):
        return None
    if _KEPT_AS not in vars(owner):
        vars(owner)[_KEPT_AS] = _Bdb(owner) if is_bdb else _Thonny(owner, trace)
    adapter: Debugger = vars(owner)[_KEPT_AS]
    return adapter
