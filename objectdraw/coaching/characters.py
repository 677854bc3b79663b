"""Advice on characters that come with code pasted from a web page, a PDF or a word processor."""

from __future__ import annotations

import re

_LOOK_ALIKES = {
    **dict.fromkeys("\u2018\u2019\u2032\u00b4", "'"),
    **dict.fromkeys("\u201c\u201d\u201e\u2033", '"'),
    **dict.fromkeys("\u2010\u2011\u2013\u2014\u2212", "-"),
    "\u00d7": "*",
    "\u00f7": "/",
    "\u2264": "<=",
    "\u2265": ">=",
    "\u2260": "!=",
}


def stray_character_advice(error: SyntaxError) -> str:
    """What the character that Python refused is, and what to type instead; or nothing."""
    import unicodedata

    if not (found := re.search(r"character.*U\+([0-9A-F]{4,5})", str(error.msg))):
        return ""
    character = chr(int(found[1], 16))
    plain = _LOOK_ALIKES.get(character) or unicodedata.normalize("NFKC", character)
    if character.isspace():
        fix = "It only looks like a space. Delete it, and type a space"
    elif not character.isprintable():
        fix = "It cannot be seen. Type the line again without it"
    elif plain.isascii() and not plain.isalnum():
        fix = f"Type {plain} in its place"
    else:
        fix = "Take it out, or put it between quotes"
    name = unicodedata.name(character, "control character").lower()
    return (
        f"This line holds a character that often comes with pasted code: {name}. "
        f"{fix}, here and on any other line that has one."
    )
