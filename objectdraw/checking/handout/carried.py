"""The packages that a handout carries, so that a student has nothing to install.

They are unpacked, because Python cannot cache the bytecode of modules in a zip.
"""

from __future__ import annotations

import contextlib
import hashlib
import os
import sys
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path

from objectdraw.checking.errors import CourseError
from objectdraw.checking.folders import cache_folder, scratch_folder
from objectdraw.checking.settings import settings_in_handout

ARCHIVE = "objectdraw/packages.zip"


@contextlib.contextmanager
def carried_packages(handout: Path) -> Iterator[Path]:
    """Give their folder, which is first on the import path that the checks' processes inherit."""
    if not (archive := handout / ARCHIVE).is_file():
        settings_in_handout(handout)  # This raises a better error if it is no handout at all.
        raise CourseError(
            f"{archive} is missing. Run the handout's own check.py, or download it again."
        )
    # Named by its contents, so that handouts share a folder only if they carry the same packages.
    # The rest of objectdraw tells a package's code from a student's by "site-packages".
    name = Path(hashlib.sha256(archive.read_bytes()).hexdigest()[:16], "site-packages")
    with contextlib.ExitStack() as cleanup:
        try:
            folder = unpack(archive, cache_folder() / name)
        except (OSError, RuntimeError):  # There is no home folder, or it cannot be written to.
            folder = unpack(archive, cleanup.enter_context(scratch_folder()) / name)
        sys.path.insert(0, str(folder))
        cleanup.callback(sys.path.remove, str(folder))
        yield folder


def unpack(archive: Path, folder: Path) -> Path:
    """Add whichever files the folder lacks. Several processes may do this at once."""
    try:
        with zipfile.ZipFile(archive) as packed:
            for entry in packed.infolist():
                if entry.filename.startswith("/") or ".." in Path(entry.filename).parts:
                    raise zipfile.BadZipFile
                if not _has_size(folder / entry.filename, entry.file_size):
                    _write_whole(folder / entry.filename, packed.read(entry))
    except (zipfile.BadZipFile, zlib.error):
        raise CourseError(
            f"{archive} is damaged. Download the handout again, and copy that file from it."
        ) from None
    return folder


def _has_size(path: Path, size: int) -> bool:
    return path.is_file() and path.stat().st_size == size


def _write_whole(path: Path, data: bytes) -> None:
    """No other process ever sees part of the file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.urandom(8).hex()}")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    except PermissionError:  # Windows refuses if another check wrote it first, and has it open.
        if not _has_size(path, len(data)):
            raise
    finally:
        draft.unlink(missing_ok=True)
