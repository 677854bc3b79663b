"""Reading text, and writing files and zips without losing what was there."""

from __future__ import annotations

import io
import os
import uuid
import zipfile
from collections.abc import Collection, Mapping
from pathlib import Path

import safer

from objectdraw.checking.errors import CourseError
from objectdraw.checking.folders import Files
from objectdraw.course.encoding import text_of


def read_text(path: Path) -> str:
    """A text file, however an editor saved it."""
    return text_of(path.read_bytes())


def write_zip(path: Path, files: Mapping[str, bytes], scripts: Collection[str] = ()) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(zipped(files, scripts))


def zipped(files: Mapping[str, bytes], scripts: Collection[str] = ()) -> bytes:
    """The files named in `scripts` can be executed once they are unzipped."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # Unix, or the permissions would be ignored.
            entry.external_attr = (0o100755 if name in scripts else 0o100644) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def unzipped(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def under(folder: str, files: Mapping[str, bytes]) -> Files:
    """The same files, with their paths moved into a folder."""
    return {f"{folder}/{name}": data for name, data in files.items()}


def require_empty(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise CourseError(
            f"{folder} already exists and is not empty, and nothing in it will be overwritten. "
            "Give a new folder."
        )


def write_atomically(path: Path, content: str | bytes, *, sync: bool = False) -> None:
    """Replace a file in one step, so that a crash leaves either the old one or the new one.

    Text is written as UTF-8. `sync` waits until it is on the disk, which suits typed marks.
    """
    # If safer named the draft itself, the finished file would be readable only by its owner.
    draft = path.resolve().with_name(f".{uuid.uuid4().hex}.draft")
    with safer.open(path, "wb", temp_file=draft, make_parents=True) as file:
        file.write(content.encode("utf-8", "replace") if isinstance(content, str) else content)
        if sync:
            file.flush()
            os.fsync(file.fileno())  # type: ignore[attr-defined]  # safer's stubs omit it.
