"""A GraphWin's place in the running program: its clicks and keys, and what closing it does."""

from __future__ import annotations

import time
from collections.abc import Callable

from objectdraw.display.input import InputRules
from objectdraw.graphics import updates
from objectdraw.graphics.errors import GraphicsError, WindowClosed, advised
from objectdraw.graphics.keysyms import KEYSYMS
from objectdraw.graphics.pace import SHAPE, count_work, flush_change, paint, start_afresh
from objectdraw.program.frame_canvas import Item, ScriptListener
from objectdraw.runtime.mailbox import Mailbox
from objectdraw.runtime.scheduler import FREE_POLLS
from objectdraw.runtime.stopping import raise_stop
from objectdraw.scene.location import Location
from objectdraw.scene.window import Window

# A script that uses a window this often and this long after the user closed it will never stop.
_LATE_USES_ALLOWED, _LATE_SECONDS_ALLOWED = 20, 1
_POLLS_IN_A_ROUND = 10  # A loop may ask about the mouse, the keys, the clock and more.


class _TkRules(InputRules):
    """As in the original: only the left button clicks, and keys are heard even in a field."""

    buttons = (1,)
    click_takes_focus = False

    def key_name(self, keysym: str, character: str, *, in_field: bool) -> str:
        return keysym


class GraphListener(ScriptListener):
    """Keeps the latest click and the latest key, and drops them when the original does.

    When the user closes the last window, the script is stopped unless it is going to find out.
    It finds out if it has been asking isClosed, checkMouse or checkKey, or is waiting for input.
    """

    def __init__(self, window: Window) -> None:
        self.on_click: Callable[[float, float], None] | None = None
        self._updates_at_key = 0
        self._looked_at: dict[object, int] = {}  # The script's count of polls, at its last look.
        self._expects_is_closed = False  # It calls isClosed(), and has not yet been told True.
        self._late_uses = 0
        self._first_late_use = 0.0
        super().__init__(window)
        self.program.windows[window].rules = _TkRules()
        self.program.hints_at_loops = False  # That hint's remedy, pause, is not in graphics.py.
        paint()

    # What the script does

    def wait_for(self, mailbox: Mailbox[Item], call: str) -> Item:
        watched, self.script_watches = self.script_watches, True  # The window may close meanwhile.
        paint()  # This also takes in what Tk has been holding, so that it counts as old.
        self.script_watches = watched
        if mailbox is not self.keys or self._updates_at_key != updates.count:
            mailbox.items.clear()
        item = None if mailbox.closed else mailbox.get()
        updates.note()
        if item is None:
            raise self._closed_error(f"{call} in closed window")
        start_afresh()
        return item

    def look_for(self, mailbox: Mailbox[Item], call: str) -> Item | None:
        self.script_watches = True
        self.require_open(f"{call} in closed window")
        self._looked_at[mailbox] = self._polls()
        paint()  # This also takes in a click or key that came since the last frame.
        item = mailbox.poll()
        updates.note()
        if item is not None:
            start_afresh()
        return item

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
                updates.note()
        elif self.closed_by_user and self._ignores_closing():
            raise self._closed_error("window is closed")

    # What the user does

    def mouse(self, event: str, x: float, y: float) -> None:
        if event == "press":
            self._keep_latest(self.clicks, Location(x, y))
            if self.on_click:
                self.on_click(x, y)

    def key(self, event: str, key: str) -> None:
        if event == "press":
            self._updates_at_key = updates.count
            self._keep_latest(self.keys, KEYSYMS.get(key, key))

    def closed(self, by_user: bool) -> None:
        if (script := self.program.script) and script.waiting:
            self.script_watches = True
        super().closed(by_user)

    # Inside

    def _keep_latest(self, mailbox: Mailbox[Item], item: Item) -> None:
        # A loop that polls with no sleep misses nothing that a person does. A test can act twice
        # between two of its polls, so for such a loop both are kept.
        polls_then = self._looked_at.get(mailbox, 0)
        if not FREE_POLLS <= polls_then <= self._polls() <= polls_then + _POLLS_IN_A_ROUND:
            mailbox.items.clear()
        mailbox.put(item)

    def _polls(self) -> int:
        return self.program.script.polls if self.program.script else 0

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
