"""A process's line to its parent, kept apart from whatever the submission prints or reads."""

from __future__ import annotations

import faulthandler
import json
import os
import signal
import sys
import threading
from typing import Any, NoReturn

LONGEST_LINE = 8_000_000

_as_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Channel:
    """Takes over standard input and output for messages, each a line of JSON."""

    def __init__(self) -> None:
        self._input = os.fdopen(os.dup(0), "rb")
        self._file = os.fdopen(os.dup(1), "w", encoding="ascii")
        self._lock = threading.Lock()
        self._process = os.getpid()
        nowhere = os.open(os.devnull, os.O_RDWR)
        for descriptor in (0, 1, 2):
            os.dup2(nowhere, descriptor)
        # If the process crashes or is killed, this tells the parent which line it had reached.
        faulthandler.enable(self._file, all_threads=True)
        if sys.platform != "win32":
            faulthandler.register(signal.SIGXCPU, self._file, all_threads=True, chain=True)

    def receive(self) -> dict[str, Any]:
        """The parent's next message. With the parent gone there is nothing left to do."""
        if not (line := self._input.readline()):
            self.leave()
        message: dict[str, Any] = json.loads(line.decode())
        return message

    def send(self, event: str, **details: object) -> None:
        """Raises OverflowError, and sends nothing, if the message is too long."""
        if os.getpid() != self._process:  # A copy that the submission forked has no say.
            os._exit(0)
        line = _as_json({"event": event, **details})
        if len(line) >= LONGEST_LINE:
            raise OverflowError
        with self._lock:
            # The first newline ends any stray half line that the submission has written here.
            self._file.write(f"\n{line}\n")
            self._file.flush()

    def take_over(self) -> None:
        """Speak from this process, which was forked on purpose."""
        self._process = os.getpid()

    def leave(self) -> NoReturn:
        """End the process at once, so that no thread or exit handler can hold it up."""
        os._exit(0)
