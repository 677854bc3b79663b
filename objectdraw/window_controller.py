"""The controller that programs extend: the core's Controller, joined to widgets and media."""

from objectdraw.audio.clips import get_audio
from objectdraw.images.files import get_image
from objectdraw.program.controller import Controller, window_of
from objectdraw.widgets.area import widgets_of
from objectdraw.widgets.base import Widget


class WindowController(Controller):
    """A program with a window. Write begin() and the handlers you need; draw on self.canvas.

    Handlers run one at a time, after begin(). Events that come meanwhile wait their turn.
    """

    get_audio = staticmethod(get_audio)
    get_image = staticmethod(get_image)

    def add(self, widget: Widget, side: str = "south") -> None:
        """Put a widget or a Panel beside the canvas: "north", "south", "east" or "west"."""
        widgets_of(window_of(self)).add(widget, side)


class FrameWindowController(WindowController):
    """The same as WindowController. Java has both, one for applets and one for applications."""
