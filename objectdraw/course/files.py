"""Reading and writing files without surprises, and without losing anybody's work."""

from __future__ import annotations

import os
import threading
import zipfile
from collections.abc import Collection, Mapping
from pathlib import Path

from objectdraw.checking.errors import CourseError
from objectdraw.checking.folders import Files
from objectdraw.course.intake.source_code import decode


def read_text(path: Path) -> str:
    """A text file, however an editor saved it."""
    return decode(path.read_bytes())[0]


def write_zip(path: Path, files: Mapping[str, bytes], scripts: Collection[str] = ()) -> None:
    """The files named in `scripts` can be executed once they are unzipped."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # Unix, or the permissions would be ignored.
            entry.external_attr = (0o100755 if name in scripts else 0o100644) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)


def under(folder: str, files: Mapping[str, bytes]) -> Files:
    return {f"{folder}/{name}": data for name, data in files.items()}


def require_empty(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise CourseError(
            f"{folder} already exists and is not empty, and nothing in it will be overwritten. "
            "Give a new folder."
        )


def write_whole(path: Path, text: str) -> None:
    """Write a file so that, whenever the process is killed, it is either the old or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}-{threading.get_ident()}")
    draft.write_text(text, encoding="utf-8", errors="replace")
    draft.replace(path)
