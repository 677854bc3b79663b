"""Programs that run from top to bottom: draw, wait for a click, draw some more."""

from __future__ import annotations

from typing import TypeVar

from objectdraw.program.running import running_program
from objectdraw.runtime.mailbox import Mailbox
from objectdraw.runtime.stopping import raise_stop
from objectdraw.runtime.task import current
from objectdraw.scene.canvas import DrawingCanvas
from objectdraw.scene.location import Location
from objectdraw.scene.window import Window

Item = TypeVar("Item")


class FrameCanvas(DrawingCanvas):
    """A canvas in a window of its own, which stays open until it is closed.

    Clicks and keys are kept, in order, until the program asks for them.
    """

    def __init__(self, width: float = 400, height: float = 400, title: str = "objectdraw") -> None:
        super().__init__(width, height)
        self._listener = ScriptListener(Window(str(title), self))

    def get_mouse(self) -> Location:
        """Wait for a click, and return where it was."""
        return self._listener.wait_for(self._listener.clicks, "get_mouse")

    def check_mouse(self) -> Location | None:
        """Return the next click if there has been one, or else None. Does not wait."""
        return self._listener.look_for(self._listener.clicks, "check_mouse")

    def get_key(self) -> str:
        """Wait for a key, and return its name: "a", "A", "space", "Left", "Return"."""
        return self._listener.wait_for(self._listener.keys, "get_key")

    def check_key(self) -> str | None:
        """Return the next key if one has been pressed, or else None. Does not wait."""
        return self._listener.look_for(self._listener.keys, "check_key")

    def set_title(self, title: object) -> None:
        self._listener.window.title = str(title)

    def is_closed(self) -> bool:
        """Has the window been closed? A script that asks is trusted to finish by itself."""
        return self._listener.is_closed()

    def close(self) -> None:
        """Close the window. The script goes on."""
        self._listener.program.close(self._listener.window)


class ScriptListener:
    """Hears the events of a script's window, and keeps them until they are asked for."""

    def __init__(self, window: Window) -> None:
        self.window = window
        self.clicks: Mailbox[Location] = Mailbox()
        self.keys: Mailbox[str] = Mailbox()
        self.closed_by_user = False
        self.script_watches = False  # It asks is_closed(), so closing need not stop it.
        self.program = running_program()
        self.program.open(window, self)
        self.program.expect_to_outlive_script()

    def wait_for(self, mailbox: Mailbox[Item], call: str) -> Item:
        if mailbox.closed and not self.closed_by_user:
            raise RuntimeError(f"{call}() cannot be used on a window after its close().")
        item = None if mailbox.closed else mailbox.get()
        if item is None:
            raise_stop()
        return item

    def look_for(self, mailbox: Mailbox[Item], call: str) -> Item | None:
        if mailbox.closed and not self.script_watches:
            self.wait_for(mailbox, call)
        return mailbox.poll()

    def is_closed(self) -> bool:
        self.script_watches = True
        if task := current.task:
            task.scheduler.note_poll(task)
        return self.clicks.closed

    def mouse(self, event: str, x: float, y: float) -> None:
        if event == "press":
            self.clicks.put(Location(x, y))

    def key(self, event: str, key: str) -> None:
        if event == "press":
            self.keys.put(key)

    def closed(self, by_user: bool) -> None:
        self.closed_by_user = by_user
        program = self.program
        if by_user and not program.windows and not self.script_watches and program.script:
            program.scheduler.stop([program.script])
        self.clicks.close()
        self.keys.close()

    def is_awaited(self) -> bool:
        return bool(self.clicks.readers or self.keys.readers)
