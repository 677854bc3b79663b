"""A program in real windows, on the real clock. This file joins up the parts that it needs."""

from __future__ import annotations

import sys

from objectdraw.coaching.blame import explain
from objectdraw.coaching.loop_hints import LoopHints
from objectdraw.display.input import Input, Listener
from objectdraw.program import main_script
from objectdraw.program.base import Program, Work
from objectdraw.program.frame_loop import FrameLoop
from objectdraw.program.main_task import MainTask
from objectdraw.runtime import console, stopping
from objectdraw.runtime.clocks import SECOND, RealClock
from objectdraw.runtime.cores import keep_on_last_core
from objectdraw.runtime.task import Task, current
from objectdraw.runtime.threads import reserve_spare_threads
from objectdraw.runtime.timekeeper import Timekeeper
from objectdraw.scene.window import Window

_MANY_TASKS = 20  # With fewer than this, the cost of switching between them does not matter.
_EXIT_AFTER_CTRL_C = 130


class DesktopProgram(Program):
    is_real_time = True

    def __init__(self) -> None:
        clock = RealClock()
        super().__init__(clock)
        self._loop_hints = LoopHints(self.hint)
        self.frames: FrameLoop = FrameLoop(
            self.windows,
            clock,
            hold_still=lambda: self.scheduler.between_turns(self._main),
            is_idle=lambda: self._timekeeper.is_idle(),
            end_program=self.end,
        )
        self._main: MainTask = MainTask(self.scheduler, self.frames, self._end_and_exit)
        self.script = self.scheduler.running = current.task = self._main
        stopping.this_thread.stops = 0
        self._timekeeper: Timekeeper = Timekeeper(
            self.scheduler, clock, self.check_on_tasks, self._is_painting, self.is_at_breakpoint
        )
        self.cleanup.enter_context(main_script.outliving(self))

    def report(self, who: str, error: BaseException) -> None:
        print(f"An error stopped {who}:\n{explain(error)}", file=sys.stderr, flush=True)

    def read_line(self, prompt: str) -> str:
        return console.wait_for_line(prompt, self.real_input)

    def start(self, who: str, work: Work) -> Task:
        task = super().start(who, work)
        if task.thread and len(self.scheduler.tasks) > _MANY_TASKS:
            keep_on_last_core(task.thread)
        return task

    # Windows

    def expect_to_outlive_script(self) -> None:
        if current.task is self._main:
            reserve_spare_threads()

    def open(self, window: Window, listener: Listener) -> Input:
        if current.task is self._main:
            try:
                self.frames.connect()
            except SystemExit:
                self.end()
                raise
        self._main.canvases.append(window.canvas)
        return super().open(window, listener)

    def close(self, window: Window, *, by_user: bool = False) -> None:
        super().close(window, by_user=by_user)
        if by_user:  # Tk's loop is running already. At the >>> prompt a second would never end.
            self.frames.refresh_in_shell()
        elif current.task is self._main:
            self.frames.refresh()

    def paint_now(self) -> None:
        if current.task is self._main:
            self.frames.refresh()
            self._main.obey_stop()

    # Ending

    def wait_until_over(self) -> None:
        while not self.frames.stopped and (self.windows or self.scheduler.tasks):
            if self.frames.screen:  # Then the frame loop ends the program with its last window.
                self.scheduler.wait(self._main)
            else:
                self.scheduler.pause(self._main, SECOND // 10)
        self.end()

    def obey_ctrl_c(self) -> None:
        self.end()
        raise SystemExit(_EXIT_AFTER_CTRL_C) from None

    def end(self) -> None:
        if self.frames.stopped:
            return
        self.frames.stopped = True
        self._timekeeper.stop()
        for window in list(self.windows):
            super().close(window)
        super().end()
        self.frames.disconnect()
        self._main.use_heartbeat(False)
        current.task = None

    def _end_and_exit(self) -> None:
        self.end()
        if self.exit:
            raise SystemExit(self.exit.code)

    # Called on the timekeeper's thread

    def is_at_breakpoint(self) -> bool:
        """Has a debugger stopped one of the tasks? The core knows of no debugger."""
        return False

    def _is_painting(self) -> bool:
        return self.frames.is_busy and self.scheduler.running is self._main

    def check_on_tasks(self) -> None:
        if self.hints_at_loops:
            long_running = list(self.scheduler.long_running)
            self._loop_hints.look({task.thread_id: task.due for task in long_running})
        if not (running := self.scheduler.running) or not running.awake:
            self.look_for_unstarted()
        self._main.use_heartbeat(self._main in self.scheduler.long_running)
