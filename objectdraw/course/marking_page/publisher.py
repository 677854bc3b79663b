"""Keeping grades.csv, the gradebook and the feedback up to date, in the background."""

from __future__ import annotations

import contextlib
import threading
from collections.abc import Iterator

import filelock

from objectdraw.checking.errors import CourseError
from objectdraw.checking.results import printable
from objectdraw.course.marking_page.overview import Overview
from objectdraw.course.outputs.writing import Outputs

_LOOK_SECONDS = 1
_MOST_LOOKS_PUT_OFF = 10


class Publisher:
    """The outputs are for the whole class, so they are written in the pauses between changes."""

    def __init__(self, overview: Overview) -> None:
        self.notes: list[str] = []
        self.problem = ""
        self._overview = overview
        self._outputs = Outputs(overview.graded)
        self._is_behind = False
        self._has_written = False

    @property
    def is_current(self) -> bool:
        return not (self._overview.stale or self._is_behind or self.problem)

    @contextlib.contextmanager
    def running(self) -> Iterator[None]:
        stop = threading.Event()
        thread = threading.Thread(target=self._watch, args=(stop,), daemon=True)
        thread.start()
        try:
            yield
        finally:
            stop.set()
            thread.join()
            self.publish()

    def publish(self) -> None:
        """Write whatever is out of date. What fails is described in `problem`, and tried again."""
        try:
            self._take_changes()
            while self._is_behind:
                self._write()
            self.problem = ""
        except filelock.Timeout:
            self.problem = "Another objectdraw is grading this class, or writing its outputs."
        except CourseError as error:
            self.problem = str(error)
        except OSError as error:
            self.problem = f"{error.filename or 'A file'} cannot be used: {error.strerror}."

    def _watch(self, stop: threading.Event) -> None:
        self.publish()
        seen, put_off = self._overview.version, 0
        while not stop.wait(_LOOK_SECONDS):
            is_busy, seen = seen != self._overview.version, self._overview.version
            put_off = put_off + 1 if is_busy and put_off < _MOST_LOOKS_PUT_OFF else 0
            if not put_off:
                self.publish()

    def _take_changes(self) -> None:
        overview = self._overview
        with overview.lock:
            overview.refresh()
            if self._outputs.graded is not overview.graded:
                self._outputs = Outputs(overview.graded)
            self._outputs.forget(overview.stale)
            self._is_behind |= bool(overview.stale)
            overview.stale.clear()

    def _write(self) -> None:
        outputs = self._outputs
        with outputs.graded.outputs_lock.acquire(timeout=0):
            self._take_changes()
            if self._outputs is not outputs:
                return  # A regrade has just ended, and its class must be written instead.
            written = outputs.write()
        if not self._has_written and len(written.changes) > 1:  # By edits made before we began.
            print(printable("\n".join(written.changes)), flush=True)
        self.notes, self._is_behind, self._has_written = written.notes, False, True
