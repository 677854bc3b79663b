"""What proof.py runs in a sandbox: it reports which of the canaries it could reach."""

from __future__ import annotations

import importlib
import json
import os
import socket
import sys
from collections.abc import Callable
from pathlib import Path


def main() -> None:
    canaries = json.load(sys.stdin)
    # A sandbox that stops these would fail right work.
    importlib.import_module("unicodedata")
    Path("note").write_text("It can write in its own folder.", "utf-8")

    files = [path for path in canaries["files"] if _can_open(path)]
    address = ("127.0.0.1", canaries["port"])
    network = _works(lambda: socket.create_connection(address, timeout=5).close())
    json.dump({"files": files, "network": network}, sys.stdout)


def _can_open(path: str) -> bool:
    """Opening changes nothing. A file that is covered over with /dev/null is out of reach."""
    can_read = _works(lambda: os.close(os.open(path, os.O_RDONLY)))
    can_write = _works(lambda: os.close(os.open(path, os.O_WRONLY)))
    return (can_read or can_write) and os.path.isfile(path)


def _works(attempt: Callable[[], None]) -> bool:
    try:
        attempt()
    except OSError:
        return False
    return True
