"""The worker's line to the grader, kept apart from whatever the submission prints."""

from __future__ import annotations

import faulthandler
import io
import json
import os
import signal
import sys
import threading
from typing import NoReturn

MOST_OUTPUT_KEPT = 1000


class Channel:
    """Takes over standard output for events, one line of JSON each, and silences the rest."""

    def __init__(self) -> None:
        self._file = os.fdopen(os.dup(1), "w", encoding="ascii")
        self._lock = threading.Lock()
        self._process = os.getpid()
        self.printed, self.complained = Tail(), Tail()
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, 1)
        os.dup2(nowhere, 2)
        sys.stdout, sys.stderr = self.printed, self.complained
        # If the process is cut down, this tells the grader which line it had reached.
        faulthandler.enable(self._file, all_threads=True)
        if sys.platform != "win32":
            faulthandler.register(signal.SIGXCPU, self._file, all_threads=True, chain=True)

    def send(self, event: str, **details: object) -> None:
        if os.getpid() != self._process:  # A copy that the submission forked has no say.
            os._exit(0)
        with self._lock:
            self._file.write("\n" + json.dumps({"event": event, **details}) + "\n")
            self._file.flush()

    def leave(self) -> NoReturn:
        """End the process at once, so that no thread or exit handler can hold it up."""
        os._exit(0)


class Tail(io.TextIOBase):
    """A stream that remembers only the end of what is written to it."""

    encoding = "utf-8"

    def __init__(self) -> None:
        self.text = ""

    def write(self, text: str) -> int:
        self.text = (self.text + text[-MOST_OUTPUT_KEPT:])[-MOST_OUTPUT_KEPT:]
        return len(text)

    def close(self) -> None:
        """Stay open for the next check."""
