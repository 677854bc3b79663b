"""`launch`, which starts a controller, a function or a script with no display."""

from __future__ import annotations

import contextlib
import functools
import os
import sys
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from objectdraw.coaching.arguments import describe
from objectdraw.program.base import Program
from objectdraw.testing.driver.app import App
from objectdraw.testing.driver.loader import as_main, run_controller, run_script
from objectdraw.testing.driver.mending import mending
from objectdraw.testing.driver.program import VirtualProgram
from objectdraw.testing.driver.session import Session
from objectdraw.testing.driver.stand_ins import standing_in
from objectdraw.window_controller import WindowController


def launch(
    program: Callable[[], object] | str | os.PathLike[str],
    *,
    seed: int = 0,
    input: Iterable[str] | None = None,
    strict: bool = True,
    cpu_seconds: float = 3,
    stand_ins: Mapping[str, str] | None = None,
    mend: Iterable[str] = (),
) -> App:
    """Start a controller class, a function or a script, and return once all of it is waiting.

    `input` is the lines for input() to read. A program that uses `cpu_seconds` of processor time
    without letting time pass is stuck. That, or a crash, raises ProgramError from the action
    that met it; with strict=False the rest of the program goes on, and app.errors has the news.
    `stand_ins` gives, by a module's name, the source to use if that module will not load.
    `mend` gives slips to run past: hints from an earlier launch, or "seconds".
    """
    if Program.current is not None:
        raise RuntimeError(
            "Another program is still running. Use `with launch(...) as app:`, "
            "so that each one ends before the next begins."
        )
    lines = input.splitlines() if isinstance(input, str) else input
    with contextlib.ExitStack() as cleanup:
        main = _entry_point(program, cleanup)
        virtual = VirtualProgram(seed, lines, cpu_seconds)
        cleanup.callback(virtual.end)
        app = App(virtual, strict)
        app._folder = _folder_of(program)
        if stand_ins and app._folder:
            cleanup.enter_context(standing_in(stand_ins, app._folder, virtual))
        cleanup.enter_context(mending(mend, virtual))
        for observer in Session._observers:
            observer(app)
        virtual.script = virtual.start("the program", main)
        app._settle()
        app._cleanup = cleanup.pop_all()
    return app


def _entry_point(program: object, cleanup: contextlib.ExitStack) -> Callable[[], object]:
    if isinstance(program, (str, os.PathLike)):
        script = Path(program).resolve()
        if not script.is_file():
            raise FileNotFoundError(f"launch() cannot find the script {script}.")
        return functools.partial(run_script, cleanup.enter_context(as_main(script)))
    if isinstance(program, type) and issubclass(program, WindowController):
        return functools.partial(run_controller, program)
    if isinstance(program, WindowController):
        return program.start_controller
    if callable(program):
        return program
    raise TypeError(
        "launch() needs a controller class, a function or a script's path, "
        f"but it was given {describe(program)}."
    )


def _folder_of(program: object) -> Path | None:
    if isinstance(program, (str, os.PathLike)):
        return Path(program).resolve().parent
    file = getattr(sys.modules.get(getattr(program, "__module__", "")), "__file__", None)
    return Path(file).parent if file else None
