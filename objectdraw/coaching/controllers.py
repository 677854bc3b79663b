"""Noticing a script that has a controller, but ends without ever starting one."""

from __future__ import annotations

import atexit
import sys
import threading
from types import FrameType

from objectdraw.coaching.blame import has_returned, top_level_frame
from objectdraw.coaching.hints import no_window_hint, print_hint


class _Unstarted:
    """The controller that the main script most likely meant to start."""

    def __init__(self) -> None:
        self._found: tuple[type, FrameType] | None = None
        self._was_made = False
        self._any_started = False

    def note_defined(self, cls: type) -> None:
        if not self._was_made:
            self._note(cls)

    def note_made(self, cls: type) -> None:
        self._was_made = self._note(cls) or self._was_made

    def note_started(self) -> None:
        self._any_started = True
        self._found = None

    def _note(self, cls: type) -> bool:
        script = top_level_frame()
        if self._any_started or script is None or not _is_main_script(script):
            return False
        if self._found is None:
            atexit.register(self._hint_at_exit)
        self._found = cls, script
        return True

    def _hint_at_exit(self) -> None:
        if self._found and "_pytest" not in sys.modules and not sys.flags.interactive:
            cls, script = self._found
            if has_returned(script):
                print_hint(no_window_hint(cls, script.f_code.co_filename))


def _is_main_script(frame: FrameType) -> bool:
    """Is this a file that was run, as opposed to one imported, launched or typed into a shell?"""
    return (
        frame.f_globals.get("__name__") == "__main__"
        and not frame.f_code.co_filename.startswith("<")
        and threading.current_thread() is threading.main_thread()
    )


unstarted = _Unstarted()
