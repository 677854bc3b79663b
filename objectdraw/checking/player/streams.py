"""A submission's standard streams. They are real ones, and each check and launch gets its own."""

from __future__ import annotations

import contextlib
import gc
import io
import os
import queue
import secrets
import sys
import threading
from collections.abc import Iterator
from typing import Any

MOST_OUTPUT_KEPT = 1000  # In characters, each of which may take four bytes.

_PIPEFUL = 65_536  # In bytes. Each write of less would still cost two switches of thread.
_NAMES = ("stdin", "stdout", "stderr")  # In the order of their descriptors.

_reopened: set[int] = set()  # The descriptors that the submission has made files of its own on.


class Printed:
    """Makes standard output a pipe, and keeps the end of what comes out of it."""

    def __init__(self, most_kept: int = MOST_OUTPUT_KEPT) -> None:
        self._most_kept = most_kept
        self._reading, self._writing = os.pipe()
        os.dup2(self._writing, 1)
        sys.addaudithook(_note_reopening)
        self._mark = secrets.token_bytes(16)
        self._arrivals: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._tail = b""
        threading.Thread(target=self._drain, name="printed", daemon=True).start()

    @property
    def text(self) -> str:
        self._catch_up()
        return self._tail.decode(errors="replace").replace("\r\n", "\n")[-self._most_kept :]

    def clear(self) -> None:
        self._catch_up()
        self._tail = b""

    def _catch_up(self) -> None:
        """Send a mark down the pipe. When it comes out, so has all that was printed before."""
        _flush()
        os.write(self._writing, self._mark)
        self._tail = (self._tail + self._arrivals.get())[-4 * self._most_kept :]

    def _drain(self) -> None:
        data = b""
        while more := os.read(self._reading, _PIPEFUL):
            before, mark, data = (data[-5 * self._most_kept :] + more).rpartition(self._mark)
            if mark:
                self._arrivals.put(before)


@contextlib.contextmanager
def fresh_streams(typed: Any = None) -> Iterator[None]:
    """Within this the streams may be changed, wrapped or closed. `typed` is a file for input."""
    _flush()
    before = {key: getattr(sys, key) for name in _NAMES for key in (name, f"__{name}__")}
    copies = {number: os.dup(number) for number in range(3) if _is_open(number)}
    reopened = set(_reopened)
    if typed:
        os.dup2(typed.fileno(), 0)
    for number in copies:
        name = _NAMES[number]
        if not _is_redirected(before[name], number):
            stream = _open(number)
            vars(sys).update({name: stream, f"__{name}__": stream})
    _reopened.intersection_update(reopened)  # Ours do not count.
    try:
        yield
    finally:
        _flush()
        vars(sys).update(before)
        _close_files_on(_reopened)
        for number, copy in copies.items():
            os.dup2(copy, number)
            os.close(copy)


def _open(number: int) -> Any:
    errors = "backslashreplace" if number == 2 else "surrogateescape"  # As in Python's own.
    return open(number, "w" if number else "r", _PIPEFUL, "utf-8", errors, closefd=False)


def _is_open(number: int) -> bool:
    with contextlib.suppress(OSError):
        return bool(os.fstat(number))
    return False


def _is_redirected(stream: Any, number: int) -> bool:
    """Has a test put something of its own there, to hear what is printed or to type?"""
    try:
        return bool(stream.fileno() != number)
    except (AttributeError, io.UnsupportedOperation):
        return True
    except ValueError:  # It was closed, or detached.
        return False


def _flush() -> None:
    for stream in (sys.__stdout__, sys.stdout):
        with contextlib.suppress(Exception):
            stream.flush()  # type: ignore[union-attr]


def _note_reopening(event: str, arguments: tuple[Any, ...]) -> None:
    if event == "open" and type(arguments[0]) is int and arguments[0] < len(_NAMES):
        _reopened.add(arguments[0])


def _close_files_on(numbers: set[int]) -> None:
    """What open(1) gave closes that descriptor when it is collected, which may be much later."""
    objects = gc.get_objects() if numbers else []
    for file in [each for each in objects if type(each) is io.FileIO]:
        if not file.closed and file.closefd and file.fileno() in numbers:
            with contextlib.suppress(OSError):
                file.close()
