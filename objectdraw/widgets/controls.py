"""Buttons, fields and the like, as plain data. A window shows each as a real ttk widget."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from objectdraw.coaching.arguments import (
    checks_argument_count,
    number_between,
    whole_number,
    wrong_type,
)
from objectdraw.coaching.attributes import NotAConstant
from objectdraw.display import look
from objectdraw.scene.figure import PixelBox
from objectdraw.scene.font import line_height, line_width, text_size
from objectdraw.widgets.base import Action, Widget, count_of, no_action
from objectdraw.widgets.state import FONT, FieldStyle, WidgetState

ROW_HEIGHT = 28
_COLUMN_WIDTH = 8


class _Worded(Widget):
    def get_text(self) -> str:
        return str(self._value)

    @checks_argument_count(example='f"Score: {score}"')
    def set_text(self, text: object) -> None:
        self._set(str(text))


class Label(_Worded):
    """Words beside the canvas: Label("Speed:")."""

    _widget_kind = "Label"
    LEFT = CENTER = RIGHT = NotAConstant('It takes only its words: Label("Speed:").')

    def __init__(self, text: object = "") -> None:
        super().__init__(str(text))

    def _size(self) -> tuple[int, int]:
        width, height = text_size(self._value, FONT)
        return width + 6, max(height + 4, ROW_HEIGHT)


class Button(_Worded):
    """A button that calls a function when it is clicked: Button("Clear", self.clear)."""

    _widget_kind = "Button"
    _offers_value = False

    def __init__(self, text: object, action: Action = no_action) -> None:
        super().__init__(str(text), action)

    def _size(self) -> tuple[int, int]:
        width, height = text_size(self._value, FONT)
        return width + 28, height + 12


class TextField(_Worded):
    """One line to type in, about `columns` letters wide. Pressing Enter calls its action."""

    _widget_kind = "TextField"

    def __init__(self, text: object = "", action: Action = no_action, *, columns: int = 12):
        self._columns = count_of(columns, "TextField", "columns")
        super().__init__(str(text), action)

    def _size(self) -> tuple[int, int]:
        return self._columns * _COLUMN_WIDTH + 10, ROW_HEIGHT


class StyledField(TextField):
    """A text field that has its own font and colours, and is ready for typing at once."""

    _style = FieldStyle(FONT, look.INK, look.FIELD)

    def restyle(self, columns: int, style: FieldStyle) -> None:
        self._columns, self._style = max(columns, 1), style

    def _size(self) -> tuple[int, int]:
        font = self._style.font
        return self._columns * line_width("0", font) + 10, line_height(font) + 6

    def _snapshot(self, box: PixelBox) -> WidgetState:
        return super()._snapshot(box)._replace(style=self._style, takes_focus=True)


class TextArea(_Worded):
    """Several lines to type in or to read."""

    _widget_kind = "TextArea"

    def __init__(self, text: object = "", *, rows: int = 5, columns: int = 30) -> None:
        self._rows = count_of(rows, "TextArea", "rows")
        self._columns = count_of(columns, "TextArea", "columns")
        super().__init__(str(text))

    def append(self, text: object) -> None:
        """Add text at the end. Start a new line yourself, with a newline."""
        self._set(self._value + str(text))

    def _size(self) -> tuple[int, int]:
        return self._columns * _COLUMN_WIDTH + 10, self._rows * line_height(FONT) + 10


class CheckBox(Widget):
    """A box to tick, with words beside it: CheckBox("Filled", self.change_style)."""

    _widget_kind = "CheckBox"

    def __init__(self, text: object, action: Action = no_action, *, selected: bool = False):
        self._text = str(text)
        super().__init__(bool(selected), action)

    def get_text(self) -> str:
        return self._text

    def is_selected(self) -> bool:
        return bool(self._value)

    def set_selected(self, selected: bool) -> None:
        self._set(bool(selected))

    def _size(self) -> tuple[int, int]:
        return text_size(self._text, FONT)[0] + 28, ROW_HEIGHT

    def _snapshot(self, box: PixelBox) -> WidgetState:
        return super()._snapshot(box)._replace(caption=self._text)


class Slider(Widget):
    """A knob that picks a whole number, both ends included: Slider(1, 10, 5, self.set_speed)."""

    _widget_kind = "Slider"
    HORIZONTAL = VERTICAL = NotAConstant("All sliders are horizontal: Slider(1, 10, 5).")

    def __init__(self, minimum: int, maximum: int, value: int, action: Action = no_action):
        self._minimum = whole_number(minimum, "Slider", "minimum")
        self._maximum = whole_number(maximum, "Slider", "maximum")
        if self._minimum >= self._maximum:
            raise ValueError(f"Slider() needs its minimum, {minimum}, below its maximum.")
        super().__init__(self._checked(value, "Slider"), action)

    def get_value(self) -> int:
        return int(self._value)

    def set_value(self, value: int) -> None:
        self._set(self._checked(value, "set_value"))

    def _checked(self, value: object, call: str) -> int:
        return round(number_between(self._minimum, self._maximum, value, call, "value"))

    def _size(self) -> tuple[int, int]:
        return 150, 18

    def _snapshot(self, box: PixelBox) -> WidgetState:
        return super()._snapshot(box)._replace(limits=(self._minimum, self._maximum))


class ComboBox(Widget):
    """A menu of items, the first of them chosen: ComboBox(["Red", "Blue"], self.recolor)."""

    _widget_kind = "ComboBox"

    def __init__(self, items: Iterable[Any] = (), action: Action = no_action) -> None:
        if isinstance(items, str) or not isinstance(items, Iterable):
            raise wrong_type("ComboBox", "items", "a list", items, 'Try ComboBox(["A", "B"]).')
        self._items = list(items)
        self._names = [str(item) for item in self._items]
        super().__init__(0 if self._items else -1, action)

    def add_item(self, item: Any) -> None:
        self._items.append(item)
        self._names.append(str(item))
        self._set(max(self._value, 0))

    def get_selected_item(self) -> Any:
        """The item itself, as it was given; None while there are no items."""
        return self._items[self._value] if self._items else None

    def set_selected_item(self, item: Any) -> None:
        self._set(self._index_of(item))

    def _index_of(self, item: Any) -> int:
        if item not in self._items:
            raise ValueError(f"This ComboBox has no item {item!r}. Its items are {self._items}.")
        return self._items.index(item)

    def get_selected_index(self) -> int:
        return int(self._value)

    def set_selected_index(self, index: int) -> None:
        call = "set_selected_index"
        if not self._items:
            raise ValueError("This ComboBox has no items to choose from. Call add_item() first.")
        number_between(0, len(self._items) - 1, index, call, "index")
        self._set(whole_number(index, call, "index"))

    def __repr__(self) -> str:
        return f"ComboBox({self._items!r})"

    def _reported_value(self) -> object:
        return self.get_selected_item()

    def _size(self) -> tuple[int, int]:
        return max((text_size(name, FONT)[0] for name in self._names), default=30) + 36, ROW_HEIGHT

    def _snapshot(self, box: PixelBox) -> WidgetState:
        return super()._snapshot(box)._replace(items=tuple(self._names))


def value_for(widget: ComboBox | Slider, choice: Any) -> int:
    """What a widget holds once the user has made a choice. An impossible choice is an error."""
    if isinstance(widget, Slider):
        return widget._checked(choice, "set_value")
    return widget._index_of(choice)
