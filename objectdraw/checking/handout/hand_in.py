"""`python check.py --zip FILE`: the student's work, and nothing else, in one file."""

from __future__ import annotations

import io
import os
import time
import zipfile
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from objectdraw.checking.errors import CourseError
from objectdraw.checking.folders import Files
from objectdraw.checking.handout.work import digest, read_manifest, work_in
from objectdraw.checking.junk import SETTINGS
from objectdraw.checking.results import printable
from objectdraw.checking.settings import Settings

_COMMENT = b"An objectdraw hand-in"  # Marks a zip that may be replaced.
_PICTURES = (".png", ".gif", ".jpg", ".jpeg", ".bmp", ".ppm", ".pgm", ".webp")
_SOUNDS = (".wav", ".ogg", ".mp3")
_ARCHIVES = (".zip", ".tar", ".gz", ".tgz", ".bz2", ".xz", ".7z", ".rar")
_DATABASES = (".db-wal", ".db-shm", ".sqlite", ".sqlite3")


@dataclass
class HandIn:
    files: Files
    missing: list[str]  # Of the names that the lab asks for.
    unchanged: list[str]  # Likewise.
    left_out: list[str]  # The student's own files that the program has no use for.

    def report(self, path: Path) -> str:
        lines = [f"{name} is missing, so it is not in the zip." for name in self.missing]
        lines += [f"{name} is still just as it was handed out." for name in self.unchanged]
        lines += [f"Wrote {path.resolve()}, which holds:", *(f"  {name}" for name in self.files)]
        if self.left_out:
            lines.append("Left out, because your program does not use them:")
            lines += [f"  {name}" for name in self.left_out]
        if self.missing:
            lines.append(f"Before you hand it in, add {', '.join(self.missing)} and zip again.")
        else:
            lines.append("Hand in that file. If you change your work, zip it again.")
        return printable("\n".join(lines))


def choose_hand_in(lab: Settings) -> HandIn:
    skeleton, pictures = read_manifest(lab.folder)
    asked_for = {name.rstrip("/"): name for name in lab.submit}
    own = {
        name: data
        for name, data in work_in(lab.folder).items()
        if name in asked_for or not _is_never_sent(name, data)
        if _top(name) in asked_for or name not in skeleton
    }
    code = b"\n".join(data for name, data in own.items() if name.endswith(".py"))
    mentions = code.decode(errors="replace").lower()
    hand_in = HandIn({}, [], [], [])
    for name, data in own.items():
        path = PurePosixPath(name.lower())
        if pictures.get(name) == digest(data) and path.name not in mentions:
            continue  # It only illustrates the handout.
        is_used = (
            _top(name) in asked_for
            or ".py" in path.suffixes
            or path.suffix in (*_PICTURES, *_SOUNDS)
            or (path.suffix or path.name) in mentions  # The rest of the name may be computed.
        )
        if is_used:
            hand_in.files[name] = data
        else:
            hand_in.left_out.append(name)
    for top, name in asked_for.items():
        found = {each: data for each, data in hand_in.files.items() if _top(each) == top}
        if not found:
            hand_in.missing.append(name)
        elif all(skeleton.get(each) == digest(data) for each, data in found.items()):
            hand_in.unchanged.append(name)
    return hand_in


def write_hand_in(lab: Settings, path: Path) -> HandIn:
    """An earlier hand-in of that name is replaced, but no other file is."""
    if path.suffix.lower() != ".zip":
        raise CourseError(f"Give a name that ends in .zip, such as hand-in.zip, not {path}.")
    if path.exists() and not _is_hand_in(path):
        raise CourseError(f"{path} already exists, and is not a hand-in. Give another name.")
    hand_in = choose_hand_in(lab)
    if not hand_in.files:
        raise CourseError(f"There is nothing to hand in. Missing: {', '.join(hand_in.missing)}.")
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.comment = _COMMENT
        for name, data in hand_in.files.items():
            entry = zipfile.ZipInfo(name.encode(errors="replace").decode(), time.localtime()[:6])
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    draft = path.with_name(f".{os.getpid()}.draft")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(packed.getvalue())
        draft.replace(path)
    except OSError as error:
        if os.path.exists(draft):
            draft.unlink()
        raise CourseError(
            f"{path.resolve()} cannot be written: {error.strerror}. "
            "Give a path in a folder where you can save files."
        ) from None
    return hand_in


def _top(name: str) -> str:
    return name.partition("/")[0]


def _is_never_sent(name: str, data: bytes) -> bool:
    name = name.lower().rpartition("/")[2]
    is_database = name.endswith(_DATABASES) or data.startswith(b"SQLite format 3\0")
    return is_database or name.endswith(_ARCHIVES) or name in SETTINGS


def _is_hand_in(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.comment == _COMMENT
    except (OSError, zipfile.BadZipFile):
        return False
