"""What every running program has, whether it is on a desktop or under test."""

from __future__ import annotations

import builtins
import contextlib
import functools
from collections.abc import Callable
from typing import ClassVar

from objectdraw.coaching.active_objects import StartWatcher
from objectdraw.coaching.hints import Hint, print_hint
from objectdraw.display.input import Input, Listener
from objectdraw.runtime.clocks import MILLISECOND, Clock
from objectdraw.runtime.mailbox import Mailbox
from objectdraw.runtime.patching import patched
from objectdraw.runtime.pausing import SLEEP
from objectdraw.runtime.scheduler import Scheduler
from objectdraw.runtime.stopping import ProgramStopped, this_thread
from objectdraw.runtime.task import Task, current
from objectdraw.scene.window import Window

Work = Callable[[], object]


class Program:
    """Its windows, its tasks, and its queue of events. A process runs one at a time."""

    current: ClassVar[Program | None] = None
    is_real_time: ClassVar[bool] = False

    def __init__(self, clock: Clock) -> None:
        self.scheduler = Scheduler(clock)
        self.windows: dict[Window, Input] = {}
        self.script: Task | None = None  # The task that runs the program's top-level code.
        self.exit: SystemExit | None = None
        self.hints: list[Hint] = []
        self.hints_at_loops = True  # Should a loop that never pauses get a hint, in a window?
        self.starts = StartWatcher(self.hint)
        self.real_input = builtins.input
        self._handlers: Task | None = None
        self._events: Mailbox[tuple[str, Work]] = Mailbox()
        self.cleanup = contextlib.ExitStack()  # Undone when the program ends.
        self.cleanup.enter_context(patched({**SLEEP, (builtins, "input"): self._input}))
        Program.current = self

    # What differs between a desktop and a test

    def report(self, who: str, error: BaseException) -> None:
        """Deal with an error that ended a handler, an active object or the script."""
        raise NotImplementedError

    def read_line(self, prompt: str) -> str:
        raise NotImplementedError

    def sound(self, path: str, command: str, volume: float) -> None:
        """Play, loop or stop a sound file, or just change its volume."""
        raise NotImplementedError

    def expect_to_outlive_script(self) -> None:
        """Get ready for a window that may still be open after the script's last line."""

    def paint_now(self) -> None:
        """Bring any real windows up to date, without waiting for the next frame."""

    def wait_until_over(self) -> None:
        """Keep any real windows, and the active objects, going until they are all gone."""

    def steps_taken(self) -> tuple[int, bool]:
        """The steps so far, which only a test counts, and whether this turn has few left."""
        return 0, False

    def obey_ctrl_c(self) -> None:
        """End quietly if a person is running this program. Under test, Ctrl-C is left to pytest."""

    # Windows

    def open(self, window: Window, listener: Listener) -> Input:
        post = functools.partial(self.post, "a widget's action")
        close = functools.partial(self.close, window, by_user=True)
        self.windows[window] = Input(window, listener, post, close)
        return self.windows[window]

    def close(self, window: Window, *, by_user: bool = False) -> None:
        """Close a window. With the last one, everything stops but the script."""
        if (window_input := self.windows.pop(window, None)) is None:
            return
        if not self.windows:
            self._handlers = None
            self._events = Mailbox()
            self.scheduler.stop(task for task in list(self.scheduler.tasks) if task != self.script)
        window_input.listener.closed(by_user)

    # Work

    def start(self, who: str, work: Work) -> Task:
        return self.scheduler.start(who, functools.partial(self._guard, who, work))

    def post(self, who: str, handler: Work) -> None:
        """Queue a handler. Handlers run one at a time, in order, even if they pause."""
        if self._handlers is None:
            self._start_handling()
        self._events.put((who, handler))

    def stop_tasks(self, tasks: list[Task]) -> None:
        """Stop some tasks. The events queued behind a stopped handler still get their turn."""
        if self._handlers in tasks:
            self._start_handling()
        self.scheduler.stop(tasks)

    def hint(self, message: str, kind: str = "") -> None:
        """Tell the student of a likely mistake, once. A Hint brings its own kind and file."""
        if message not in self.hints:
            self.hints.append(message if isinstance(message, Hint) else Hint(message, kind))
            print_hint(message)

    def look_for_unstarted(self, *, ending: bool = False) -> None:
        self.starts.review(ending=ending)

    def time(self) -> float:
        """Milliseconds since the program began."""
        if task := current.task:
            self.scheduler.note_poll(task)
        return self.scheduler.clock.read() / MILLISECOND

    def quit(self, who: str, request: SystemExit) -> None:
        """Obey a sys.exit(), which ends the whole program whichever thread calls it."""
        self.exit = self.exit or request
        self.scheduler.stop([*self.scheduler.tasks, *filter(None, [self.script])])
        for window in list(self.windows):
            self.close(window)

    def end(self) -> None:
        """Stop every thread and put the process back as it was."""
        with self.cleanup:
            self.look_for_unstarted(ending=True)
            while self.scheduler.tasks:  # A `finally` block may start another.
                self.scheduler.stop(list(self.scheduler.tasks))
            self.scheduler.join()
            Program.current = None

    def _start_handling(self) -> None:
        self._handlers = self.scheduler.start("an event handler", self._handle_events)

    def _handle_events(self) -> None:
        task = current.task
        while task and not task.stopped and (event := self._events.get()):
            task.name = event[0]
            self._guard(*event)

    def _guard(self, who: str, work: Work) -> None:
        task = current.task
        try:
            work()
        except ProgramStopped:
            raise
        except SystemExit as request:
            if not this_thread.stops:  # Else it caught our stop, and answered with sys.exit().
                self.quit(who, request)
        except BaseException as error:
            if task and not task.stopped:  # An error raised while stopping is not the student's.
                self.report(who, error)

    def _input(self, prompt: object = "") -> str:
        program = Program.current
        if current.task and program:
            return program.read_line(str(prompt))
        return self.real_input(prompt)
