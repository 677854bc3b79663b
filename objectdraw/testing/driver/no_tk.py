"""A launched program that reaches for Tk itself is told why it cannot, with a display or without.

A real window would be out of the test's sight, and would wait for a person who is not there.
"""

from __future__ import annotations

import contextlib
import importlib
import linecache
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from objectdraw.coaching.blame import stack
from objectdraw.runtime.task import current

_DIALOGS = ("tkinter.commondialog", "tkinter.simpledialog")
_USES_TK = 5  # Where _tkinter.create is told whether to start Tk, or only Tcl.


@contextlib.contextmanager
def refusing_tk() -> Iterator[None]:
    with contextlib.ExitStack() as cleanup:
        guard = _Guard(cleanup)
        if "tkinter" in sys.modules:
            guard.install()
        else:  # Tk is slow to load and may be missing, so wait until the program imports it.
            sys.meta_path.insert(0, guard)
            cleanup.callback(sys.meta_path.remove, guard)
        yield


class _Guard:
    def __init__(self, cleanup: contextlib.ExitStack) -> None:
        self._cleanup = cleanup

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        if name == "tkinter":
            self.install()

    def install(self) -> None:
        try:
            tk: Any = importlib.import_module("_tkinter")
        except ImportError as error:
            if current.task is None:
                return
            raise ModuleNotFoundError(_reason(), name="tkinter") from error
        real_create = tk.create

        def create(*args: object) -> object:
            if current.task is not None and args[_USES_TK]:
                # A dialog turns this off while it starts Tk, and after an error leaves it off.
                vars(sys.modules["tkinter"])["_support_default_root"] = True
                raise tk.TclError(_reason())  # As with no display, which some programs allow for.
            return real_create(*args)

        tk.create = create
        self._cleanup.callback(setattr, tk, "create", real_create)


def _reason() -> str:
    from objectdraw.coaching.graphics_copy import is_copy, renamed_copy_advice  # Slow to import.

    for frame in stack(sys._getframe()):
        module, path = frame.f_globals.get("__name__"), frame.f_code.co_filename
        if module in _DIALOGS:
            return (
                "A tkinter dialog cannot be used in a check, since nobody is there to answer it.\n"
                "Ask with input(), or with a box to type in, in the program's own window."
            )
        if is_copy("".join(linecache.getlines(path))):
            return (
                f"{Path(path).name} holds a copy of graphics.py, which needs a real window, and a "
                f"check has none.\n{renamed_copy_advice(path, str(module))}"
            )
    return (
        "This program uses raw Tk (tkinter), whose windows and dialogs cannot be used in a check: "
        "there is no display, and nobody to answer.\n"
        "Keep to objectdraw or graphics.py, or run the program with plain Python."
    )
