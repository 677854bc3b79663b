"""The calls into Linux that Python has no function for."""

from __future__ import annotations

import ctypes
import functools
import os
import struct

_NO_NEW_PRIVILEGES = 38
_CAPABILITIES_VERSION = 0x20080522
_ADDR_NO_RANDOMIZE = 0x0040000
_PIDFD_OPEN = 434  # Some builds of Python leave os.pidfd_open out.


@functools.cache
def _library() -> ctypes.CDLL:
    return ctypes.CDLL(None, use_errno=True)


def call(function: str, *arguments: int | bytes | None) -> int:
    """Call one of the C library's functions, and raise OSError if it fails."""
    words = [ctypes.c_long(each) if isinstance(each, int) else each for each in arguments]
    if (result := int(getattr(_library(), function)(*words))) < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result


def forbid_new_privileges() -> None:
    """From now on, starting a program such as sudo gains nothing."""
    call("prctl", _NO_NEW_PRIVILEGES, 1, 0, 0, 0)


def drop_capabilities() -> None:
    """Give up root's special rights, for good."""
    forbid_new_privileges()
    call("capset", struct.pack("Ii", _CAPABILITIES_VERSION, 0), bytes(24))


def process_descriptor(process: int) -> int:
    """Unlike a process's number, this can never come to mean another."""
    return call("syscall", _PIDFD_OPEN, process, 0)


def fix_addresses() -> None:
    """Have the processes that this thread starts laid out alike in memory, where Linux allows.

    Before Python 3.12 the hash of None is its address, which decides the order of some sets.
    """
    _library().personality(_ADDR_NO_RANDOMIZE)
