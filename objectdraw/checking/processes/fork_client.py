"""Asking the fork server for a player, which is much quicker than starting Python again."""

from __future__ import annotations

import contextlib
import json
import os
import select
import signal
import socket
import subprocess
import sys
from pathlib import Path
from typing import ClassVar

from objectdraw.checking.sandbox import libc
from objectdraw.checking.sandbox.base import Sandbox


class ForkServer:
    """A checker has one for each mechanism that it uses. They end when the checker does."""

    running: ClassVar[dict[str, ForkServer]] = {}  # By the sandbox's name.

    def __init__(self, sandbox: Sandbox) -> None:
        self._requests, theirs = socket.socketpair()
        command = sandbox.server_command(Path.cwd().parent)
        libc.fix_addresses()
        with theirs:
            self._process = subprocess.Popen(
                [*command.arguments, "fork_server"],
                stdin=theirs.fileno(),
                env=command.environment,
                pass_fds=command.open_folders,
            )
        for folder in command.open_folders:
            os.close(folder)

    @classmethod
    def start(cls, sandbox: Sandbox) -> None:
        if sys.platform == "linux" and sandbox.name not in cls.running:
            cls.running[sandbox.name] = cls(sandbox)

    def fork(self, arguments: list[str], stream: int, line: int) -> Fork | None:
        """None if the server is gone, or this system lets no process join a sandbox."""
        assert sys.platform == "linux"
        control, theirs = socket.socketpair()
        with contextlib.suppress(OSError):
            with theirs:
                socket.send_fds(self._requests, [b"."], [theirs.fileno(), stream, line])
            control.sendall(json.dumps(arguments).encode() + b"\n")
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
