"""Folders of files: reading one, writing one, and making one to work in."""

from __future__ import annotations

import contextlib
import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path

Files = dict[str, bytes]  # By path within a folder, with forward slashes.

_LEFTOVERS = (".pyc", ".db", ".db-journal", "~", ".orig", ".bak")


def read_folder(folder: Path, *, skip: tuple[str, ...] = ()) -> Files:
    """Every file that a person put in a folder. `skip` names entries at its top to leave out."""
    files = {}
    for parent, folders, names in os.walk(folder):
        unwanted = ("__pycache__", *(skip if parent == str(folder) else ()))
        folders[:] = sorted(name for name in folders if name[0] != "." and name not in unwanted)
        for name in sorted(names):
            if name[0] != "." and name not in unwanted and not name.endswith(_LEFTOVERS):
                path = Path(parent, name)
                files[path.relative_to(folder).as_posix()] = path.read_bytes()
    return files


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, data in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


@contextlib.contextmanager
def scratch_folder() -> Iterator[Path]:
    """A folder to grade in. The submission goes in its subfolder `work`."""
    scratch = Path(tempfile.mkdtemp(prefix="objectdraw-")).resolve()
    try:
        yield scratch
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
