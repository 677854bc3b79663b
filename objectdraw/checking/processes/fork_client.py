"""Asking the fork server for a player, which is much quicker than starting Python again."""

from __future__ import annotations

import contextlib
import json
import select
import signal
import socket
import subprocess
import sys
from pathlib import Path
from typing import ClassVar

from objectdraw.checking.sandbox import base as sandbox


class ForkServer:
    """A checker has one at most. It ends when the checker does."""

    current: ClassVar[ForkServer | None] = None

    def __init__(self) -> None:
        self._requests, theirs = socket.socketpair()
        command = sandbox.with_python_read_only(Path.cwd().parent)
        sandbox.fix_addresses()
        with theirs:
            self._process = subprocess.Popen(
                [*command.arguments, "fork_server"], stdin=theirs.fileno(), env=command.environment
            )

    @classmethod
    def start(cls) -> None:
        cls.current = cls.current or cls()

    def fork(self, command: sandbox.Command, folder: Path, stream: int, line: int) -> Fork | None:
        """None if the server is gone, or this system lets no process join a sandbox."""
        assert sys.platform == "linux"
        request = {
            "enclosure": command.enclosure,
            "environment": command.environment,
            "folder": str(folder),
        }
        control, theirs = socket.socketpair()
        with contextlib.suppress(OSError):
            with theirs:
                socket.send_fds(self._requests, [b"."], [theirs.fileno(), stream, line])
            control.sendall(json.dumps(request).encode() + b"\n")
            if control.recv(len(b"started\n")) == b"started\n":
                return Fork(control)
        control.close()
        return None


class Fork:
    """A forked player. It answers as a Family does, though it is no child of this process."""

    def __init__(self, control: socket.socket) -> None:
        self._control = control
        self.returncode: int | None = None

    def poll(self) -> int | None:
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.wait(0)
        return self.returncode

    def wait(self, timeout: float | None = None) -> int:
        if self.returncode is None:
            if not select.select([self._control], [], [], timeout)[0]:
                raise subprocess.TimeoutExpired("player", timeout or 0)
            with self._control:
                self.returncode = int(self._control.recv(20) or -signal.SIGTERM)
        return self.returncode

    def end_with_children(self) -> None:
        with contextlib.suppress(OSError):
            self._control.shutdown(socket.SHUT_WR)
        self.wait()
