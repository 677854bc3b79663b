"""The names of keys: a key that types one character is that character, and the rest have words."""

from __future__ import annotations

from objectdraw.coaching.arguments import STRING
from objectdraw.coaching.spelling import did_you_mean

_WORDS = """
    space Return Escape Tab BackSpace Delete Insert Home End PageUp PageDown Left Right Up Down
    Shift Control Alt Meta CapsLock F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12
"""
_BY_LOWER_CASE = {word.lower(): word for word in _WORDS.split()} | {
    " ": "space",
    "\n": "Return",
    "\t": "Tab",
    "enter": "Return",
    "esc": "Escape",
    "ctrl": "Control",
    "prior": "PageUp",
    "next": "PageDown",
}


def key_name(name: str, call: str) -> str:
    """The proper name of a key that a program or a test has asked for."""
    STRING.check(name, call, "key")
    if proper := known_key(name):
        return proper
    advice = did_you_mean(name, _WORDS.split()) or " Try 'a', 'space', 'Left' or 'Return'."
    raise ValueError(f"{call}() knows no key called {name!r}.{advice}")


def known_key(name: str) -> str | None:
    """Also understands Tk's names, such as Shift_L and KP_Enter."""
    plain = name.lower().removeprefix("kp_").removesuffix("_l").removesuffix("_r").replace("_", "")
    return _BY_LOWER_CASE.get(plain, name if len(name) == 1 else None)
