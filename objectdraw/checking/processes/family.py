"""A process that can be ended together with those that it has started."""

from __future__ import annotations

import contextlib
import os
import signal
import subprocess
import sys
from typing import Any

if sys.platform == "win32":
    from objectdraw.checking.processes.windows_job import CREATION_FLAGS, Job


class Family(subprocess.Popen[bytes]):
    """Ctrl-C in the terminal does not reach it: its parent decides when it ends."""

    def __init__(self, arguments: list[str], **options: Any) -> None:
        if sys.platform == "win32":
            super().__init__(arguments, creationflags=CREATION_FLAGS, **options)
            try:
                self._job = Job(self.pid)
            except BaseException:
                self.kill()  # Or it would stay suspended for ever.
                raise
        else:
            super().__init__(arguments, start_new_session=True, **options)

    def end_with_children(self) -> None:
        """On Linux a player's children cannot leave its process group: see seccomp.py."""
        if sys.platform == "win32":
            self._job.end()
        else:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self.pid, signal.SIGKILL)
        self.wait()
