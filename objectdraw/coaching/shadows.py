"""Files whose names hide a module that objectdraw needs, such as a student's random.py.

This runs before the library imports anything else, so it must import nothing that can be hidden.
"""

import os
import sys

_NEEDED = """
    ast bisect collections contextlib copy dataclasses datetime decimal difflib dis enum fnmatch
    functools heapq inspect itertools json keyword linecache math numbers objectdraw operator
    pathlib queue random re select signal sqlite3 string struct threading time tkinter token
    tokenize traceback types typing warnings weakref
"""
NEEDED_MODULES = _NEEDED.split()


def shadowing_files(folder: str) -> list[str]:
    try:
        present = set(os.listdir(folder or "."))
    except OSError:
        return []
    if {"os.py", "abc.py"} <= present:  # This is Python's own folder.
        return []
    can_be_hidden = (name for name in NEEDED_MODULES if name not in sys.builtin_module_names)
    files = (name + ending for name in can_be_hidden for ending in (".py", ".pyc"))
    return [file for file in files if file in present]


def rename_advice(folder: str) -> str:
    """Which files in a folder to rename or delete, and why. Empty when there are none."""
    return "\n".join(map(advice_on_file, shadowing_files(folder)))


def advice_on_file(file: str) -> str:
    module, _, ending = file.partition(".")
    if ending == "pyc":
        return f"Delete the file {file}, which `import {module}` can mistake for the real module."
    return (
        f"Rename your file {file}, for example to my_{file}. As it is, "
        f"`import {module}` finds your file instead of the real module."
    )


def refuse_shadowing_files() -> None:
    """Stop with advice if the folder that Python searches first holds such a file."""
    if sys.path and (advice := rename_advice(sys.path[0])):
        raise SystemExit(advice)
