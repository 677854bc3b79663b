"""The lines that a test types for its program, which reads them from a real standard input."""

from __future__ import annotations

import contextlib
import sys
import tempfile
from collections.abc import Iterable, Iterator
from typing import TextIO


class TypedLines:
    def __init__(self, lines: Iterable[str], cleanup: contextlib.ExitStack) -> None:
        self._file = cleanup.enter_context(tempfile.TemporaryFile(buffering=0))  # noqa: SIM115
        self._file.write("".join(f"{line}\n" for line in lines).encode())
        self._file.seek(0)
        # Kept, since once collected it would close a buffer that the program has wrapped anew.
        self._stream = open(self.fileno(), encoding="utf-8", closefd=False)  # noqa: SIM115
        self._other: TextIO = self._stream

    def fileno(self) -> int:
        return self._file.fileno()

    @contextlib.contextmanager
    def trading(self) -> Iterator[None]:
        """Within this sys.stdin is the program's; or, if it was that already, the test's again."""
        sys.stdin, self._other = self._other, sys.stdin
        try:
            yield
        finally:
            sys.stdin, self._other = self._other, sys.stdin
