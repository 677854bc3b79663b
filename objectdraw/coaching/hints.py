"""Hints: warnings about mistakes that raise no error."""

from __future__ import annotations

import os
import sys
from types import FunctionType

from objectdraw.coaching.blame import is_students


class Hint(str):
    """A hint's words, for people, and its fields, for code. The words may change in any release.

    The kinds are "never-started", "run-called-directly", "no-run-method", "misspelled-handler",
    "handler-parameters", "replaced-method", "no-pause", "no-window" and "no-sound".
    """

    kind: str
    file: str  # The name of the student's file that it is about, or "".
    line: int  # Or 0.
    class_name: str  # The class that it is about, or "".
    method: str  # The method that it is about, or "".
    meant: str  # The name that a misspelled method should have had, or "".

    def __new__(
        cls,
        message: str,
        kind: str = "",
        file: str = "",
        line: int = 0,
        class_name: str = "",
        method: str = "",
        meant: str = "",
    ) -> Hint:
        hint = super().__new__(cls, message)
        hint.kind, hint.file, hint.line = kind, os.path.basename(file), line
        hint.class_name, hint.method, hint.meant = class_name, method, meant
        return hint


def print_hint(message: str) -> None:
    print(f"Hint: {message}", file=sys.stderr, flush=True)


def file_of(cls: type) -> str:
    """The student's file that defines a class, or ""."""
    methods = (each for each in vars(cls).values() if isinstance(each, FunctionType))
    paths = [method.__code__.co_filename for method in methods]
    paths.insert(0, getattr(sys.modules.get(cls.__module__), "__file__", None) or "")
    return next((path for path in paths if path and is_students(path)), "")


def no_window_hint(controller: type, script: str) -> Hint:
    """For a script that defines or makes a controller, and ends without starting one."""
    name = controller.__name__
    return Hint(
        f"{os.path.basename(script)} ended without opening a window, because {name} was never "
        f"started. End the file with this line, parentheses and all: {name}().start_controller()",
        "no-window",
        script,
        class_name=name,
    )
