"""Reading another process's output a line at a time, without ever waiting for long."""

from __future__ import annotations

import contextlib
import os
import queue
import select
import sys
import threading
from time import monotonic
from typing import IO

from objectdraw.checking.processes.channel import LONGEST_LINE

LOOK_SECONDS = 0.1

_CHUNK = 65_536


class Lines:
    def __init__(self, stream: IO[bytes]) -> None:
        self._stream = stream
        self._unread = bytearray()
        self._searched = 0  # No newline comes before this.
        self._has_ended = False
        if sys.platform == "win32":  # There, only a thread can wait for a pipe.
            self._chunks: queue.Queue[bytes] = queue.Queue(maxsize=8)
            self._is_closed = False
            threading.Thread(target=self._fetch, daemon=True).start()
        else:
            self._waiting = select.poll()
            self._waiting.register(stream, select.POLLIN)

    def next(self) -> bytes | None:
        """None if no line has come for a moment, and b"" at the end. Blank lines are left out."""
        deadline = monotonic() + LOOK_SECONDS
        while (line := self._take_line()) in (None, b"\n"):
            if line is None:
                if monotonic() > deadline or (chunk := self._next_chunk()) is None:
                    return None
                self._unread += chunk
                self._has_ended = not chunk
        return line

    def _take_line(self) -> bytes | None:
        """A line that is too long comes in parts."""
        unread = self._unread
        end = unread.find(b"\n", self._searched, LONGEST_LINE) + 1
        if not end and not self._has_ended and len(unread) < LONGEST_LINE:
            self._searched = len(unread)
            return None
        line, self._searched = bytes(unread[: end or LONGEST_LINE]), 0
        del unread[: len(line)]
        return line

    if sys.platform == "win32":

        def close(self) -> None:
            self._is_closed = True

        def _next_chunk(self) -> bytes | None:
            with contextlib.suppress(queue.Empty):
                return self._chunks.get(timeout=LOOK_SECONDS)
            return None

        def _fetch(self) -> None:
            with self._stream:
                while self._pass_on(self._read()):
                    pass

        def _pass_on(self, chunk: bytes) -> bool:
            while not self._is_closed:
                with contextlib.suppress(queue.Full):
                    self._chunks.put(chunk, timeout=LOOK_SECONDS)
                    return bool(chunk)
            return False

    else:

        def close(self) -> None:
            self._stream.close()

        def _next_chunk(self) -> bytes | None:
            return self._read() if self._waiting.poll(1000 * LOOK_SECONDS) else None

    def _read(self) -> bytes:
        try:
            return os.read(self._stream.fileno(), _CHUNK)
        except (OSError, ValueError):
            return b""
