"""objectdraw: shapes, the mouse and animation, for a first course in programming.

A whole program, in which each click drops a ball:

    from objectdraw import ActiveObject, Color, FilledOval, FrameWindowController

    class Ball(ActiveObject):
        def __init__(self, point, canvas):
            self.oval = FilledOval(point, 20, 20, canvas)
            self.oval.set_color(Color.RED)
            self.start()

        def run(self):
            while self.oval.get_y() < 400:
                self.oval.move(0, 2)
                self.pause(10)
            self.oval.remove_from_canvas()

    class Drop(FrameWindowController):
        def on_mouse_press(self, point):
            Ball(point, self.canvas)

    Drop().start_controller()
"""

import sys as _sys

# Even Python 2.7 must be able to read this whole file, or it would never get as far as this.
if _sys.version_info < (3, 10):  # noqa: UP036
    raise SystemExit(
        "objectdraw needs Python 3.10 or later, but this is Python "
        + _sys.version.split()[0]
        + ", so install a newer one from python.org and use that."
    )

from objectdraw import debugging as _debugging
from objectdraw.coaching import shadows as _shadows

# Early, as a student's own random.py would break the imports below in a baffling way.
_shadows.refuse_shadowing_files()
_debugging.keep_thonny_out()

from objectdraw import full_program as _full_program
from objectdraw.audio.clips import AudioClip, get_audio
from objectdraw.coaching import names as _names
from objectdraw.images.files import get_image
from objectdraw.images.visible_image import VisibleImage
from objectdraw.program import running as _running
from objectdraw.program.active_object import ActiveObject
from objectdraw.program.frame_canvas import FrameCanvas
from objectdraw.program.generators import RandomDoubleGenerator, RandomIntGenerator
from objectdraw.runtime.pausing import pause
from objectdraw.scene.arcs import FilledArc, FramedArc
from objectdraw.scene.boxes import FilledOval, FilledRect, FramedOval, FramedRect
from objectdraw.scene.canvas import DrawingCanvas
from objectdraw.scene.color import Color
from objectdraw.scene.font import Font
from objectdraw.scene.image import Image
from objectdraw.scene.lines import AngLine, Line
from objectdraw.scene.location import Location
from objectdraw.scene.polygon import FramedPolygon, Polygon
from objectdraw.scene.rounded import FilledRoundedRect, FramedRoundedRect
from objectdraw.scene.shape import Shape
from objectdraw.scene.shape_2d import Shape2D
from objectdraw.scene.text import Text
from objectdraw.sprites.sprite import Sprite
from objectdraw.sprites.tile_layer import TileLayer
from objectdraw.widgets.controls import (
    Button,
    CheckBox,
    ComboBox,
    Label,
    Slider,
    TextArea,
    TextField,
)
from objectdraw.widgets.panel import Panel
from objectdraw.window_controller import FrameWindowController, WindowController

__version__ = "2.0.0"

__all__ = [
    "ActiveObject",
    "AngLine",
    "AudioClip",
    "Button",
    "CheckBox",
    "Color",
    "ComboBox",
    "DrawingCanvas",
    "FilledArc",
    "FilledOval",
    "FilledRect",
    "FilledRoundedRect",
    "Font",
    "FrameCanvas",
    "FrameWindowController",
    "FramedArc",
    "FramedOval",
    "FramedPolygon",
    "FramedRect",
    "FramedRoundedRect",
    "Image",
    "Label",
    "Line",
    "Location",
    "Panel",
    "Polygon",
    "RandomDoubleGenerator",
    "RandomIntGenerator",
    "Shape",
    "Shape2D",
    "Slider",
    "Sprite",
    "Text",
    "TextArea",
    "TextField",
    "TileLayer",
    "VisibleImage",
    "WindowController",
    "get_audio",
    "get_image",
    "pause",
]

_running.program_class = _full_program.FullProgram
_names.coach_imports(__name__)
