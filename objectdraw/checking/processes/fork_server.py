"""The fork server: it imports the library once, and each player under bubblewrap is a fork of it.

    server --fork--> usher --fork--> player, in the sandbox
                       `--> bwrap --> cat, which only holds that sandbox open

The server holds no check and runs no student's code. Bubblewrap makes a new sandbox for each
player, and the server and the usher stay outside it. forked.py is the other end of the line.
"""

from __future__ import annotations

import ctypes
import importlib
import json
import os
import select
import signal
import socket
import struct
import subprocess
import sys

assert sys.platform == "linux"

_NAMESPACES = 0x7E020000  # Users, mounts, processes, network, IPC, host name and control groups.
_DROP_FROM_BOUNDING_SET, _NO_NEW_PRIVILEGES = 24, 38
_CAPABILITIES_VERSION = 0x20080522
_PIDFD_SEND_SIGNAL, _PIDFD_OPEN = 424, 434  # Some builds of Python leave these calls out.

_libc = ctypes.CDLL(None, use_errno=True)


def serve() -> list[str]:
    """This returns only in a new player, with the arguments that boot.py would have been given."""
    importlib.import_module("objectdraw.checking.player.main")
    importlib.import_module("objectdraw.checking.sandbox.seccomp")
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
                _usher(socket.socket(fileno=control), line)
            except BaseException:
                os._exit(1)  # No student's code has run, and the checker finds another way.
            return ["player.main", str(line)]
        for each in descriptors:
            os.close(each)
    os._exit(0)


def _usher(control: socket.socket, line: int) -> None:
    """Fork a player into a sandbox, and end both when the player ends or the checker hangs up."""
    with control.makefile("rb") as text:
        request = json.loads(text.readline())
    os.environ.update(request["environment"])
    bubblewrap, holder = _open_sandbox(request["enclosure"])
    _join(holder)
    os.chdir(request["folder"])
    if not (player := os.fork()):
        os.setsid()
        os.dup2(0, 1)
        os.dup2(0, 2)
        os.close(holder)
        assert bubblewrap.stdin is not None
        bubblewrap.stdin.close()
        control.sendall(b"started\n")
        control.close()
        return
    os.close(0)
    os.close(line)
    select.select([control.fileno(), _descriptor_of(player)], [], [])
    _libc.syscall(_PIDFD_SEND_SIGNAL, holder, signal.SIGKILL, None, 0)  # All inside dies with it.
    status = os.waitstatus_to_exitcode(os.waitpid(player, 0)[1])
    control.sendall(b"%d\n" % status)
    os._exit(0)


def _open_sandbox(enclosure: list[str]) -> tuple[subprocess.Popen[bytes], int]:
    """Gives bubblewrap's process, and a descriptor for the one inside."""
    reading, writing = os.pipe()
    command = [*enclosure, "--as-pid-1", "--info-fd", str(writing), "cat"]
    pipe = subprocess.PIPE
    bubblewrap = subprocess.Popen(command, stdin=pipe, stdout=pipe, pass_fds=[writing], bufsize=0)
    os.close(writing)
    assert bubblewrap.stdin is not None and bubblewrap.stdout is not None
    with open(reading, "rb") as info, bubblewrap.stdout as echo:
        holder = _descriptor_of(json.load(info)["child-pid"])
        bubblewrap.stdin.write(b".")
        if echo.read(1) != b".":  # Until cat answers, the sandbox is only half built.
            raise OSError("Bubblewrap made no sandbox.")
    return bubblewrap, holder


def _join(holder: int) -> None:
    """Enter all of a process's namespaces, and give up the rights that come with doing so."""
    with open("/proc/sys/kernel/cap_last_cap", encoding="ascii") as file:
        capabilities = range(int(file.read()) + 1)
    _checked(_libc.setns(holder, _NAMESPACES))
    for each in capabilities:
        _prctl(_DROP_FROM_BOUNDING_SET, each)
    _prctl(_NO_NEW_PRIVILEGES, 1)
    _checked(_libc.capset(struct.pack("Ii", _CAPABILITIES_VERSION, 0), bytes(24)))


def _descriptor_of(process: int) -> int:
    """Unlike a process's number, this can never come to mean another."""
    return _checked(_libc.syscall(_PIDFD_OPEN, process, 0))


def _prctl(option: int, value: int) -> None:
    _checked(_libc.prctl(option, *map(ctypes.c_ulong, (value, 0, 0, 0))))


def _checked(result: int) -> int:
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result
