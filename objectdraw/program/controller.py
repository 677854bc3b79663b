"""Programs that respond to the mouse and keyboard."""

from __future__ import annotations

import functools
from typing import TYPE_CHECKING, Any, ClassVar

from objectdraw.coaching.controllers import unstarted
from objectdraw.coaching.slips import handler_slips
from objectdraw.coaching.twins import BothSpellings
from objectdraw.display.input import Input
from objectdraw.display.keys import key_name
from objectdraw.program.base import Program
from objectdraw.program.running import running_program
from objectdraw.runtime.mailbox import Mailbox
from objectdraw.runtime.pausing import pause
from objectdraw.runtime.task import current
from objectdraw.scene.canvas import DrawingCanvas
from objectdraw.scene.location import Location
from objectdraw.scene.window import Window

if TYPE_CHECKING:
    from typing_extensions import Self

_MOUSE_EVENTS = ("press", "release", "click", "move", "drag", "enter", "exit")
_HANDLERS = {
    "begin": "self",
    **{f"on_mouse_{event}": "self, point" for event in _MOUSE_EVENTS},
    "on_key_press": "self, key",
    "on_key_release": "self, key",
}


class Controller(BothSpellings):
    """A window and the handlers for its events. Programs extend its subclass WindowController."""

    canvas: DrawingCanvas
    _controller_window: Window
    __listener: ControllerListener | None = None

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        unstarted.note_defined(cls)

    def __new__(cls, *args: Any, **named: Any) -> Self:
        # Done here, so that a subclass's __init__ need not call super().__init__().
        self = super().__new__(cls)
        self.canvas = DrawingCanvas(400, 400)
        self._controller_window = Window(cls.__name__, self.canvas, has_menu=True)
        unstarted.note_made(cls)
        return self

    def start_controller(
        self, width: float | None = None, height: float | None = None, title: object = None
    ) -> None:
        """Open the window and run the program. Returns when the window has been closed."""
        if self.__listener is not None and not self.__listener.over.closed:
            raise RuntimeError("This controller is running already, and needs no second start.")
        if title is not None:
            self.set_title(title)
        canvas = self._controller_window.canvas
        self._controller_window.resize_canvas(
            canvas.get_width() if width is None else width,
            canvas.get_height() if height is None else height,
            "start_controller",
        )
        self.__listener = ControllerListener(self, self._controller_window, running_program())
        self.__listener.run()

    def resize(self, width: float, height: float) -> None:
        """Set the size of the canvas. The window grows or shrinks to fit."""
        self._controller_window.resize_canvas(width, height, "resize")

    def set_title(self, title: object) -> None:
        self._controller_window.title = str(title)

    def is_key_held(self, key: str) -> bool:
        """Is a key down right now? For example is_key_held("Left") or is_key_held("a")."""
        name = key_name(key, "is_key_held").lower()
        if task := current.task:
            task.scheduler.note_poll(task)
        return self.__listener is not None and name in self.__listener.input.held_keys

    def close(self) -> None:
        """Close the window, which ends the program."""
        if self.__listener is not None:
            self.__listener.program.close(self._controller_window)

    @staticmethod
    def get_time() -> float:
        """Milliseconds since the program began."""
        return running_program().time()

    pause = staticmethod(pause)

    def begin(self) -> None:
        """Called once, when the window opens."""

    def on_mouse_press(self, point: Location) -> None:
        """Called when a mouse button goes down."""

    def on_mouse_release(self, point: Location) -> None:
        """Called when a mouse button comes up."""

    def on_mouse_click(self, point: Location) -> None:
        """Called after a release, if the mouse was not dragged."""

    def on_mouse_move(self, point: Location) -> None:
        """Called when the mouse moves with no button down."""

    def on_mouse_drag(self, point: Location) -> None:
        """Called when the mouse moves with a button down, even outside the canvas."""

    def on_mouse_enter(self, point: Location) -> None:
        """Called when the mouse comes onto the canvas."""

    def on_mouse_exit(self, point: Location) -> None:
        """Called when the mouse leaves the canvas."""

    def on_key_press(self, key: str) -> None:
        """Called when a key goes down, and again as it repeats: "a", "A", "space", "Left"."""

    def on_key_release(self, key: str) -> None:
        """Called when a key really comes up."""


def window_of(controller: Controller) -> Window:
    return controller._controller_window


class ControllerListener:
    """Hears the events of a controller's window, and queues a handler for each."""

    count: ClassVar[int] = 0  # How many have been made, to tell whether a script started one.

    def __init__(self, controller: Controller, window: Window, program: Program) -> None:
        ControllerListener.count += 1
        unstarted.note_started()
        self.controller = controller
        self.program = program
        self.over: Mailbox[None] = Mailbox()
        for slip in handler_slips(type(controller), _HANDLERS):
            program.hint(slip)
        self.input: Input = program.open(window, self)

    def run(self) -> None:
        program = self.program
        try:
            self._post("begin")
            if current.task is program.script:  # A handler that waited here would hold up all.
                self.over.get()
        except KeyboardInterrupt:
            program.obey_ctrl_c()
            raise

    def mouse(self, event: str, x: float, y: float) -> None:
        self._post(f"on_mouse_{event}", Location(x, y))

    def key(self, event: str, key: str) -> None:
        self._post(f"on_key_{event}", key)

    def closed(self, by_user: bool) -> None:
        self.over.close()

    def is_awaited(self) -> bool:
        return False

    def _post(self, handler: str, *args: object) -> None:
        who = f"{type(self.controller).__name__}.{handler}"
        self.program.post(who, functools.partial(self._call, handler, *args))

    def _call(self, handler: str, *args: object) -> None:
        getattr(self.controller, handler)(*args)
