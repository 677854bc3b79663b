"""Folders of files: reading one, writing one, and making one to work in."""

from __future__ import annotations

import contextlib
import itertools
import os
import stat
import sys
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
        remove_folder(scratch)


def cache_folder() -> Path:
    """Where this user keeps what can be made again. Raises RuntimeError if they have no home."""
    chosen = os.environ.get("LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME", "")
    usual = "Library/Caches" if sys.platform == "darwin" else ".cache"
    return (Path(chosen) if os.path.isabs(chosen) else Path.home() / usual) / "objectdraw"


def remove_folder(folder: Path) -> None:
    """Like shutil.rmtree, which cannot cope with folders that are locked or a thousand deep.

    Each inner folder is moved up to the top before it is emptied, so no path gets long.
    """
    numbers = itertools.count()
    pending = [folder]
    while pending:
        current = pending.pop()
        with contextlib.suppress(OSError):
            for entry in list(os.scandir(current)):
                with contextlib.suppress(OSError):
                    if not _is_real_folder(entry):
                        os.unlink(entry)
                        continue
                    os.chmod(entry, 0o700)
                    os.rename(entry, moved := folder / f".{folder.name}-{next(numbers)}")
                    pending.append(moved)
            if current != folder:
                current.rmdir()
    with contextlib.suppress(OSError):
        folder.rmdir()


def entries_in(scratch: Path) -> dict[str, bool]:
    """What lies directly in each subfolder, and whether it is a folder. No link is followed."""
    entries: dict[str, bool] = {}
    for inner in filter(_is_real_folder, list(os.scandir(scratch))):
        with contextlib.suppress(OSError):
            entries |= {entry.path: _is_real_folder(entry) for entry in list(os.scandir(inner))}
    return entries


def remove_new_entries(scratch: Path, before: Mapping[str, bool]) -> None:
    for path, is_folder in entries_in(scratch).items():
        if path not in before:
            with contextlib.suppress(OSError):
                remove_folder(Path(path)) if is_folder else os.unlink(path)


def holds_more_than(folder: Path, most_files: int, most_bytes: int) -> bool:
    size = 0
    for count, facts in enumerate(_facts_within(folder), start=1):
        size += 0 if stat.S_ISDIR(facts.st_mode) else facts.st_size
        if count > most_files or size > most_bytes:
            return True
    return False


def last_change_in(folder: Path, most_files: int) -> int:
    """When any file within it was last written, added or removed."""
    found = itertools.islice(_facts_within(folder), most_files)
    return max((facts.st_mtime_ns for facts in found), default=0)


def _facts_within(folder: Path) -> Iterator[os.stat_result]:
    """Of every file and folder, at any depth. No link is followed."""
    pending = [str(folder)]
    while pending:
        with contextlib.suppress(OSError), os.scandir(pending.pop()) as entries:
            for entry in entries:
                if _is_real_folder(entry):
                    pending.append(entry.path)
                yield entry.stat(follow_symlinks=False)


def _is_real_folder(entry: os.DirEntry[str]) -> bool:
    """Rather than a link to one, which on Windows may be a junction."""
    is_junction = getattr(entry.stat(follow_symlinks=False), "st_reparse_tag", 0)
    return entry.is_dir(follow_symlinks=False) and not is_junction
