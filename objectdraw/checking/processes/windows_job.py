"""A job: Windows' way to hold a process and all that it starts, so that they can be ended as one.

It is imported only on Windows.
"""

from __future__ import annotations

import ctypes
import subprocess
import sys
from ctypes import wintypes
from time import sleep

assert sys.platform == "win32"

# Suspended, it can start nothing before it is in its job. In a group of its own, it is deaf to
# Ctrl-C, which would otherwise end a check and count against the student.
_CREATE_SUSPENDED = 0x4
CREATION_FLAGS = _CREATE_SUSPENDED | subprocess.CREATE_NEW_PROCESS_GROUP

_ALL_ACCESS = 0x1FFFFF
_ACCOUNTING, _EXTENDED_LIMITS = 1, 9
_NO_CRASH_DIALOG, _KILL_ON_CLOSE = 0x400, 0x2000
_LOOK_SECONDS, _MOST_LOOKS = 0.005, 1000

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = wintypes.HANDLE


class _Limits(ctypes.Structure):
    """JOBOBJECT_BASIC_LIMIT_INFORMATION"""

    _fields_ = (
        ("times", ctypes.c_int64 * 2),
        ("flags", wintypes.DWORD),
        ("working_set", ctypes.c_size_t * 2),
        ("processes", wintypes.DWORD),
        ("affinity", ctypes.c_size_t),
        ("priorities", wintypes.DWORD * 2),
    )


class _ExtendedLimits(ctypes.Structure):
    """JOBOBJECT_EXTENDED_LIMIT_INFORMATION"""

    _fields_ = (("basic", _Limits), ("io", ctypes.c_uint64 * 6), ("memory", ctypes.c_size_t * 4))


class _Accounting(ctypes.Structure):
    """JOBOBJECT_BASIC_ACCOUNTING_INFORMATION"""

    _fields_ = (
        ("times", ctypes.c_int64 * 4),
        ("page_faults", wintypes.DWORD),
        ("started", wintypes.DWORD),
        ("running", wintypes.DWORD),
        ("ended", wintypes.DWORD),
    )


class Job:
    """If this process dies, however it dies, Windows ends the job's processes too."""

    def __init__(self, process_id: int) -> None:
        """Take in a process that was started with CREATION_FLAGS, and let it run."""
        self._handle = wintypes.HANDLE(_succeed(_kernel.CreateJobObjectW(None, None)))
        limits = _ExtendedLimits(_Limits(flags=_KILL_ON_CLOSE | _NO_CRASH_DIALOG))
        _succeed(_kernel.SetInformationJobObject(self._handle, _EXTENDED_LIMITS, *_buffer(limits)))
        process = wintypes.HANDLE(_succeed(_kernel.OpenProcess(_ALL_ACCESS, False, process_id)))
        try:
            _succeed(_kernel.AssignProcessToJobObject(self._handle, process))
            ctypes.WinDLL("ntdll").NtResumeProcess(process)  # Popen keeps no thread to resume.
        finally:
            _kernel.CloseHandle(process)

    def end(self) -> None:
        """Returns once they are gone, since until then their folders cannot be removed."""
        _kernel.TerminateJobObject(self._handle, 1)
        counts = _Accounting()
        for _ in range(_MOST_LOOKS):
            _kernel.QueryInformationJobObject(self._handle, _ACCOUNTING, *_buffer(counts), None)
            if not counts.running:
                break
            sleep(_LOOK_SECONDS)
        _kernel.CloseHandle(self._handle)


def _buffer(structure: ctypes.Structure) -> tuple[object, int]:
    return ctypes.byref(structure), ctypes.sizeof(structure)


def _succeed(result: int | None) -> int:
    if not result:
        raise ctypes.WinError(ctypes.get_last_error())
    return result
