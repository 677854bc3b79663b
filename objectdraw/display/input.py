"""The one way in for all that a person does to a window. Tk and tests both call it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

from objectdraw.display.keys import known_key
from objectdraw.scene.window import Window

_DRAG_DISTANCE = 4  # A hand that trembles less than this is still clicking.


class Listener(Protocol):
    def mouse(self, event: str, x: float, y: float) -> None:
        """Hear of a press, release, click, move, drag, enter or exit."""

    def key(self, event: str, key: str) -> None:
        """Hear of a press or release."""

    def closed(self, by_user: bool) -> None: ...

    def is_awaited(self) -> bool:
        """Is a script standing still until this window is clicked or typed in?"""


class InputRules:
    """Which buttons and keys a window hears, and what it calls the keys."""

    buttons: tuple[int, ...] = (1, 2, 3)  # Higher numbers are the wheel.
    click_takes_focus = True

    def key_name(self, keysym: str, character: str, *, in_field: bool) -> str | None:
        """Name a key, given Tk's name for it and what it types. None means that it is not heard."""
        if in_field:
            return None
        typed = character if len(character) == 1 and character.isprintable() else ""
        return known_key(typed or keysym) or keysym


class Input:
    """The mouse, keyboard, widgets, edges and close button of one window."""

    def __init__(
        self,
        window: Window,
        listener: Listener,
        post: Callable[[Callable[[], object]], None],
        close: Callable[[], None],
    ) -> None:
        self._window = window
        self.listener = listener
        self._post = post  # Queues a widget's action behind the events so far.
        self.close = close
        self.rules = InputRules()
        self.pointer = (0.0, 0.0)
        self.pointer_inside = False
        self.pressed_at: tuple[float, float] | None = None
        self.held_keys: dict[str, str] = {}  # By lower-case name, as Shift may go up first.
        self._dragging = False

    def press(self, x: float, y: float) -> None:
        self.pointer = self.pressed_at = (x, y)
        self._dragging = False
        self.listener.mouse("press", x, y)

    def move(self, x: float, y: float) -> None:
        self.pointer = (x, y)
        if self.pressed_at is None:
            self.listener.mouse("move", x, y)
        elif self._has_dragged():
            self.listener.mouse("drag", x, y)

    def release(self, x: float, y: float) -> None:
        self.pointer = (x, y)
        clicked = self.pressed_at is not None and not self._has_dragged()
        self.pressed_at = None
        self.listener.mouse("release", x, y)
        if clicked:
            self.listener.mouse("click", x, y)

    def cross(self, x: float, y: float, *, inside: bool) -> None:
        """Note which side of the canvas's edge the pointer is on."""
        if inside != self.pointer_inside:
            self.pointer_inside = inside
            self.listener.mouse("enter" if inside else "exit", x, y)

    def key_down(self, key: str) -> None:
        self.held_keys[key.lower()] = key
        self.listener.key("press", key)

    def key_up(self, key: str) -> None:
        if held := self.held_keys.pop(key.lower(), None):
            self.listener.key("release", held)

    def lose_focus(self) -> None:
        """Let go of every key, since another window will be the one to hear of their release."""
        for key in list(self.held_keys):
            self.key_up(key)

    def resize(self, width: int, height: int) -> None:
        """The whole window has been dragged to this size."""
        self._window.fit_canvas_to(width, height)

    def edit_widget(self, widget_id: int, value: object) -> None:
        """A widget holds something new: typed text, a tick, a number or a choice."""
        self._window.widgets.set_value(widget_id, value)

    def use_widget(self, widget_id: int) -> None:
        """Call a widget's action, as a click on a button or Enter in a field does."""
        if action := self._window.widgets.action_of(widget_id):
            self._post(action)

    def _has_dragged(self) -> bool:
        if self.pressed_at is not None:
            moved = (
                abs(now - then) for now, then in zip(self.pointer, self.pressed_at, strict=True)
            )
            self._dragging = self._dragging or max(moved) >= _DRAG_DISTANCE
        return self._dragging
