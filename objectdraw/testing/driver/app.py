"""What `launch` returns: a test's mouse and keyboard, and its way into the program's own code."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any, overload

from objectdraw.coaching.arguments import NUMBER, Overloads, describe, whole_number
from objectdraw.coaching.spelling import did_you_mean
from objectdraw.display.input import Input
from objectdraw.display.keys import key_name
from objectdraw.scene.canvas import DrawingCanvas
from objectdraw.scene.location import LOCATION, POINT, Location, numbers_in
from objectdraw.testing.driver.lookup import find_in, instances_of, method_of
from objectdraw.testing.driver.program import VirtualProgram
from objectdraw.testing.driver.session import Session
from objectdraw.testing.recording.record import Action
from objectdraw.testing.toolkit.watching import Toolkit
from objectdraw.widgets.area import widgets_of
from objectdraw.widgets.base import Widget, id_of
from objectdraw.widgets.controls import (
    Button,
    CheckBox,
    ComboBox,
    Slider,
    TextArea,
    TextField,
    value_for,
)

_DRAG = Overloads(
    *POINT.forms,
    {"x1": NUMBER, "y1": NUMBER, "x2": NUMBER, "y2": NUMBER},
    {"start": LOCATION, "end": LOCATION},
)


class App(Session, Toolkit):
    """A launched program. Each action returns once every thread is waiting again.

    A point is x, y or a Location. Actions on a window that has been closed do nothing.
    """

    _folder: Path | None = None  # Where the program's own modules are.

    def __init__(self, program: VirtualProgram, strict: bool) -> None:
        Session.__init__(self, program, strict)
        Toolkit.__init__(self, self._playback)

    # The mouse

    def press(self, *point: float | Location) -> None:
        x, y = self._point("press", point)
        self._act("press", f"pressed at ({x:g}, {y:g})", lambda user: user.press(x, y), x, y)

    def release(self, *point: float | Location) -> None:
        """Let the button up, at a point or else where the pointer is."""
        x, y = self._point("release", point)
        self._act("release", f"released at ({x:g}, {y:g})", lambda user: user.release(x, y), x, y)

    @overload
    def click(self, x: float, y: float, /) -> None: ...
    @overload
    def click(self, target: Location | Button | CheckBox | str, /) -> None: ...
    def click(self, *target: Any) -> None:
        """Press and release at a point; or click a button or check box, or the one so named."""
        if len(target) == 1 and isinstance(target[0], (Widget, str)):
            self._click_widget(target[0])
            return
        x, y = self._point("click", target)
        window = self._window()
        self._act("click", f"clicked at ({x:g}, {y:g})", lambda user: user.press(x, y), x, y)
        if user := self._program.windows.get(window):
            user.release(x, y)
            self._settle()

    def move(self, *point: float | Location) -> None:
        """Move the pointer. Crossing the canvas's edge gives an enter or an exit first."""
        x, y = self._point("move", point)
        inside = 0 <= x < self.canvas.get_width() and 0 <= y < self.canvas.get_height()

        def slide(user: Input) -> None:
            user.cross(x, y, inside=inside)
            if inside or user.pressed_at:
                user.move(x, y)

        self._act("move", f"moved the mouse to ({x:g}, {y:g})", slide, x, y)

    def drag(self, *points: float | Location) -> None:
        """Move to a point with the button down; or, given two, press, move and release."""
        *start, x, y = numbers_in(_DRAG.match("drag", points, {}))
        user = self._program.windows.get(self._window())
        if start or (user and user.pressed_at is None):
            self.press(*start)
        self.move(x, y)
        if start:
            self.release(x, y)

    # The keyboard

    def key(self, key: str) -> None:
        """Press and release a key: "a", "space", "Left", "Return"."""
        self.key_down(key)
        if user := self._program.windows.get(self._window()):
            user.key_up(key_name(key, "key"))
            self._settle()

    def key_down(self, key: str) -> None:
        name = key_name(key, "key")
        self._act("key", f"pressed the key {name}", lambda user: user.key_down(name))

    def key_up(self, key: str) -> None:
        name = key_name(key, "key")
        self._act("key", f"released the key {name}", lambda user: user.key_up(name))

    def type(self, text: str, into: TextField | TextArea | None = None) -> None:
        """Type key by key; or replace what a field holds, where a final newline presses Enter."""
        if into is None:
            for character in text:
                self.key(character)
            return
        self._require(into, (TextField, TextArea), "type")
        enters = isinstance(into, TextField) and text.endswith("\n")
        value = text[:-1] if enters else text

        def fill_in(user: Input) -> None:
            user.edit_widget(id_of(into), value)
            if enters:
                user.use_widget(id_of(into))
                if key := user.rules.key_name("Return", "", in_field=True):
                    user.key_down(key)
                    user.key_up(key)

        self._use(into, f"typed {value[:60]!r} into", fill_in)

    # Widgets and windows

    def choose(self, widget: ComboBox | Slider, value: Any) -> None:
        """Pick one of a combo box's items, or slide a slider to a value."""
        self._require(widget, (ComboBox, Slider), "choose")
        self._use(widget, f"chose {value!r} in", _choosing(widget, value_for(widget, value)))

    def resize(self, width: int, height: int) -> None:
        """Drag the whole window to a size, if it allows that. Its canvas takes up the change."""
        width, height = (
            whole_number(width, "resize", "width"),
            whole_number(height, "resize", "height"),
        )
        if self._window().resizable:
            self._act(
                "resize",
                f"resized the window to {width} by {height}",
                lambda user: user.resize(width, height),
            )

    def focus(self, canvas: DrawingCanvas) -> None:
        """Send actions to one of app.canvases from now on, and look at that one."""
        if canvas not in self.canvases:
            raise ValueError("focus() needs one of the canvases in app.canvases.")
        self._program.focus = next(each for each in self._program.windows if each.canvas is canvas)

    def close(self) -> None:
        """Close the window as a person would."""
        self._act("close", "closed the window", lambda user: user.close())

    # The program's own code

    def find(self, name: str) -> Any:
        """One of the program's classes, functions or constants, in either spelling."""
        return find_in(self._folder, name)

    def instances(self, class_name: str) -> list[Any]:
        """The objects of one of the program's classes that exist now."""
        if not isinstance(cls := self.find(class_name), type):
            raise AssertionError(f"{class_name} should be a class, but it is {describe(cls)}.")
        self._program.recorder.catch_up()  # Until then it holds on to shapes that were removed.
        return instances_of(cls)

    def call(self, owner: object, method: str, *arguments: object) -> Any:
        """Call a method of one of the program's objects, in whichever spelling it has."""
        return method_of(owner, method)(*arguments)

    # Inside

    def _act(self, kind: str, words: str, action: Callable[[Input], None], *point: float) -> None:
        user = self._program.windows.get(self._window())
        if not self._stopped:  # A replay shows it even if the program has ended.
            self._program.record.add(Action(self.now, kind, words, point))
        if user:
            if not self._stopped:
                action(user)
            self._settle()

    def _point(self, call: str, point: tuple[Any, ...]) -> tuple[float, float]:
        user = self._program.windows.get(self._window())
        if not point and call != "click":
            return user.pointer if user else (0, 0)
        x, y = numbers_in(POINT.match(call, point, {}))
        return x, y

    def _click_widget(self, target: Widget | str) -> None:
        if isinstance(target, str):
            clickable: list[Button | CheckBox] = [*self.widgets(Button), *self.widgets(CheckBox)]
            by_text = {widget.get_text(): widget for widget in reversed(clickable)}
            if target not in by_text:
                raise AssertionError(f"No button says {target!r}.{did_you_mean(target, by_text)}")
            target = by_text[target]
        self._require(target, (Button, CheckBox), "click")
        if isinstance(box := target, CheckBox):
            self._use(box, "clicked", _choosing(box, not box.is_selected()))
        else:
            self._use(target, "clicked", lambda user: user.use_widget(id_of(box)))

    def _require(self, widget: object, kinds: tuple[Any, ...], call: str) -> None:
        if not isinstance(widget, kinds):
            wanted = " or a ".join(kind.__name__ for kind in kinds)
            raise TypeError(f"{call}() works on a {wanted}, but it was given {describe(widget)}.")
        if widget not in self.widgets():
            raise AssertionError(f"{widget!r} is not in the window. Was it added with add()?")

    def _use(self, widget: Widget, verb: str, action: Callable[[Input], None]) -> None:
        def use(user: Input) -> None:
            if widget.is_enabled():
                action(user)

        x, y, width, height = widgets_of(self._window()).boxes()[widget]
        _, (left, top, _, _) = self._window().layout()
        name = repr(widget) if isinstance(widget, Button) else f"a {widget.__class__.__name__}"
        self._act("widget", f"{verb} {name}", use, x + width / 2 - left, y + height / 2 - top)


def _choosing(widget: Widget, value: object) -> Callable[[Input], None]:
    """The action of giving a widget a new value, which also calls the widget's own action."""

    def choose(user: Input) -> None:
        user.edit_widget(id_of(widget), value)
        user.use_widget(id_of(widget))

    return choose
