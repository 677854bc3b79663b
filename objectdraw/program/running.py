"""Finding the running program, and starting one when a script first needs it."""

from __future__ import annotations

import os
import sys
import threading

from objectdraw.program.base import Program
from objectdraw.program.desktop import DesktopProgram
from objectdraw.runtime.stopping import raise_stop
from objectdraw.runtime.task import current

# The class to start. objectdraw/__init__.py puts a subclass here, which the core cannot import.
program_class: type[DesktopProgram] = DesktopProgram


def running_program() -> Program:
    """The program that is running. If there is none, one starts on the desktop."""
    if Program.current is not None:
        return Program.current
    if "_pytest" in sys.modules and {"PYTEST_VERSION", "PYTEST_CURRENT_TEST"} & set(os.environ):
        raise RuntimeError(
            "Under pytest a program or an active object must be started inside launch:\n"
            "    with objectdraw.testing.launch(MyController) as app: ...\n"
            'If a file starts itself when imported, put that line under if __name__ == "__main__":'
        )
    if threading.current_thread() is not threading.main_thread():
        if current.task:  # A thread left over from a program that has ended.
            raise_stop()
        raise RuntimeError("A program's first window must be opened by its main thread.")
    return program_class()
