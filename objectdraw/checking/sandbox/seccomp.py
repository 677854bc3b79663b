"""Limits that Linux has no simple setting for: on new processes, unmapped memory and tracing.

A confined process installs a seccomp filter on itself, which it cannot take off. The kernel then
refuses some calls outright, and asks the process's parent about each new process. Where there is no
such filter, these functions do nothing.
"""

from __future__ import annotations

import contextlib
import errno
import os
import select
import socket
import struct
import sys
from collections.abc import Callable
from typing import NamedTuple


class _Numbers(NamedTuple):
    """What one kind of processor calls itself and its system calls."""

    architecture: int
    seccomp: int
    clone: int
    forks: tuple[int, ...]
    # memfd_create, shmget, msgget and mount can hold memory that the memory limit does not count.
    holding_memory: tuple[int, ...]
    # ptrace and process_vm_writev can take over another process, which may have no limits.
    steering_others: tuple[int, ...]


_BY_MACHINE = {
    "x86_64": _Numbers(0xC000003E, 317, 56, (57, 58), (319, 29, 68, 165), (101, 311)),
    "aarch64": _Numbers(0xC00000B7, 277, 220, (), (279, 194, 186, 40), (117, 271)),
}
# Newer ways to do the same: io_uring_setup, fsopen, clone3 and memfd_secret. Told that they do
# not exist, the C library falls back on the old ones.
_NEWER = (425, 430, 435, 447)
_X32_CALLS, _CLONE_THREAD = 0x40000000, 0x10000

_LOAD, _IF_EQUAL, _IF_ANY_BIT, _RETURN = 0x20, 0x15, 0x45, 0x06
_CALL, _ARCHITECTURE, _FIRST_ARGUMENT = 0, 4, 16
_ALLOW, _ASK, _FAIL = 0x7FFF0000, 0x7FC00000, 0x00050000
_NO_NEW_PRIVILEGES, _SET_FILTER, _WITH_LISTENER, _AT_FULL_SPEED = 38, 1, 8, 4
_RECEIVE, _SEND, _GO_AHEAD = 0xC0502100, 0xC0182101, 1


def confine(parent: socket.socket) -> None:
    """Filter this process, which must have no other thread yet, and hand its parent the line."""
    if sys.platform != "linux" or (numbers := _BY_MACHINE.get(os.uname().machine)) is None:
        return
    import ctypes

    if ctypes.sizeof(ctypes.c_void_p) != 8:  # A 32-bit Python has other numbers.
        return
    program = _program(numbers)
    code = ctypes.create_string_buffer(program)
    header = struct.pack("HP", len(program) // 8, ctypes.addressof(code))
    libc = ctypes.CDLL(None)
    libc.prctl(_NO_NEW_PRIVILEGES, *map(ctypes.c_ulong, (1, 0, 0, 0)))
    listener = libc.syscall(numbers.seccomp, _SET_FILTER, _WITH_LISTENER | _AT_FULL_SPEED, header)
    if listener >= 0:
        socket.send_fds(parent, [b"."], [listener])
        os.close(listener)


def supervise(child: socket.socket, may_start: Callable[[], bool]) -> None:
    """Answer for each process that a confined child would start, until it and they are gone."""
    if sys.platform != "linux":
        return
    import fcntl

    with child:
        _, listeners, _, _ = socket.recv_fds(child, 1, 1)
    for listener in listeners:
        waiting = select.poll()
        waiting.register(listener, select.POLLIN)
        while waiting.poll()[0][1] & select.POLLIN:
            with contextlib.suppress(OSError):  # The process that asked has been ended since.
                request = bytearray(80)
                fcntl.ioctl(listener, _RECEIVE, request)
                answer = (0, _GO_AHEAD) if may_start() else (-errno.EAGAIN, 0)
                fcntl.ioctl(listener, _SEND, bytes(request[:8]) + struct.pack("qiI", 0, *answer))
        os.close(listener)


def _program(numbers: _Numbers) -> bytes:
    def instruction(operation: int, value: int, skip_if: int = 0, skip_unless: int = 0) -> bytes:
        return struct.pack("HBBI", operation, skip_if, skip_unless, value)

    def when(test: int, value: int, result: int) -> bytes:
        return instruction(test, value, skip_unless=1) + instruction(_RETURN, result)

    refused = numbers.holding_memory + numbers.steering_others
    return b"".join(
        [
            instruction(_LOAD, _ARCHITECTURE),
            instruction(_IF_EQUAL, numbers.architecture, skip_if=1),
            instruction(_RETURN, _FAIL | errno.ENOSYS),
            instruction(_LOAD, _CALL),
            when(_IF_ANY_BIT, _X32_CALLS, _FAIL | errno.ENOSYS),
            *(when(_IF_EQUAL, call, _FAIL | errno.ENOSYS) for call in _NEWER),
            *(when(_IF_EQUAL, call, _FAIL | errno.EPERM) for call in refused),
            *(when(_IF_EQUAL, call, _ASK) for call in numbers.forks),
            instruction(_IF_EQUAL, numbers.clone, skip_if=1),
            instruction(_RETURN, _ALLOW),
            instruction(_LOAD, _FIRST_ARGUMENT),
            when(_IF_ANY_BIT, _CLONE_THREAD, _ALLOW),
            instruction(_RETURN, _ASK),
        ]
    )
