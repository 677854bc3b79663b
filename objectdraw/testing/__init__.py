"""Running a program with no display, on a virtual clock, with the same result every time.

with launch(Drop) as app:
    app.press(200, 40)
    app.advance(500)
    assert app.shapes(FilledOval)[0].get_y() == 142
"""

from objectdraw.coaching.hints import Hint
from objectdraw.testing.driver.app import App, launch
from objectdraw.testing.driver.seeds import each_seed, repeats
from objectdraw.testing.errors import CannotTell, ProgramError
from objectdraw.testing.recording.record import Sound
from objectdraw.testing.toolkit.paths import Bounds, Path
from objectdraw.testing.toolkit.recording import Recording
from objectdraw.testing.toolkit.source import Source
from objectdraw.testing.toolkit.things import Thing

__all__ = [
    "App",
    "Bounds",
    "CannotTell",
    "Hint",
    "Path",
    "ProgramError",
    "Recording",
    "Sound",
    "Source",
    "Thing",
    "each_seed",
    "launch",
    "repeats",
]
