"""Reading a typed line without holding up the window, or Python's exit."""

from __future__ import annotations

import contextlib
import os
import sys
from collections.abc import Callable

from objectdraw.runtime.mailbox import Mailbox
from objectdraw.runtime.threads import start_thread


def wait_for_line(prompt: str, real_input: Callable[[str], str]) -> str:
    """Read on another thread, so that the other tasks and the windows go on meanwhile."""
    read = read_line if is_real_console() else real_input
    answer: Mailbox[str | BaseException] = Mailbox()

    def listen() -> None:
        try:
            answer.put(read(prompt))
        except BaseException as error:
            answer.put(error)

    start_thread("input", listen)
    if isinstance(line := answer.get(), BaseException):
        raise line
    return line or ""


def is_real_console() -> bool:
    """Is standard input the process's own, rather than IDLE's, a notebook's or a test's?"""
    return sys.stdin is not None and sys.stdin is sys.__stdin__


def text_at_hand() -> str:
    """As much of the next line as can be had without waiting, counting what Python read ahead."""
    # A terminal gives one line at a time, so nothing was read ahead from it.
    with contextlib.suppress(AttributeError, OSError, TypeError, ValueError):
        if not sys.stdin.isatty():
            descriptor = sys.stdin.fileno()
            os.set_blocking(descriptor, False)
            try:
                return str(sys.stdin.readline())
            finally:
                os.set_blocking(descriptor, True)
    return ""


def read_line(prompt: str) -> str:
    """Like input(), for a thread that may still be waiting when the program ends.

    Python aborts at exit if a thread holds sys.stdin's lock, so this reads the unbuffered file.
    """
    print(prompt, end="", flush=True)
    line = text_at_hand()
    rest = b""
    while not line.endswith("\n") and not rest.endswith(b"\n"):
        if not (byte := _read_byte()):
            break
        rest += byte
    line += rest.decode(sys.stdin.encoding, errors="replace")
    if not line:
        raise EOFError("EOF when reading a line")
    return line.rstrip("\r\n")


def _read_byte() -> bytes:
    raw = getattr(sys.stdin.buffer, "raw", sys.stdin.buffer)
    return raw.read(1) or b""
