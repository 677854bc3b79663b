"""A widget at one moment, as plain data. Tk's widgets and screenshots are both drawn from it."""

from __future__ import annotations

from typing import Any, NamedTuple

from objectdraw.scene.figure import PixelBox
from objectdraw.scene.font import FontSpec

FONT = FontSpec("sans", 13)


class FieldStyle(NamedTuple):
    """A text field's own font and colours."""

    font: FontSpec
    ink: str  # The colour of its text.
    paper: str  # The colour behind that.


class WidgetState(NamedTuple):
    id: int
    kind: str  # The name of our class that it is or extends, such as "Button".
    box: PixelBox
    enabled: bool
    value: Any  # Its words, a check box's tick, a slider's number, or the chosen item's index.
    caption: str = ""  # Beside a check box.
    limits: tuple[int, int] = (0, 0)  # Of a slider.
    items: tuple[str, ...] = ()  # Of a combo box.
    style: FieldStyle | None = None
    takes_focus: bool = False  # As soon as it is shown.
