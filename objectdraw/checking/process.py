"""One worker process, as the grader sees it: a stream of events that always comes to an end."""

from __future__ import annotations

import json
import queue
import subprocess
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any, ClassVar

from objectdraw.checking import sandbox
from objectdraw.checking.limits import MOST_PROCESSES

_LONGEST_LINE = 1_000_000
_MOST_LINES = 20_000
_LOOK_SECONDS = 0.1


class WorkerProcess:
    # Set on Ctrl-C, so that every thread that is grading lets go of its worker.
    interrupted: ClassVar[threading.Event] = threading.Event()

    def __init__(self, command: list[str], scratch: Path, patience_seconds: float) -> None:
        self.last_words: list[str] = []  # What it wrote that was no event, such as a crash dump.
        self.cut_off = ""  # Why we ended it, if we did.
        self._scratch = scratch
        self._patience_seconds = patience_seconds
        self._has_children = False
        self._lines: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        sandbox.fix_addresses()
        self._process = subprocess.Popen(
            command,
            cwd=scratch / "work",
            env=sandbox.environment(scratch),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
        threading.Thread(target=self._read, daemon=True).start()

    def events(self) -> Iterator[dict[str, Any]]:
        while line := self._next_line():
            try:
                event = json.loads(line)
                self._has_children |= event["event"] == "spawned"
            except (ValueError, TypeError, LookupError, RecursionError):
                if line.strip() and len(self.last_words) < 200:
                    self.last_words.append(line[:500].decode(errors="replace").rstrip())
            else:
                yield event

    def end(self) -> int:
        """Make sure that it is gone, and return its exit status."""
        sandbox.kill(self._process, self._scratch, has_children=self._has_children)
        return self._process.returncode

    def _read(self) -> None:
        assert self._process.stdout is not None
        with self._process.stdout as stream:
            for _ in range(_MOST_LINES):
                if not (line := stream.readline(_LONGEST_LINE)):
                    break
                self._lines.put(line)
        self._lines.put(b"")

    def _next_line(self) -> bytes:
        # Looks are counted, not seconds, so that a laptop's nap does not use up our patience.
        for _ in range(round(self._patience_seconds / _LOOK_SECONDS)):
            if self.interrupted.is_set():
                raise KeyboardInterrupt
            try:
                line = self._lines.get(timeout=_LOOK_SECONDS)
            except queue.Empty:
                if self._process.poll() is not None:  # A child of its own keeps the pipe open.
                    self.end()
                elif self._is_swarming():
                    self.cut_off = f"had more than {MOST_PROCESSES} processes running"
                    return b""
            else:
                if not line:
                    self._await_exit()
                return line
        self.cut_off = f"had not finished after {self._patience_seconds:g} seconds"
        return b""

    def _is_swarming(self) -> bool:
        return self._has_children and len(sandbox.processes_of(self._scratch)) > MOST_PROCESSES

    def _await_exit(self) -> None:
        try:
            self._process.wait(5)
        except subprocess.TimeoutExpired:
            self.cut_off = "closed or flooded a file that the grader was using"
