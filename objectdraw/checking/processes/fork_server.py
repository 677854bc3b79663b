"""The fork server: it imports the library once, and on Linux each player is a fork of it.

    server --fork--> usher --fork--> player, in its sandbox

The server holds no check and runs no student's code. It and the usher, which ends the player when
the checker hangs up, are out of the player's reach. fork_client.py is the other end of the line.
"""

from __future__ import annotations

import contextlib
import importlib
import json
import os
import select
import signal
import socket
import sys
from pathlib import Path

from objectdraw.checking.sandbox import libc
from objectdraw.checking.sandbox.base import folder_variables
from objectdraw.checking.sandbox.mechanisms import from_text

assert sys.platform == "linux"


def serve() -> list[str]:
    """This returns only in a new player, with the arguments that boot.py would have been given."""
    importlib.import_module("objectdraw.checking.player.main")
    requests = socket.socket(fileno=0)
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # Nobody waits for an usher.
    # The server reads no more of a request than this, so it learns nothing of any student.
    while descriptors := socket.recv_fds(requests, 1, 3)[1]:
        if not os.fork():
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            control, stream, line = descriptors
            os.dup2(stream, requests.detach())
            os.close(stream)
            try:
                return _usher(socket.socket(fileno=control), line)
            except BaseException:
                os._exit(1)  # No student's code has run, and the checker finds another way.
        for each in descriptors:
            os.close(each)
    os._exit(0)


def _usher(control: socket.socket, line: int) -> list[str]:
    """Fork a player, and end all that it has started when it ends or the checker hangs up."""
    with control.makefile("rb") as text:
        module, sandbox, scratch = json.loads(text.readline())
    os.environ.update(folder_variables(Path(scratch)))
    os.close(libc.process_descriptor(os.getpid()))  # An old kernel should fail now, not later.
    leave_sandbox = from_text(sandbox).join(Path(scratch))
    if not (player := os.fork()):
        os.setsid()
        os.dup2(0, 1)
        os.dup2(0, 2)
        leave_sandbox()  # Only the usher may hold it open.
        control.sendall(b"started\n")
        control.close()
        return [module, sandbox, scratch, str(line)]
    os.close(0)
    os.close(line)
    select.select([control.fileno(), libc.process_descriptor(player)], [], [])
    with contextlib.suppress(ProcessLookupError):
        os.kill(player, signal.SIGKILL)
        os.killpg(player, signal.SIGKILL)
    leave_sandbox()
    status = os.waitstatus_to_exitcode(os.waitpid(player, 0)[1])
    control.sendall(b"%d\n" % status)
    os._exit(0)
