"""Noting all that a person does to a real window, as calls that a demo could make."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from objectdraw.course.authoring.filling import as_code
from objectdraw.display.input import Input, Listener
from objectdraw.program.base import Program
from objectdraw.runtime.clocks import MILLISECOND
from objectdraw.runtime.patching import patched
from objectdraw.scene.window import Window
from objectdraw.widgets.area import widgets_of
from objectdraw.widgets.base import id_of
from objectdraw.widgets.controls import Button, CheckBox, ComboBox, Slider, TextArea, TextField

WIDGETS = (Button, CheckBox, ComboBox, Slider, TextArea, TextField)


class DemoCall(NamedTuple):
    time: int  # Milliseconds since the first window opened.
    method: str  # One of App's.
    arguments: str  # As code.


class Capture:
    def __init__(self) -> None:
        self.calls: list[DemoCall] = []
        self.now: Callable[[], int] = lambda: 0
        self._windows: dict[Input, Window] = {}

    @contextlib.contextmanager
    def listening(self) -> Iterator[None]:
        notes: dict[str, Callable[..., None]] = {
            "press": lambda user, x, y: self._note("press", f"{x:g}, {y:g}"),
            "release": lambda user, x, y: self._note("release", f"{x:g}, {y:g}"),
            "move": self._moved,
            "cross": lambda user, x, y, inside: self._moved(user, x, y),
            "key_down": lambda user, key: self._note("key_down", as_code(key)),
            "key_up": lambda user, key: self._note("key_up", as_code(key)),
            "edit_widget": self._edited,
            "use_widget": self._used,
        }
        patches = {(Input, name): _noting(vars(Input)[name], note) for name, note in notes.items()}
        real_open = Program.open

        def open(program: Program, window: Window, listener: Listener) -> Input:
            if not self._windows:
                clock, start = program.scheduler.clock, program.scheduler.clock.now()
                self.now = lambda: (clock.now() - start) // MILLISECOND
            self._windows[user := real_open(program, window, listener)] = window
            return user

        with patched({**patches, (Program, "open"): open}):  # type: ignore[dict-item]
            yield

    def _note(self, method: str, arguments: str) -> None:
        self.calls.append(DemoCall(self.now(), method, arguments))

    def _moved(self, user: Input, x: float, y: float) -> None:
        self._note("drag" if user.pressed_at else "move", f"{x:g}, {y:g}")

    def _edited(self, user: Input, widget_id: int, text: object) -> None:
        widget, code = self._widget(user, widget_id)
        if isinstance(widget, TextField | TextArea):
            self._note("type", f"{as_code(text)}, into={code}")

    def _used(self, user: Input, widget_id: int) -> None:
        widget, code = self._widget(user, widget_id)
        match widget:
            case Button() | CheckBox():
                self._note("click", code)
            case TextField():
                entered = widget.get_text() + "\n"
                self._note("type", f"{as_code(entered)}, into={code}")
            case Slider():
                self._note("choose", f"{code}, {widget.get_value()}")
            case ComboBox() if type(item := widget.get_selected_item()) in (str, int, float):
                self._note("choose", f"{code}, {as_code(item)}")
            case ComboBox():  # Its item cannot be written down, so the demo asks the box for it.
                select = f"{code.removeprefix('app.')}.set_selected_index"
                self._note(select, str(widget.get_selected_index()))
                self._note("choose", f"{code}, {code}.get_selected_item()")

    def _widget(self, user: Input, widget_id: int) -> tuple[object, str]:
        """A widget, and the code that finds it: by its words where they are its alone."""
        widgets = list(widgets_of(self._windows[user]).boxes())
        widget = next((each for each in widgets if id_of(each) == widget_id), None)
        words = {each: each.get_text() for each in widgets if isinstance(each, Button | CheckBox)}
        if widget in words and list(words.values()).count(words[widget]) == 1:
            return widget, as_code(words[widget])
        for kind in WIDGETS:
            if isinstance(widget, kind):
                index = [each for each in widgets if isinstance(each, kind)].index(widget)
                return widget, f"app.widgets({kind.__name__})[{index}]"
        return None, ""


def _noting(real: Callable[..., None], note: Callable[..., None]) -> Callable[..., None]:
    def method(*arguments: Any, **named: Any) -> None:
        note(*arguments, **named)
        real(*arguments, **named)

    return method
