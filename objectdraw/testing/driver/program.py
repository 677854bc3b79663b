"""A program under test: no display, a virtual clock, and the test's own thread in charge."""

from __future__ import annotations

import contextlib
import os
import sys
import threading
from collections.abc import Iterable

from objectdraw.coaching.blame import explain, places_of
from objectdraw.coaching.loops import is_excused
from objectdraw.display.input import Input, Listener
from objectdraw.program.base import Program
from objectdraw.runtime import console
from objectdraw.runtime.clocks import MILLISECOND, VirtualClock
from objectdraw.runtime.cores import staying_on_this_core
from objectdraw.runtime.task import Task
from objectdraw.scene.shape import set_witness
from objectdraw.scene.window import Window
from objectdraw.testing.driver.no_tk import refusing_tk
from objectdraw.testing.driver.standard_input import TypedLines
from objectdraw.testing.errors import ProgramError
from objectdraw.testing.recording.record import Notice, Sound
from objectdraw.testing.recording.recorder import Recorder
from objectdraw.testing.repeatable import meter, seeding
from objectdraw.testing.repeatable.budget import TIMED, LaunchBudget, doubt
from objectdraw.testing.repeatable.watchdog import LOOK_SECONDS, Stall, Watchdog

_MOST_ERRORS_KEPT = 100


class VirtualProgram(Program):
    def __init__(self, seed: int, lines: Iterable[str] | None, cpu_seconds: float) -> None:
        self.clock = VirtualClock()
        super().__init__(self.clock)
        self.errors: list[ProgramError] = []
        self.opened: list[tuple[Window, Listener]] = []
        self.typed = None if lines is None else TypedLines(lines, self.cleanup)
        self.focus: Window | None = None
        self.recorder = Recorder(self.scheduler, self.clock, self.window, self.windows)
        self.record = self.recorder.record
        set_witness(self.recorder.owners)
        self.cleanup.callback(set_witness, None)
        self.cleanup.callback(self.recorder.close)
        self._watchdog = Watchdog(self.scheduler, cpu_seconds)
        self._driver = self.scheduler.running = Task(self.scheduler, "the test")
        self.cleanup.enter_context(staying_on_this_core())
        self.cleanup.enter_context(seeding.seeded(seed))
        self.cleanup.enter_context(refusing_tk())
        self._budget = LaunchBudget(self.scheduler, cpu_seconds, self._stop_for, self.hint)
        meter.reviewers.append(self._budget.review)
        self.cleanup.callback(meter.reviewers.remove, self._budget.review)

    @property
    def now(self) -> float:
        return self.clock.now() / MILLISECOND

    def window(self) -> Window | None:
        """The window in focus; else one that the script is waiting on; else the newest."""
        if self.focus in self.windows:
            return self.focus
        awaited = [window for window, each in self.windows.items() if each.listener.is_awaited()]
        windows = awaited or list(self.windows) or [window for window, _ in self.opened]
        return windows[-1] if windows else None

    def run_until(self, instant: int) -> None:
        """Let the program do all that is due up to and including an instant."""
        self.recorder.wait = self.clock.now(), instant
        self._budget.begin_action()
        self._watchdog.restart()
        with self._trading_input():
            self.scheduler.stand_back(self._driver, instant)
            while not self._driver.gate.acquire(timeout=LOOK_SECONDS):
                if stall := self._watchdog.look():
                    self._clear(stall)
        if self._budget.ended_check:
            raise self._budget.ended_check

    def steps_taken(self) -> tuple[int, bool]:
        return meter.count, self._budget.is_half_spent()

    def restore_at_end(self, owner: type, name: str) -> None:
        """Undo a change that the program is about to make to one of our classes."""
        if name in vars(owner):
            self.cleanup.callback(setattr, owner, name, vars(owner)[name])
        else:
            self.cleanup.callback(delattr, owner, name)

    def open(self, window: Window, listener: Listener) -> Input:
        self.opened.append((window, listener))
        self.recorder.has_one_window = len(self.opened) == 1
        return super().open(window, listener)

    def report(self, who: str, error: BaseException) -> None:
        failure = ProgramError(
            f"An error stopped {who}:\n{explain(error)}", who, "crash", *places_of(error)
        )
        if isinstance(error, AttributeError) and (owner := error.obj) is not None:
            failure.class_name = (owner if isinstance(owner, type) else type(owner)).__name__
        failure.__cause__ = error
        self.keep(failure)

    def keep(self, error: ProgramError) -> None:
        if len(self.errors) < _MOST_ERRORS_KEPT:
            self.errors.append(error)
            self.record.add(Notice(self.now, True, error.kind, error.file, error.line, str(error)))

    def hint(self, message: str, kind: str = "") -> None:
        given = len(self.hints)
        super().hint(message, kind)
        for hint in self.hints[given:]:
            self.record.add(Notice(self.now, False, hint.kind, hint.file, hint.line, str(hint)))

    def quit(self, who: str, request: SystemExit) -> None:
        if request.code not in (None, 0):
            self.report(who, request)
        super().quit(who, request)

    def read_line(self, prompt: str) -> str:
        if is_excused(threading.get_ident()):  # A debugger is asking, and a person will answer.
            with self._trading_input():
                return self.real_input(prompt)
        line = self._next_line(prompt)
        if line is None:
            raise EOFError(
                "The program called input(), but nobody is typing during a check, "
                "and launch was given no more lines to type."
            )
        return line

    def sound(self, path: str, command: str, volume: float) -> None:
        if command != "volume":
            self.record.add(Sound(os.path.basename(path), command, float(volume), self.now))

    def _clear(self, stall: Stall) -> None:
        doubt(TIMED)
        self._watchdog.restart()
        if stall.error.kind == "endless" and self._budget.stop_at_next_step():
            return
        self._stop_for(*stall)

    def _stop_for(self, error: ProgramError, culprit: Task | None) -> None:
        self.keep(error)
        self.stop_tasks([culprit] if culprit else list(self.scheduler.tasks))

    def _trading_input(self) -> contextlib.AbstractContextManager[None]:
        return self.typed.trading() if self.typed else contextlib.nullcontext()

    def _next_line(self, prompt: str) -> str | None:
        if self.typed:
            print(prompt, end="")
            return line.removesuffix("\n") if (line := sys.stdin.readline()) else None
        if console.is_real_console() and self.real_input.__module__ == "builtins":
            print(prompt, end="")
            return line.rstrip("\r\n") if (line := console.text_at_hand()) else None
        try:  # The test has put its own input() or sys.stdin in place, or pytest has.
            return self.real_input(prompt) if sys.stdin else None
        except (EOFError, OSError):
            return None
