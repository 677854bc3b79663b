"""GraphWin."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NoReturn

from objectdraw.coaching.arguments import describe
from objectdraw.graphics import updates
from objectdraw.graphics.errors import advised
from objectdraw.graphics.listener import GraphListener
from objectdraw.graphics.options import solid_color_of, text_of
from objectdraw.graphics.pace import PIXEL, count_work, show_changes, start_afresh, update
from objectdraw.graphics.plots import Plots
from objectdraw.graphics.raw_tk import RawTk, is_canvas_name, needs_tk, no_attribute
from objectdraw.graphics.shapes import Point
from objectdraw.graphics.transform import Transform
from objectdraw.scene.canvas import DrawingCanvas
from objectdraw.scene.figure import pixel
from objectdraw.scene.location import Location
from objectdraw.scene.window import Window

if TYPE_CHECKING:
    from objectdraw.graphics.base import GraphicsObject

_TK_GREY = "#d9d9d9"
_NEWEST = 100  # What is undrawn is most often among this many that were drawn last.


class GraphWin:
    """A window to draw in. It remembers only its latest click and its latest key."""

    def __init__(
        self,
        title: str = "Graphics Window",
        width: float = 200,
        height: float = 200,
        autoflush: bool = True,
    ) -> None:
        if not isinstance(title, str):
            advice = f'It was {describe(title)}. A right call is GraphWin("My game", 400, 300).'
            raise advised(AssertionError("Title must be a string"), advice)
        self.width, self.height = int(width), int(height)
        self.autoflush = autoflush
        self.items: list[GraphicsObject] = []
        self.trans: Transform | None = None
        canvas = DrawingCanvas(max(self.width, 1), max(self.height, 1))
        canvas.set_background(_TK_GREY)
        window = Window(title, canvas)
        window.resizable = False
        self.master = RawTk("master", title=functools.partial(_title, window))
        self._plots = Plots(canvas)
        self._graph_listener = GraphListener(window)
        self.__note_autoflush()

    def getWidth(self) -> int:
        return self.width

    def getHeight(self) -> int:
        return self.height

    def setBackground(self, color: str) -> None:
        self._graph_listener.require_open()
        self._graph_listener.window.canvas.set_background(solid_color_of(color))
        self._graph_listener.changed(autoflush=self.autoflush)

    # Coordinates

    def setCoords(self, x1: float, y1: float, x2: float, y2: float) -> None:
        """Call the bottom left corner (x1, y1) and the top right (x2, y2), and draw afresh."""
        self.trans = Transform(self.width, self.height, x1, y1, x2, y2)
        self.redraw()

    def toScreen(self, x: float, y: float) -> tuple[float, float]:
        return self.trans.screen(x, y) if self.trans else (x, y)

    def toWorld(self, x: float, y: float) -> tuple[float, float]:
        return self.trans.world(x, y) if self.trans else (x, y)

    # Drawing

    def plot(self, x: float, y: float, color: str = "black") -> None:
        """Colour the one pixel at a point."""
        GraphWin.plotPixel(self, *self.toScreen(x, y), color)

    def plotPixel(self, x: float, y: float, color: str = "black") -> None:
        """Like plot, but counting pixels from the top left whatever setCoords has said."""
        self._graph_listener.require_open()
        if color:
            self._plots.add(pixel(x), pixel(y), color)
        count_work(PIXEL)
        self.__note_autoflush()

    def addItem(self, item: GraphicsObject) -> None:
        self.items.append(item)

    def delItem(self, item: GraphicsObject) -> None:
        if item in self.items[-_NEWEST:]:
            del self.items[self.items.index(item, -_NEWEST)]
        else:
            with contextlib.suppress(ValueError):
                self.items.remove(item)

    def redraw(self) -> None:
        for item in list(self.items):
            item.undraw()
            item.draw(self)
        updates.note()

    def flush(self) -> None:
        """Show every change so far, in a window that was made with autoflush=False."""
        self._graph_listener.require_open()
        show_changes()

    def update(self) -> None:
        update()
        self._graph_listener.changed(autoflush=False)

    def update_idletasks(self) -> None:
        show_changes()
        self._graph_listener.changed(autoflush=False)

    # The mouse and keyboard

    def getMouse(self) -> Point:
        """Wait for a new click, and return where it was."""
        listener = self._graph_listener
        return self.__point_of(listener.wait_for(listener.clicks, "getMouse"))

    def checkMouse(self) -> Point | None:
        """Return the latest click since the last call, or else None. Does not wait."""
        listener = self._graph_listener
        click = listener.look_for(listener.clicks, "checkMouse")
        return None if click is None else self.__point_of(click)

    def getKey(self) -> str:
        """Wait for a key, and return Tk's name for it: "a", "comma", "Left", "Shift_L"."""
        return self._graph_listener.wait_for(self._graph_listener.keys, "getKey")

    def checkKey(self) -> str:
        """Return the latest key since the last call, or else "". Does not wait."""
        return self._graph_listener.look_for(self._graph_listener.keys, "checkKey") or ""

    def setMouseHandler(self, func: Callable[[Point], object] | None) -> None:
        """Have a function called with each click, in pixels."""
        listener = self._graph_listener

        def handle(point: Point) -> None:
            start_afresh()
            if func:
                func(point)

        def post(x: float, y: float) -> None:
            listener.program.post("the mouse handler", lambda: handle(Point(x, y)))

        listener.on_click = post

    # Closing

    def close(self) -> None:
        """Close the window, if it is open. The program goes on."""
        self._graph_listener.program.close(self._graph_listener.window)
        self.__note_autoflush()

    def isClosed(self) -> bool:
        return self._graph_listener.is_closed()

    def isOpen(self) -> bool:
        return not self._graph_listener.is_closed()

    def mainloop(self) -> None:
        """Wait until the window is closed."""
        while self._graph_listener.clicks.get() is not None:
            pass

    def __repr__(self) -> str:
        if self._graph_listener.clicks.closed:
            return "<Closed GraphWin>"
        return f"GraphWin('{self._graph_listener.window.title}', {self.width}, {self.height})"

    def __getitem__(self, option: str) -> NoReturn:
        raise needs_tk(f"GraphWin[{option!r}]")

    def __setitem__(self, option: str, value: object) -> NoReturn:
        raise needs_tk(f"GraphWin[{option!r}]")

    if not TYPE_CHECKING:  # A type checker should go on reporting unknown names itself.

        def __getattr__(self, name: str) -> Any:
            if name == "closed":  # Not a property, since a subclass may store its own.
                return self._graph_listener.is_closed()
            raise needs_tk(f"GraphWin.{name}") if is_canvas_name(name) else no_attribute(self, name)

    def __note_autoflush(self) -> None:
        if self.autoflush:
            updates.note()

    def __point_of(self, click: Location) -> Point:
        return Point(*self.toWorld(click.get_x(), click.get_y()))


def _title(window: Window, string: object = None) -> str:
    """Read or set the title, as Tk's master.title does."""
    if string is None:
        return window.title
    window.title = text_of(string)
    return ""
