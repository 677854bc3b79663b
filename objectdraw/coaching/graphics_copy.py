"""Telling a program that its own graphics.py was passed over, when that may be why it failed."""

from __future__ import annotations

import os
import re
import sys

_LAYER = "objectdraw.graphics"
_MISMATCHES = (AttributeError, ImportError, NameError, TypeError)


def unused_copy_advice(error: BaseException, paths: list[str]) -> str:
    """A note on an error that came through these files of the program, or nothing."""
    if getattr(sys.modules.get("graphics"), "__name__", "") != _LAYER:
        return ""
    copies = (os.path.join(os.path.dirname(path), "graphics.py") for path in paths)
    copy = next(filter(os.path.isfile, copies), None)
    if copy is None or not (_came_from_the_layer(error, paths) or _names_something_in(copy, error)):
        return ""
    return (
        "The graphics.py in this folder was not used: objectdraw puts its own, which is like "
        "version 5.0, in its place.\nIf the program needs something that was added or changed "
        "there, move that into a file of your own, or run the program with plain Python."
    )


def _came_from_the_layer(error: BaseException, paths: list[str]) -> bool:
    """Was it raised by a call that the program made, rather than in a handler that we called?"""
    came_from_it, trace = False, error.__traceback__
    while trace is not None:
        if str(trace.tb_frame.f_globals.get("__name__")).startswith(_LAYER):
            came_from_it = True
        elif trace.tb_frame.f_code.co_filename in paths:
            came_from_it = False
        trace = trace.tb_next
    return came_from_it


def _names_something_in(copy: str, error: BaseException) -> bool:
    """Is the error about a missing name, or a call that does not fit, which the copy defines?"""
    if type(error) not in _MISMATCHES or "'NoneType'" in str(error):
        return False
    found = re.search(r"(?:attribute|name) '(\w+)'|(\w+)\(\) (?:takes|got|missing)", str(error))
    if found is None:
        return False
    name = found[1] or found[2]
    if found[2] and not hasattr(sys.modules["graphics"], re.split(r"[.(]", str(error))[0]):
        return False  # The call was of one of the program's own functions.
    with open(copy, encoding="utf-8", errors="replace") as file:
        definition = rf"(?:def|class|import\b.*) {name}\b|^\s*(?:self\.)?{name}\s*="
        return re.search(definition, file.read(), re.MULTILINE) is not None
