"""Telling the student's work, in a handout's folder, from what was handed out or left lying."""

from __future__ import annotations

import hashlib
import json
import os
from collections.abc import Mapping
from pathlib import Path

from objectdraw.checking.errors import CourseError
from objectdraw.checking.folders import Files
from objectdraw.checking.junk import SETTINGS, is_ours, junk_among

MANIFEST = "objectdraw/manifest.json"
MORE_CHECKS = "objectdraw/more-checks.txt"  # A handout has it if the lab keeps checks back.
_LEFTOVERS = (".db", ".db-journal", "~", ".orig", ".bak")


def work_in(folder: Path) -> Files:
    """The student's files and the given ones, without ours, caches or virtual environments."""
    files = {}
    for parent, folders, names in os.walk(folder):
        here, entries = Path(parent), {*folders, *names}
        unwanted = junk_among(entries, "") - SETTINGS
        if here == folder:
            unwanted |= set(filter(is_ours, entries))
        elif {"check.py", "checks", "objectdraw"} <= entries:  # A second copy of the handout.
            unwanted = entries
        folders[:] = sorted(set(folders) - unwanted)
        for name in sorted(set(names) - unwanted):
            if (here / name).is_file() and not name.endswith(_LEFTOVERS):
                files[(here / name).relative_to(folder).as_posix()] = (here / name).read_bytes()
    return files


def manifest_of(*, skeleton: Mapping[str, bytes], pictures: Mapping[str, bytes]) -> bytes:
    """A record of what a handout starts with: each file's digest, by its path."""
    record = {
        kind: {name: digest(data) for name, data in files.items()}
        for kind, files in (("skeleton", skeleton), ("pictures", pictures))
    }
    return json.dumps(record, indent=1).encode()


def read_manifest(folder: Path) -> tuple[dict[str, str], dict[str, str]]:
    """The digests of the skeleton and of the pictures."""
    try:
        record = json.loads((folder / MANIFEST).read_bytes())
        return dict(record["skeleton"]), dict(record["pictures"])
    except (FileNotFoundError, ValueError, LookupError, TypeError):
        raise CourseError(
            f"{folder / MANIFEST} is missing or damaged. "
            "Download the handout again, and copy that file from it."
        ) from None


def digest(data: bytes) -> str:
    """The same for a file whose line endings an editor has changed."""
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()
