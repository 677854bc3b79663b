"""The process's one connection to Tk, and the windows that are open on it."""

from __future__ import annotations

import functools
import tkinter
from _tkinter import DONT_WAIT
from collections.abc import Callable

from objectdraw.display.input import Input
from objectdraw.display.screen import HoldStill
from objectdraw.display.tk_window import TkWindow
from objectdraw.scene.window import Window

# Between calls of on_idle. They matter only once somebody else, such as IDLE, runs Tk's loop.
_MILLISECONDS_IN_THEIR_LOOP, _MILLISECONDS_IN_OURS = 40, 250
_MORE_WINDOWS_THAN_THERE_ARE = 1_000_000


class TkScreen:
    """The Screen of a real desktop."""

    def __init__(self) -> None:
        self.root = tkinter.Tk(className="objectdraw")
        self.root.withdraw()
        self.root.report_callback_exception = self._keep_error
        # macOS calls this for Command-Q, and for Quit in the application's menu or the Dock.
        self.root.createcommand("::tk::mac::Quit", self._close_all)
        self.views: dict[Window, TkWindow] = {}
        self._idle_timer: str | None = None
        self._is_our_loop = False
        self._error: BaseException | None = None

    def open(self, window: Window, window_input: Input) -> None:
        self.views[window] = TkWindow(self.root, window, window_input)

    def paint(self, hold_still: HoldStill) -> None:
        for view in self.views.values():
            view.refresh(hold_still)

    def close(self, window: Window) -> None:
        self.views.pop(window).destroy()
        self.root.update_idletasks()

    def poll(self) -> None:
        self._is_our_loop = True
        try:
            if self.root.tk.dooneevent(DONT_WAIT):  # Far cheaper than an update with nothing to do.
                self.root.update()
        finally:
            self._is_our_loop = False
        # A Ctrl-C that lands just as a callback starts is kept by tkinter for mainloop to raise.
        # Given more windows than there are, mainloop does only that, and returns at once.
        self.root.mainloop(_MORE_WINDOWS_THAN_THERE_ARE)
        error, self._error = self._error, None
        if error is not None:
            raise error

    def call_when_idle(self, on_idle: Callable[[], None] | None) -> None:
        if self._idle_timer is not None:
            self.root.after_cancel(self._idle_timer)
        delay = _MILLISECONDS_IN_OURS if self._is_our_loop else _MILLISECONDS_IN_THEIR_LOOP
        self._idle_timer = on_idle and self.root.after(delay, self._idle, on_idle)

    def _close_all(self) -> None:
        for view in list(self.views.values()):
            view.ask_to_close()

    def _idle(self, on_idle: Callable[[], None]) -> None:
        self._idle_timer = None
        self.call_when_idle(on_idle)
        on_idle()

    def _keep_error(self, kind: type[BaseException], error: BaseException, trace: object) -> None:
        self._error = error  # Tk would print it and carry on, even if it is Ctrl-C.


@functools.cache
def the_screen() -> TkScreen:
    # It is never thrown away: Python aborts if another thread happens to collect a discarded Tk.
    return TkScreen()
