"""The main thread, which runs the script and is also the only thread that may paint."""

from __future__ import annotations

import sys
import threading
from collections.abc import Callable

from objectdraw.coaching.blame import stack, top_level_frame
from objectdraw.program.frame_loop import MOMENT_SECONDS, FrameLoop
from objectdraw.runtime.scheduler import Scheduler
from objectdraw.runtime.stopping import raise_stop
from objectdraw.runtime.task import Task, current
from objectdraw.scene.canvas import DrawingCanvas, set_heartbeat


class MainTask(Task):
    """It takes turns like any task, but keeps the windows alive while it waits for one.

    A script's loop that never pauses never waits. Then each use of a shape calls a function of
    ours, the heartbeat, which paints from inside that loop.
    """

    def __init__(self, scheduler: Scheduler, frames: FrameLoop, end: Callable[[], None]) -> None:
        """`end` ends the program, and raises SystemExit if the program has called sys.exit."""
        super().__init__(scheduler, "the script")
        self.awake = True
        self.thread_id = threading.get_ident()
        self.canvases: list[DrawingCanvas] = []  # Also those whose windows have closed.
        self._frames = frames
        self._end = end

    def wait_for_turn(self) -> None:
        frames = self._frames
        self.awake = False
        try:
            delay = MOMENT_SECONDS
            while not (frames.stopped or self.stopped or self.gate.acquire(timeout=delay)):
                delay = frames.refresh()
            frames.refresh_if_due()
        except BaseException:  # Ctrl-C, which the script may catch and carry on from.
            self.scheduler.withdraw(self)
            raise
        finally:
            self.awake = True
        self.obey_stop()

    def obey_stop(self) -> None:
        """End the script if it is stopped. If it catches that, using a shape raises again."""
        if not self.stopped:
            return
        script = top_level_frame()

        def stop_again() -> None:
            # Not once the script is over: an IDE's shell may go on to look at its shapes.
            if any(frame is script for frame in stack(sys._getframe())):
                raise_stop()

        try:
            self._end()
        finally:
            self._set_heartbeat(stop_again)
        raise_stop()

    def use_heartbeat(self, is_needed: bool) -> None:
        self._set_heartbeat(self._heartbeat if is_needed else None)

    def _set_heartbeat(self, heartbeat: Callable[[], None] | None) -> None:
        for canvas in self.canvases:
            set_heartbeat(canvas, heartbeat)

    def _heartbeat(self) -> None:
        if current.task is self and not self._frames.is_busy:
            # The timekeeper turns it on again soon. Meanwhile the loop runs at full speed.
            self._set_heartbeat(None)
            self._frames.refresh_if_due()
            self.obey_stop()
