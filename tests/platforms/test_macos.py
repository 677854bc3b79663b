"""macOS cannot be run here, so these tests feed in what Tk's source for it would send."""

from types import SimpleNamespace
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.programs import script

import objectdraw as od
from objectdraw.display.input import Input
from objectdraw.scene.window import Window

pytest.importorskip("tkinter")
from objectdraw.display.tk_input import TkInput

# Each key's virtual code, and its character alone, with Shift, with Option and with both.
KEYS = {
    "a": (0, "aAåÅ"),
    "w": (13, "wW∑„"),
    "1": (18, "1!¡\u2044"),
    "space": (49, "  \xa0\xa0"),
    "Return": (36, "\r" * 4),
    "Left": (123, "\uf702" * 4),
    "Shift_L": (56, "\uf8fe" * 4),  # Tk gives every modifier this character.
    "Alt_L": (58, "\uf8fe" * 4),
}


class MacKeyboard:
    """Follows tkProcessKeyEvent in tkMacOSXKeyEvent.c."""

    def __init__(self):
        self.heard, self.held, self._time = [], set(), 0
        listener = SimpleNamespace(key=lambda event, key: self.heard.append(f"{event} {key}"))
        self.input = Input(Window("", od.DrawingCanvas()), listener, print, print)
        self._bindings = {}
        top = SimpleNamespace(bind=self._bindings.__setitem__)
        self._tk_input = TkInput(top, mock.Mock(), self.input, "aqua")

    def toggle(self, *keys):
        for key in keys:
            self.held ^= {key}
            self._send(key, "<KeyPress>" if key in self.held else "<KeyRelease>")

    def repeat(self, key):
        self._send(key, "<KeyRelease>", "<KeyPress>")

    def _send(self, key, *sequences):
        virtual, characters = KEYS[key]
        modifiers = ("Shift_L" in self.held) + 2 * ("Alt_L" in self.held)
        character = characters[modifiers]
        self._time += 30
        event = SimpleNamespace(
            keycode=virtual << 24 | modifiers << 22 | ord(character),
            keysym=key,
            char=character,
            time=self._time,
            widget=mock.Mock(),
        )
        for sequence in sequences:
            self._bindings[sequence](event)
        for _ in range(2):
            self._tk_input.settle_releases()


@pytest.mark.parametrize(
    ("toggled", "heard"),
    [
        ("Shift_L Shift_L", "press Shift, release Shift"),
        ("w Shift_L w Shift_L", "press w, press Shift, release w, release Shift"),
        ("Shift_L 1 Shift_L 1", "press Shift, press !, release Shift, release !"),
        ("Left Alt_L Left Alt_L", "press Left, press Alt, release Left, release Alt"),
        ("a w a w", "press a, press w, release a, release w"),
    ],
)
def test_a_key_is_released_whatever_shift_and_option_did_meanwhile(toggled, heard):
    keyboard = MacKeyboard()
    keyboard.toggle(*toggled.split())
    assert ", ".join(keyboard.heard) == heard


def test_a_repeat_is_no_release_and_keeps_the_keys_name():
    keyboard = MacKeyboard()
    keyboard.toggle("1", "Shift_L")
    keyboard.repeat("1")
    assert keyboard.heard == ["press 1", "press Shift", "press 1"]


@given(st.lists(st.sampled_from(list(KEYS))))
def test_the_program_holds_as_many_keys_as_the_hands_do(keys):
    keyboard = MacKeyboard()
    for key in keys:
        keyboard.toggle(key)
        assert len(keyboard.input.held_keys) == len(keyboard.held)


def test_command_q_closes_every_window_quietly(desktop, write):
    source = """
        from objectdraw.display.tk_screen import the_screen
        FrameCanvas(), FrameCanvas()
        while len(the_screen().views) < 2:
            pause(10)
        the_screen().root.tk.eval("after idle ::tk::mac::Quit")
        while True:
            pause(10)
        """
    program = desktop.start(write(script(source)))
    assert (program.wait(), program.err) == (0, "")
