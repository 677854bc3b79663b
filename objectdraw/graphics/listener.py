"""A GraphWin's place in the running program: its clicks and keys, and what closing it does."""

from __future__ import annotations

import time
from collections.abc import Callable

from objectdraw.display.input import InputRules
from objectdraw.graphics.errors import GraphicsError, WindowClosed, advised
from objectdraw.graphics.keysyms import KEYSYMS
from objectdraw.graphics.pace import SHAPE, count_work, flush_change, paint
from objectdraw.program.frame_canvas import Item, ScriptListener
from objectdraw.runtime.mailbox import Mailbox
from objectdraw.runtime.stopping import raise_stop
from objectdraw.scene.window import Window

# A script that uses a window this often and this long after the user closed it will never stop.
_LATE_USES_ALLOWED, _LATE_SECONDS_ALLOWED = 20, 1


class _TkRules(InputRules):
    """As in the original: only the left button clicks, and keys are heard even in a field."""

    buttons = (1,)
    click_takes_focus = False

    def key_name(self, keysym: str, character: str, *, in_field: bool) -> str:
        return keysym


class GraphListener(ScriptListener):
    """When the user closes the last window, the script is stopped unless it is going to find out.

    It finds out if it has been asking isClosed, checkMouse or checkKey, or is waiting for input.
    """

    def __init__(self, window: Window) -> None:
        self.on_click: Callable[[float, float], None] | None = None
        self._held_keys: set[str] = set()
        self._expects_is_closed = False  # It calls isClosed(), and has not yet been told True.
        self._late_uses = 0
        self._first_late_use = 0.0
        super().__init__(window)
        self.program.windows[window].rules = _TkRules()
        self.program.hints_at_loops = False  # That hint's remedy, pause, is not in graphics.py.
        paint()

    # What the script does

    def wait_for(self, mailbox: Mailbox[Item], call: str) -> Item:
        item = mailbox.get() if self.closed_by_user or not mailbox.closed else None
        if item is None:
            raise self._closed_error(f"{call} in closed window")
        return item

    def look_for(self, mailbox: Mailbox[Item], call: str) -> Item | None:
        self.script_watches = True
        self.require_open(f"{call} in closed window")
        return mailbox.poll()

    def is_closed(self) -> bool:
        closed = super().is_closed()
        self._expects_is_closed = not closed
        return closed

    def require_open(self, message: str = "window is closed") -> None:
        """Raise if the window is closed, but let a `while not isClosed()` loop end its round."""
        if self.clicks.closed:
            if self.closed_by_user and self._expects_is_closed and not self._ignores_closing():
                return
            raise self._closed_error(message)

    def changed(self, *, autoflush: bool, moved: bool = False) -> None:
        """Call this after each change to a shape in this window."""
        if not self.clicks.closed:
            count_work(SHAPE)
            if autoflush:
                flush_change(moved=moved)
        elif self.closed_by_user and self._ignores_closing():
            raise self._closed_error("window is closed")

    # What the user does

    def mouse(self, event: str, x: float, y: float) -> None:
        super().mouse(event, x, y)
        if event == "press" and self.on_click:
            self.on_click(x, y)

    def key(self, event: str, key: str) -> None:
        key = KEYSYMS.get(key, key)
        if event == "release":
            self._held_keys.discard(key)
        # A held key repeats faster than most games ask, and they must not fall behind it.
        elif key not in self._held_keys or key not in self.keys.items:
            self._held_keys.add(key)
            self.keys.put(key)

    def closed(self, by_user: bool) -> None:
        if (script := self.program.script) and script.waiting:
            self.script_watches = True
        super().closed(by_user)

    # Inside

    def _closed_error(self, message: str) -> GraphicsError:
        if not self.closed_by_user:
            return advised(GraphicsError(message), "The program has already called close() on it.")
        if self._ignores_closing() and self._late_uses > 2 * _LATE_USES_ALLOWED:
            raise_stop()  # It catches the error and tries again, for ever.
        return WindowClosed(message)

    def _ignores_closing(self) -> bool:
        """Count a use of the closed window. Has the script gone on too long with none open?"""
        running = self.program.current
        if running is not None and running.windows:
            return False
        now = time.monotonic()
        self._first_late_use = self._first_late_use or now
        self._late_uses += 1
        return (
            self._late_uses > _LATE_USES_ALLOWED
            and now - self._first_late_use > _LATE_SECONDS_ALLOWED
        )
