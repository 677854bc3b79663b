"""One of the grader's processes, seen from its parent: messages of bounded size that do end."""

from __future__ import annotations

import contextlib
import json
import math
import os
import re
import socket
import subprocess
import sys
import threading
from pathlib import Path
from time import monotonic
from typing import IO, Any, ClassVar

from objectdraw.checking.folders import entries_in, holds_more_than, remove_new_entries
from objectdraw.checking.processes.family import Family
from objectdraw.checking.processes.fork_client import Fork, ForkServer
from objectdraw.checking.processes.lines import LOOK_SECONDS, Lines
from objectdraw.checking.sandbox import libc, seccomp
from objectdraw.checking.sandbox.base import Sandbox, python_command
from objectdraw.checking.sandbox.limits import MEGABYTE, MOST_BYTES, MOST_FILES, MOST_PROCESSES
from objectdraw.checking.sandbox.mechanisms import as_text

_MOST_STRAY_LINES = 20_000
_DISK_LOOK_SECONDS = 0.5
_OUT_OF_CPU = (-24, 128 + 24)  # SIGXCPU, directly and as bubblewrap passes it on.


class Child:
    # Set on Ctrl-C, so that every thread that is grading lets go of its process.
    interrupted: ClassVar[threading.Event] = threading.Event()

    def __init__(self, module: str, scratch: Path, sandbox: Sandbox | None = None) -> None:
        """Run a module's main() in `scratch`/work. Only a trusted process has no `sandbox`."""
        self.last_words: list[str] = []  # What it wrote that was no message, such as a crash dump.
        self.cut_off = ""  # Why we ended it, if we did.
        self.was_timed = False  # Was it the clock that ended it?
        self.has_children = False
        self.processes_left = MOST_PROCESSES
        self._scratch = scratch
        self._is_trusted = sandbox is None
        self._stray_lines = 0
        self._next_disk_look = monotonic() + _DISK_LOOK_SECONDS
        self._has_ended = False
        self._there_before = entries_in(scratch)
        self._has_filled_the_disk = False
        with contextlib.ExitStack() as theirs:
            self._start(module, sandbox, theirs)
        self._lines = Lines(self._output)

    def send(self, **message: object) -> None:
        with contextlib.suppress(OSError):  # It is gone, which receive() will find.
            self._input.write(json.dumps(message).encode() + b"\n")
            self._input.flush()

    def receive(self, patience_seconds: float) -> dict[str, Any] | None:
        """Its next message, or None if there will be no more."""
        while line := self._next_line(patience_seconds):
            try:
                message: dict[str, Any] = json.loads(line)
                self.has_children |= message["event"] == "spawned"
                if message["event"] != "spawned":
                    return message
            except (ValueError, TypeError, LookupError, RecursionError):
                if line.strip() and len(self.last_words) < 200:
                    self.last_words.append(line[:500].decode(errors="replace").rstrip())
            self._stray_lines += 1
            if self._stray_lines > _MOST_STRAY_LINES:
                self.cut_off = "flooded a file that the grader was using"
                break
        return None

    def end(self) -> None:
        """Make sure that it is gone, with all that it started."""
        if not self._has_ended:
            self._has_ended = True
            self._process.end_with_children()
            if self._has_filled_the_disk:  # Or the next check would be blamed for it too.
                remove_new_entries(self._scratch, self._there_before)
            self.was_timed |= self._process.returncode in _OUT_OF_CPU
            with contextlib.suppress(OSError):
                self._input.close()
            self._lines.close()

    def _start(self, module: str, sandbox: Sandbox | None, theirs: contextlib.ExitStack) -> None:
        """`theirs` closes our copies of what the new process inherits."""
        stream = subprocess.PIPE
        if sys.platform != "win32":  # Unlike a pipe, a socket cannot be opened through /proc.
            near, far = socket.socketpair()
            with near:
                self._input: IO[bytes] = near.makefile("wb")
                self._output: IO[bytes] = near.makefile("rb")
            stream = theirs.enter_context(far).fileno()
        arguments = [module, as_text(sandbox), str(self._scratch)] if sandbox else [module]
        inherited: list[int] = []
        if sys.platform == "linux":
            libc.fix_addresses()
        if sys.platform == "linux" and sandbox:
            ours, line = socket.socketpair()
            inherited.append(theirs.enter_context(line).fileno())
            supervising = (ours, self._may_start_process)
            threading.Thread(target=seccomp.supervise, args=supervising, daemon=True).start()
            server = ForkServer.running.get(sandbox.name)
            if server and (fork := server.fork(arguments, stream, line.fileno())):
                self._process: Family | Fork = fork
                return
            arguments.append(str(line.fileno()))
        command = sandbox.command(self._scratch) if sandbox else python_command(self._scratch)
        for folder in command.open_folders:
            theirs.callback(os.close, folder)
        self._process = Family(
            [*command.arguments, *arguments],
            cwd=self._scratch if sandbox else self._scratch / "work",
            env=command.environment,
            stdin=stream,
            stdout=stream,
            stderr=subprocess.STDOUT,
            pass_fds=[*inherited, *command.open_folders],
        )
        if self._process.stdin and self._process.stdout:
            self._input, self._output = self._process.stdin, self._process.stdout

    def _may_start_process(self) -> bool:
        self.has_children = True
        self.processes_left -= 1
        return self.processes_left >= 0

    def _next_line(self, patience_seconds: float) -> bytes:
        # Looks are counted, not seconds, so that a laptop's nap does not use up our patience.
        for _ in range(math.ceil(patience_seconds / LOOK_SECONDS)):
            if self.interrupted.is_set():
                raise KeyboardInterrupt
            if self._is_filling_the_disk():
                self.cut_off = (
                    f"wrote more than {MOST_BYTES // MEGABYTE} MB or {MOST_FILES:,} files"
                )
                return b""
            if (line := self._lines.next()) is None and self._process.poll() is not None:
                return self._lines.next() or b""  # A child of its own may keep the line open.
            if line is not None:
                if not line:
                    self._await_exit()
                return line
        self.cut_off, self.was_timed = f"had not finished after {patience_seconds:g} seconds", True
        return b""

    def _is_filling_the_disk(self) -> bool:
        if self._is_trusted or monotonic() < self._next_disk_look:
            return False
        self._has_filled_the_disk = holds_more_than(self._scratch, MOST_FILES, MOST_BYTES)
        self._next_disk_look = monotonic() + _DISK_LOOK_SECONDS
        return self._has_filled_the_disk

    def _await_exit(self) -> None:
        try:
            self._process.wait(5)
        except subprocess.TimeoutExpired:
            self.cut_off = "closed a file that the grader was using"


def cause_of_death(
    child: Child, work: Path, memory_mb: int
) -> tuple[str, list[tuple[str, int, str]]]:
    """Why a check did not finish, and if a crash dump tells, where the program had got to."""
    if child.cut_off or child.was_timed:
        cause = f"{child.cut_off or 'used up its processor time'}."
    else:
        cause = (
            "ended Python itself. Does it call os._exit, crash, or use more than "
            f"{memory_mb} MB of memory?"
        )
    message = f"This check did not finish, because the program {cause}"
    in_work = rf'File "{re.escape(str(work))}.(.*?)", line (\d{{1,9}})'
    if place := re.search(in_work, "\n".join(child.last_words)):
        file, line = Path(place[1]).name, int(place[2])
        return f"{message}\nIt had reached {place[1]}, line {line}.", [(file, line, "")]
    return message, []
