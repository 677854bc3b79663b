"""Running a program with no display, on a virtual clock, with the same result every time.

with launch(Drop) as app:
    app.press(200, 40)
    app.advance(500)
    assert app.shapes(FilledOval)[0].get_y() == 142
"""

from objectdraw.coaching.hints import Hint
from objectdraw.testing.app import App, launch
from objectdraw.testing.errors import ProgramError
from objectdraw.testing.virtual import Sound

__all__ = ["App", "Hint", "ProgramError", "Sound", "launch"]
