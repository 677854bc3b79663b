"""Seccomp filters, with which a Linux process refuses itself some system calls for good."""

from __future__ import annotations

import contextlib
import ctypes
import errno
import os
import re
import select
import socket
import struct
import sys
from collections.abc import Callable, Sequence
from typing import NamedTuple

from objectdraw.checking.sandbox import libc
from objectdraw.checking.sandbox.system_calls import ARCHITECTURES, NEW_CALLS, numbers_on

ALLOW, _ASK, _FAIL = 0x7FFF0000, 0x7FC00000, 0x00050000
REFUSE, NO_SUCH_PROCESS = _FAIL | errno.EPERM, _FAIL | errno.ESRCH
PRETEND = _FAIL  # The call does nothing, and reports success.
NO_SUCH_CALL = _FAIL | errno.ENOSYS

_LOAD, _AND, _IF_EQUAL, _IF_AT_LEAST, _RETURN = 0x20, 0x54, 0x15, 0x35, 0x06
_CALL, _ARCHITECTURE, _ARGUMENTS = 0, 4, 16  # Offsets in what the kernel shows a filter.
_SET_FILTER, _AT_FULL_SPEED, _WITH_LISTENER = 1, 4, 8
_RECEIVE, _SEND, _GO_AHEAD = 0xC0502100, 0xC0182101, 1
_CLONE_THREAD = 0x10000


class Rule(NamedTuple):
    """What becomes of some calls, if an argument has a value. The first rule that fits counts."""

    calls: str
    verdict: int
    argument: int = 0
    equals: int | None = None
    mask: int = 0xFFFFFFFF  # The bits of the argument that are compared.


FOR_EVERY_PLAYER = (
    # A new call could do the job of one that is refused. Told that there is no such call, the C
    # library falls back on an old one, which is slow only for close_range.
    Rule("close_range", ALLOW),
    Rule(NEW_CALLS, NO_SUCH_CALL),
    # These hold memory that the memory limit does not count, or share it with other programs.
    Rule("memfd_create mount unshare mq_open mq_unlink shmget shmat shmctl", REFUSE),
    Rule("msgget msgsnd msgrcv msgctl semget semop semtimedop semctl", REFUSE),
    # These could take over another process, which may have no limits.
    Rule("ptrace process_vm_readv process_vm_writev", REFUSE),
    Rule("setsid setpgid", PRETEND),  # All that it starts stays in one group, and ends with it.
)
FOR_EVERY_SANDBOX = (
    *FOR_EVERY_PLAYER,
    Rule("socket", REFUSE),
    # A pair of datagram sockets could still send to any socket that has a path.
    Rule("socketpair", ALLOW, argument=1, equals=socket.SOCK_STREAM, mask=0xF),
    Rule("socketpair", REFUSE),
    # The checker uses the player's folders, and must not be led out of them or left waiting.
    Rule("symlink symlinkat link linkat mknod mknodat", REFUSE),
    Rule("add_key request_key keyctl", REFUSE),  # The user's keyring may hold passwords.
)
_NEW_PROCESSES = (
    Rule("clone", ALLOW, equals=_CLONE_THREAD, mask=_CLONE_THREAD),
    Rule("clone fork vfork", _ASK),
)


def install(rules: Sequence[Rule]) -> bool:
    """Filter this process, which must have no other thread yet. Tell whether Linux allowed it."""
    for flags in (_AT_FULL_SPEED, 0):  # gVisor knows no flag.
        with contextlib.suppress(OSError):
            _install(rules, flags)
            return True
    return False


def require(rules: Sequence[Rule]) -> None:
    if not install(rules):
        raise OSError("there is no seccomp filter for this system")


def ask_before_new_processes(parent: socket.socket) -> None:
    """Have the kernel ask `supervise`, at the other end of this socket, about each new process.

    This is a filter of its own, since it often cannot be had: gVisor has no listeners, WSL2 may
    hold the only one, and before Linux 5.5 a listener could not say yes.
    """
    if sys.platform == "linux":
        version = tuple(map(int, re.findall(r"\d+", os.uname().release)[:2]))
        with contextlib.suppress(OSError):
            if version >= (5, 5):
                listener = _install(_NEW_PROCESSES, _WITH_LISTENER | _AT_FULL_SPEED)
                socket.send_fds(parent, [b"."], [listener])
                os.close(listener)


def supervise(child: socket.socket, may_start: Callable[[], bool]) -> None:
    """Answer for each process that a child would start, until it and they are gone."""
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


def _install(rules: Sequence[Rule], flags: int) -> int:
    machine = os.uname().machine if sys.platform == "linux" and sys.maxsize > 2**32 else ""
    if machine not in ARCHITECTURES:
        raise OSError(errno.ENOSYS, "The numbers of this system's calls are not known.")
    numbers = numbers_on(machine)
    program = b"".join(_program(rules, ARCHITECTURES[machine], numbers))
    code = ctypes.create_string_buffer(program)
    header = struct.pack("HP", len(program) // 8, ctypes.addressof(code))
    libc.forbid_new_privileges()
    return libc.call("syscall", numbers["seccomp"], _SET_FILTER, flags, header)


def _program(rules: Sequence[Rule], architecture: int, numbers: dict[str, int]) -> list[bytes]:
    program = [
        _instruction(_LOAD, _ARCHITECTURE),
        _instruction(_IF_EQUAL, architecture, skip_if=1),
        _instruction(_RETURN, NO_SUCH_CALL),
    ]
    for rule in rules:
        body = [_instruction(_RETURN, rule.verdict)]
        if rule.equals is not None:
            body[:0] = [
                _instruction(_LOAD, _ARGUMENTS + 8 * rule.argument),
                _instruction(_AND, rule.mask),
                _instruction(_IF_EQUAL, rule.equals & rule.mask, skip_unless=1),
            ]
        for name in rule.calls.split():
            if numbers[name] >= 0:
                test = _IF_AT_LEAST if name == NEW_CALLS else _IF_EQUAL
                is_this_call = _instruction(test, numbers[name], skip_unless=len(body))
                program += [_instruction(_LOAD, _CALL), is_this_call, *body]
    return [*program, _instruction(_RETURN, ALLOW)]


def _instruction(operation: int, value: int, skip_if: int = 0, skip_unless: int = 0) -> bytes:
    return struct.pack("HBBI", operation, skip_if, skip_unless, value)
