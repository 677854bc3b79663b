"""A window, as plain data: a title, a canvas, and room for widgets around it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from objectdraw.scene.canvas import LONGEST_SIDE, DrawingCanvas
from objectdraw.scene.figure import Figure, PixelBox

Size = tuple[int, int]


class WidgetArea:
    """The part of a window that is not canvas. This one is empty: objectdraw.widgets fills one."""

    def revision(self) -> int:
        """A number that changes whenever a widget does."""
        return -1

    def layout(self, canvas_size: Size) -> tuple[Size, PixelBox]:
        """The size of the whole window, and where its canvas is."""
        return canvas_size, (0, 0, *canvas_size)

    def room_taken(self) -> Size:
        """How much of the window's width and height the widgets use."""
        return 0, 0

    def figures(self) -> list[Figure]:
        """The widgets as a picture shows them."""
        return []

    def show_in(self, parent: Any, window_input: Any) -> None:
        """Create or update the real widgets in a real window."""

    def set_value(self, widget_id: int, value: object) -> None:
        """Store what the user has typed or chosen."""

    def action_of(self, widget_id: int) -> Callable[[], object] | None:
        """What to call now that the user has used a widget."""
        return None


class Window:
    def __init__(self, title: str, canvas: DrawingCanvas, *, has_menu: bool = False) -> None:
        self.title = title
        self.canvas = canvas
        self.has_menu = has_menu
        self.resizable = True
        self.widgets = WidgetArea()
        self.overlay: Callable[[Any], None] | None = None  # Draws over the real window alone.

    def background(self) -> str:
        return self.canvas._background._hex

    def canvas_size(self) -> Size:
        return self.canvas._size

    def layout(self) -> tuple[Size, PixelBox]:
        return self.widgets.layout(self.canvas._size)

    def state(self) -> tuple[object, ...]:
        """A value that changes whenever anything but a shape does."""
        canvas = self.canvas
        return self.title, canvas._size, canvas._background, self.widgets.revision(), self.overlay

    def resize_canvas(self, width: float, height: float, call: str) -> None:
        """Obey the program's `call`, which an error names if the size is impossible."""
        self.canvas._resize(width, height, call)

    def fit_canvas_to(self, width: int, height: int) -> None:
        """Give the canvas all the room that the widgets leave in a window of this size."""
        across, down = self.widgets.room_taken()
        self.canvas._size = (_side(width - across), _side(height - down))


def _side(length: int) -> int:
    return min(max(length, 1), LONGEST_SIDE)
