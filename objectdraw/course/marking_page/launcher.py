"""Running a student's program in a window, one at a time and with no sandbox."""

from __future__ import annotations

import contextlib
import os
import shutil
import subprocess
import sys
import threading
from io import BufferedReader
from pathlib import Path
from typing import cast

from objectdraw.checking.errors import CourseError
from objectdraw.checking.folders import scratch_folder
from objectdraw.checking.processes.family import Family
from objectdraw.course import bundled

_MOST_BYTES_KEPT = 4000


class Launcher:
    def __init__(self) -> None:
        self.student = ""
        self._process: Family | None = None
        self._output = bytearray()
        self._cleanup = contextlib.ExitStack()

    @property
    def is_running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    @property
    def output(self) -> str:
        """The end of what it has printed."""
        return self._output.decode(errors="replace")

    def start(self, student: str, work: Path, script: str) -> None:
        """Run a copy of `work`, so that the folder stays as it was graded."""
        if not script:
            raise CourseError(
                "This class does not say which file to run, as an earlier objectdraw graded it. "
                "Grade it again; the marks are kept."
            )
        if not (work / script).is_file():
            raise CourseError(f"This work has no {script} to run.")
        self.stop()
        copy = self._cleanup.enter_context(scratch_folder()) / "work"
        shutil.copytree(work, copy, copy_function=shutil.copy)  # Wine lacks what copy2 needs.
        settings = {"PYTHONPATH": str(bundled.PACKAGE.parent), "PYTHONIOENCODING": "utf-8"}
        self._process = Family(
            [sys.executable, "-u", script],
            cwd=copy,
            env=os.environ | settings,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        self.student, self._output = student, bytearray()
        stream = cast(BufferedReader, self._process.stdout)
        threading.Thread(target=_keep_end, args=(stream, self._output), daemon=True).start()

    def stop(self) -> None:
        if self._process and self.is_running:
            self._process.end_with_children()
        self._cleanup.close()


def _keep_end(stream: BufferedReader, kept: bytearray) -> None:
    with stream:
        while chunk := stream.read1():
            kept[:] = (kept + chunk)[-_MOST_BYTES_KEPT:]
