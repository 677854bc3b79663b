"""The program that a script gets: the core's, joined to sound, the crash banner and debuggers."""

from __future__ import annotations

import contextlib
import functools
import sys
import threading
from typing import Any

from objectdraw.audio.speaker import Speaker
from objectdraw.coaching.blame import places_of
from objectdraw.debugging.banner import Banners
from objectdraw.debugging.debuggers import find_debugger, is_request_to_quit
from objectdraw.debugging.stops import is_in_debugger
from objectdraw.program.base import Work
from objectdraw.program.desktop import DesktopProgram
from objectdraw.runtime import console
from objectdraw.runtime.task import Task, current


class FullProgram(DesktopProgram):
    def __init__(self) -> None:
        self._banners = Banners()
        self._shells_error = getattr(sys, "last_value", None)
        super().__init__()
        self._speaker = Speaker(lambda message: self.hint(message, "no-sound"))
        self.cleanup.callback(self._speaker.fall_silent)
        self._debugger = find_debugger()
        if self._debugger:
            self._debugger.before_script_line = self.paint_now
            self._debugger.after_script = self.wait_until_over  # Or the debugger would leave.

    def sound(self, path: str, command: str, volume: float) -> None:
        self._speaker.obey(path, command, volume)

    # Crashes

    def report(self, who: str, error: BaseException) -> None:
        if is_request_to_quit(error):
            self.quit(who, SystemExit())
        else:
            super().report(who, error)
            self._banners.show(list(self.windows), who, error)

    def check_on_tasks(self) -> None:
        super().check_on_tasks()
        # An IDE or a notebook catches the script's own error, and leaves its window open.
        error = getattr(sys, "last_value", None)
        if error is not self._shells_error and isinstance(error, Exception):
            self._shells_error = error
            if any(not place.path.startswith("<") for place in places_of(error)):
                self._banners.show(list(self.windows), "the script", error)

    # Debuggers

    def start(self, who: str, work: Work) -> Task:
        return super().start(who, functools.partial(self._follow, work))

    def post(self, who: str, handler: Work) -> None:
        super().post(who, functools.partial(self._follow, handler))

    def is_at_breakpoint(self) -> bool:
        tasks = [self.scheduler.running, *self.scheduler.long_running]
        return is_in_debugger(task.thread_id for task in tasks if task)

    def read_line(self, prompt: str) -> str:
        if not is_in_debugger([threading.get_ident()]):
            return super().read_line(prompt)
        # This is pdb's prompt. The task keeps its turn, so that the others wait.
        self._debugger = find_debugger() or self._debugger  # breakpoint() starts a new one.
        if current.task is self.script:
            self.paint_now()
        elif console.is_real_console():
            return console.read_line(prompt)
        return self.real_input(prompt)

    def _follow(self, work: Work) -> None:
        if self._debugger:
            self._debugger.follow_this_thread()
        work()

    # Notebooks

    def expect_to_outlive_script(self) -> None:
        """Have IPython run Tk's loop between cells, as IDLE and the >>> prompt do unasked."""
        super().expect_to_outlive_script()
        shell = _ipython()
        if shell and current.task is self.script and not getattr(shell, "active_eventloop", None):
            with contextlib.suppress(NotImplementedError):  # Only some of its shells can.
                shell.enable_gui("tk")

    def obey_ctrl_c(self) -> None:
        if _ipython():  # It takes SystemExit for a wish to leave, and answers with a warning.
            self.end()
        else:
            super().obey_ctrl_c()


def _ipython() -> Any:
    """The shell of a notebook or of an IDE's console, if the program is running in one."""
    return "IPython" in sys.modules and sys.modules["IPython"].get_ipython()
