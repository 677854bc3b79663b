"""Running a program with no display, on a virtual clock, with the same result every time.

with launch(Drop) as app:
    app.press(200, 40)
    app.advance(500)
    assert app.shapes(FilledOval)[0].get_y() == 142
"""

from objectdraw.coaching.hints import Hint
from objectdraw.testing.driver.app import App
from objectdraw.testing.driver.launching import launch
from objectdraw.testing.driver.seeds import each_seed, repeats
from objectdraw.testing.errors import CannotTell, ProgramError
from objectdraw.testing.expect import expect
from objectdraw.testing.expect.failures import each_of
from objectdraw.testing.expect.game import Game
from objectdraw.testing.recording.record import Sound
from objectdraw.testing.roles.role import (
    Grid,
    area,
    container,
    empty_spot,
    lights,
    line,
    number,
    pieces,
    role,
    widget,
    words,
)
from objectdraw.testing.toolkit.paths import Bounds, Path
from objectdraw.testing.toolkit.recording import Recording
from objectdraw.testing.toolkit.source import Source
from objectdraw.testing.toolkit.things import Thing

__all__ = [
    "App",
    "Bounds",
    "CannotTell",
    "Game",
    "Grid",
    "Hint",
    "Path",
    "ProgramError",
    "Recording",
    "Sound",
    "Source",
    "Thing",
    "area",
    "container",
    "each_of",
    "each_seed",
    "empty_spot",
    "expect",
    "launch",
    "lights",
    "line",
    "number",
    "pieces",
    "repeats",
    "role",
    "widget",
    "words",
]
