"""Small JSON files that are never half written, and never thrown away.

No trouble with a file stops the game. It becomes a notice, which the next screen shows.
"""

from __future__ import annotations

import json
import os
import uuid
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import safer

FORMAT = 1
MOST_BYTES = 10_000  # Ours have about a hundred.

Record = TypeVar("Record")


class NewerFormatError(Exception):
    """A later version of the game wrote this file."""


class Storage:
    def __init__(self) -> None:
        self.notices: list[str] = []
        self._noted: set[str] = set()
        self._not_ours: set[Path] = set()  # Files that may be precious, and that we cannot read.

    def read(self, path: Path, make: Callable[..., Record]) -> Record | None:
        """Call make with a file's fields. It raises TypeError or ValueError if they are wrong."""
        try:
            return make(**_fields_in(path))
        except FileNotFoundError:
            pass
        except NewerFormatError:
            self._leave_alone(path, "it is from a newer Fortress")
        except OSError as error:
            self._leave_alone(path, error.strerror)
        except (TypeError, ValueError, RecursionError):
            self._set_aside(path)
        return None

    def read_all(self, folder: Path, make: Callable[..., Record]) -> list[Record]:
        """Read each JSON file in a folder, but for the hidden ones that backups leave about."""
        try:
            paths = sorted(path for path in folder.iterdir() if path.match("[!.]*.json"))
        except FileNotFoundError:
            return []
        except OSError as error:
            self._leave_alone(folder, error.strerror)
            return []
        records = (self.read(path, make) for path in paths)
        return [record for record in records if record is not None]

    def write(self, path: Path, fields: dict[str, Any]) -> bool:
        """Save a file, and say whether that worked."""
        if path in self._not_ours:
            return False
        # safer renames the draft once it is finished, so a crash leaves the old file or the new.
        draft = path.with_name(f"{unique_name()}.draft")
        try:
            with safer.open(
                path, "w", encoding="utf-8", temp_file=draft, make_parents=True
            ) as file:
                json.dump({"format": FORMAT, **fields}, file, indent=2)
                file.flush()
                os.fsync(file.fileno())  # type: ignore[attr-defined]  # safer's stubs omit it.
        except OSError as error:
            self._note(
                f"Cannot save in {path.parent} ({error.strerror}). Changes last until you exit."
            )
            return False
        return True

    def _set_aside(self, path: Path) -> None:
        kept = path.with_name(f"{path.stem}.{unique_name()}.damaged")
        try:
            path.rename(kept)
        except FileNotFoundError:
            pass  # Another open game has just done it.
        except OSError:
            self._leave_alone(path, "it is damaged")
        else:
            self._note(f"{path.name} was damaged. It is kept as {kept}")

    def _leave_alone(self, path: Path, reason: str | None) -> None:
        self._not_ours.add(path)
        self._note(f"Cannot read {path} ({reason}). It is left as it is.")

    def _note(self, notice: str) -> None:
        if notice not in self._noted:
            self._noted.add(notice)
            self.notices.append(notice)


def unique_name() -> str:
    return uuid.uuid4().hex[:12]


def _fields_in(path: Path) -> dict[str, Any]:
    with path.open("rb") as file:
        fields = json.loads(file.read(MOST_BYTES))
    version = fields.pop("format", None) if isinstance(fields, dict) else None
    if isinstance(version, int) and version > FORMAT:
        raise NewerFormatError
    if version != FORMAT:
        raise ValueError("The file names no format.")
    return dict(fields)
