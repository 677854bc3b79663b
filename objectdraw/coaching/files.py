"""Finding the files that a program keeps beside its own, such as images and sounds."""

from __future__ import annotations

import os
import sys

from objectdraw.coaching.arguments import wrong_type
from objectdraw.coaching.blame import student_frames
from objectdraw.coaching.spelling import did_you_mean

FileName = str | os.PathLike[str]


def find_file(file_name: FileName, call: str) -> str:
    """Look beside the file that asked, then beside its callers, then in the current folder."""
    if not isinstance(file_name, (str, os.PathLike)):
        raise wrong_type(call, "file_name", "the name of a file", file_name, "Put it in quotes.")
    name = os.fspath(file_name)
    scripts = [frame.f_code.co_filename for frame in student_frames(sys._getframe())]
    folders = [os.path.dirname(os.path.abspath(script)) for script in scripts] + [os.getcwd()]
    candidates = [os.path.join(folder, name) for folder in folders]
    for path in candidates:
        if os.path.isfile(path):
            return path
    for folder in folders:
        if found := _find_as_windows_does(folder, name):
            return found
    folder, wanted = os.path.split(candidates[0])
    neighbours = os.listdir(folder) if os.path.isdir(folder) else []
    advice = did_you_mean(wanted, neighbours) or " Put it in the same folder as your program."
    raise FileNotFoundError(f"{call}() cannot find {name!r} in {folder}.{advice}")


def _find_as_windows_does(folder: str, name: str) -> str | None:
    """Ignore letter case and take backslashes for slashes, so that a program runs anywhere."""
    name = name.replace("\\", "/")
    paths = [os.sep if name.startswith("/") else folder]
    for part in filter(None, name.split("/")):
        paths = [os.path.join(path, match) for path in paths for match in _names_like(part, path)]
    return next(filter(os.path.isfile, paths), None)


def _names_like(part: str, folder: str) -> list[str]:
    """The names in a folder that differ from `part` only in case, after `part` itself."""
    try:
        names = sorted(os.listdir(folder))
    except (OSError, ValueError):
        names = []
    return [part, *(name for name in names if name != part and name.lower() == part.lower())]
