"""Passing Tk's mouse and key events on."""

from __future__ import annotations

import tkinter
from collections.abc import Callable
from typing import TYPE_CHECKING

from objectdraw.display.input import Input, InputRules

if TYPE_CHECKING:
    Event = tkinter.Event[tkinter.Misc]

_TYPING_PLACES = ("TEntry", "Text", "TCombobox")
# On macOS only a key code's top byte tells the key. The rest tells Shift, Option and the character.
_MAC_KEY_SHIFT = 24


class TkInput:
    def __init__(
        self,
        top: tkinter.Toplevel,
        canvas: tkinter.Canvas,
        window_input: Input,
        windowing_system: str,
    ) -> None:
        self._canvas = canvas
        self._input = window_input
        self._is_mac = windowing_system == "aqua"
        self._names: dict[int, str] = {}  # Of the keys that are down, by their codes.
        # X11 and macOS repeat a held key as a release and a press with the same time stamp. So a
        # release waits here until it is clear that no such press follows.
        self._pending_release: Event | None = None
        self._release_has_waited = False

        for button in InputRules.buttons:
            canvas.bind(f"<ButtonPress-{button}>", self._press)
            self._bind_point(f"<ButtonRelease-{button}>", window_input.release)
        self._bind_point("<Motion>", window_input.move)
        self._bind_point("<Enter>", lambda x, y: window_input.cross(x, y, inside=True))
        canvas.bind("<Leave>", f"{canvas.register(self._leave)} %x %y %m")
        top.bind("<KeyPress>", self._key_down)
        top.bind("<KeyRelease>", self._key_up)
        top.bind("<FocusOut>", self._lose_focus)

    def settle_releases(self) -> None:
        """Call this between frames. A release that has lasted a whole frame is real."""
        if self._release_has_waited:
            self._confirm_release()
        self._release_has_waited = self._pending_release is not None

    def _bind_point(self, sequence: str, receiver: Callable[[float, float], None]) -> None:
        self._canvas.bind(sequence, lambda event: receiver(event.x, event.y))

    def _press(self, event: Event) -> None:
        rules = self._input.rules
        if rules.click_takes_focus:
            self._canvas.focus_set()
        if event.num in rules.buttons:
            self._input.press(event.x, event.y)

    def _leave(self, x: str, y: str, reason: str) -> None:
        if reason != "NotifyGrab":  # Many window managers borrow the pointer at every click.
            self._input.cross(int(x), int(y), inside=False)

    def _key_down(self, event: Event) -> None:
        release, code = self._pending_release, self._code_of(event)
        if release and self._code_of(release) == code and event.time - release.time <= 1:
            self._pending_release = None
        self._confirm_release()
        # Tkinter gives only the name of a widget that Tk made itself, such as a combo box's list.
        in_field = isinstance(event.widget, str) or event.widget.winfo_class() in _TYPING_PLACES
        name = self._input.rules.key_name(event.keysym, event.char, in_field=in_field)
        if name is None:
            return
        # Shift can change the name of a key that is being held: 1 becomes !.
        name = self._names.setdefault(code, name)
        self._input.key_down(name)

    def _key_up(self, event: Event) -> None:
        self._confirm_release()
        self._pending_release = event

    def _confirm_release(self) -> None:
        release, self._pending_release = self._pending_release, None
        self._release_has_waited = False
        if release and (name := self._names.pop(self._code_of(release), None)):
            self._input.key_up(name)

    def _code_of(self, event: Event) -> int:
        """A number for the key itself, whichever others are held."""
        return event.keycode >> _MAC_KEY_SHIFT if self._is_mac else event.keycode

    def _lose_focus(self, event: Event) -> None:
        self._confirm_release()
        self._names.clear()
        self._input.lose_focus()
