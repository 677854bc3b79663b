"""How a scene reaches a person: Tk windows. And how their input comes back."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from objectdraw.coaching.packages import OLDEST_TK, missing_tkinter, old_tk, why_tk_failed

if TYPE_CHECKING:
    from objectdraw.display.screen import Screen


class NoScreen(SystemExit):
    """A window cannot be opened. Uncaught, it ends the program with its message alone."""


def open_screen(on_idle: Callable[[], None] | None = None) -> Screen:
    """Connect to the desktop. `on_idle` is called now and then by whoever runs Tk's loop."""
    checks_still_run = "Checks and tests need no window, so they still run."
    try:
        import tkinter
    except ImportError:
        raise NoScreen(f"{missing_tkinter()}\n{checks_still_run}") from None
    if tkinter.TkVersion < OLDEST_TK:
        raise NoScreen(old_tk(tkinter.TkVersion))
    from objectdraw.display.tk_screen import the_screen

    try:
        screen = the_screen()
    except tkinter.TclError as error:
        reason, said = why_tk_failed(str(error)), str(error).partition("\n")[0].strip()
        raise NoScreen(f"{reason}\n{checks_still_run} (Tk said: {said})") from None
    screen.call_when_idle(on_idle)
    return screen
