"""A program in real windows, on the real clock. The main thread paints whenever it waits."""

from __future__ import annotations

import atexit
import contextlib
import os
import sys
import threading
from collections.abc import Callable, Iterator
from time import thread_time_ns
from typing import TYPE_CHECKING, NoReturn

from objectdraw.coaching.blame import explain, stack, top_level_frame
from objectdraw.display import open_screen
from objectdraw.display.input import Input, Listener
from objectdraw.display.speaker import Speaker
from objectdraw.program import main_script
from objectdraw.program.base import Program, Work
from objectdraw.runtime import console, stopping
from objectdraw.runtime.clocks import SECOND, RealClock
from objectdraw.runtime.cores import keep_on_last_core
from objectdraw.runtime.loop_hints import LoopHints
from objectdraw.runtime.mailbox import Mailbox
from objectdraw.runtime.task import Task, current
from objectdraw.runtime.threads import reserve_spare_threads, start_thread
from objectdraw.runtime.timekeeper import Timekeeper
from objectdraw.scene.canvas import DrawingCanvas, set_heartbeat
from objectdraw.scene.window import Window

if TYPE_CHECKING:
    from objectdraw.display.screen import Screen

_FRAME = SECOND // 60
_SHORTEST_REST, _LONGEST_REST = _FRAME // 4, 3 * _FRAME
_DOZING_REST = SECOND // 25
_MOMENT_SECONDS = 0.001
_CROWD = 20  # With fewer tasks than this, the cost of a hand-over does not matter.


def running_program() -> Program:
    """The program that is running. If there is none, one starts on the desktop."""
    if Program.current is not None:
        return Program.current
    if "_pytest" in sys.modules and {"PYTEST_VERSION", "PYTEST_CURRENT_TEST"} & set(os.environ):
        raise RuntimeError(
            "Under pytest a program or an active object must be started inside launch:\n"
            "    with objectdraw.testing.launch(MyController) as app: ...\n"
            'If a file starts itself when imported, put that line under if __name__ == "__main__":'
        )
    if threading.current_thread() is not threading.main_thread():
        if current.task:  # A straggler from a program that has ended.
            stopping.raise_stop()
        raise RuntimeError("A program's first window must be opened by its main thread.")
    return DesktopProgram()


class DesktopProgram(Program):
    def __init__(self) -> None:
        self._clock = RealClock()
        super().__init__(self._clock)
        self.ended = False
        self._screen: Screen | None = None
        self._speaker = Speaker(lambda message: self.hint(message, "no-sound"))
        self._next_frame = 0
        self._in_tk = False
        self._canvases: list[DrawingCanvas] = []  # Also those whose windows have closed.
        self._main = _MainTask(self)
        self.script = self.scheduler.running = current.task = self._main
        stopping.this_thread.stops = 0
        self._ran_to_its_end = main_script.watch()
        self._loop_hints = LoopHints(self.scheduler, self.hint)
        self._timekeeper = Timekeeper(
            self.scheduler, self._clock, self._make_round, self._is_tk_holding_the_turn
        )
        atexit.register(self._outlive_script)

    def report(self, who: str, error: BaseException) -> None:
        print(f"An error stopped {who}:\n{explain(error)}", file=sys.stderr, flush=True)

    def read_line(self, prompt: str) -> str:
        """Wait for a typed line on another thread, so that the program and its window go on."""
        read = console.read_line if console.is_real_console() else self.real_input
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

    def sound(self, path: str, command: str, volume: float) -> None:
        self._speaker.obey(path, command, volume)

    def start(self, who: str, work: Work) -> Task:
        task = super().start(who, work)
        if task.thread and len(self.scheduler.tasks) > _CROWD:
            keep_on_last_core(task.thread)
        return task

    def expect_to_outlive_script(self) -> None:
        if current.task is self._main:
            reserve_spare_threads()

    def open(self, window: Window, listener: Listener) -> Input:
        if current.task is self._main:
            try:
                with self._using_tk():
                    self._open_screen()
            except SystemExit:
                self.end()
                raise
        self._canvases.append(window.canvas)
        return super().open(window, listener)

    def close(self, window: Window, *, by_user: bool = False) -> None:
        super().close(window, by_user=by_user)
        if by_user:  # Tk's loop is running already. At the >>> prompt a second would never end.
            self._refresh_for_host()
        elif current.task is self._main:
            self.refresh()

    def refresh(self) -> float:
        """Paint, and take in events. Returns the seconds until the next frame. Main thread only."""
        if self._in_tk or self.ended:
            return _MOMENT_SECONDS
        rest = _SHORTEST_REST
        if self.windows or self._screen:
            with self._using_tk():
                start = thread_time_ns()
                screen = self._show()
                # When there is too much to draw, frames give way so that the program keeps pace.
                rest = min(max(rest, 4 * (thread_time_ns() - start)), _LONGEST_REST)
                screen.take_events()
            self._end_if_no_window_is_left()
        if self._timekeeper.is_dozing():
            rest = max(rest, _DOZING_REST)
        now = self._clock.now()
        if now >= self._next_frame:
            self._next_frame = max(self._next_frame + _FRAME, now + rest)
        return (self._next_frame - now) / SECOND

    def refresh_if_due(self) -> None:
        if self._clock.now() >= self._next_frame or not self.windows:
            self.refresh()

    def wait_until_over(self) -> None:
        """Keep the windows and active objects going until they are all gone."""
        while not self.ended and (self.windows or self.scheduler.tasks):
            if self._screen:  # Then refresh() ends the program along with its last window.
                self.scheduler.wait(self._main)
            else:
                self.scheduler.pause(self._main, SECOND // 10)
        self.end()

    def end(self) -> None:
        if self.ended:
            return
        self.ended = True
        atexit.unregister(self._outlive_script)
        self._timekeeper.stop()
        for window in list(self.windows):
            super().close(window)
        super().end()
        if self._screen:
            self._screen.show(self.windows)
            self._screen.call_when_idle(None)
        self._speaker.fall_silent()
        self._set_heartbeat(None)
        current.task = None

    def stop_script(self) -> NoReturn:
        """End the program from its main thread. A script that swallows this meets it again."""
        self.end()
        script = top_level_frame()

        def stop_again() -> None:
            # Not once the script is over: an IDE's shell may go on to look at its shapes.
            if any(frame is script for frame in stack(sys._getframe())):
                stopping.raise_stop()

        self._set_heartbeat(stop_again)
        if self.exit:
            raise SystemExit(self.exit.code)
        stopping.raise_stop()

    @contextlib.contextmanager
    def _using_tk(self) -> Iterator[None]:
        was_in_tk, self._in_tk = self._in_tk, True
        try:
            yield
        finally:
            self._in_tk = was_in_tk

    def _is_tk_holding_the_turn(self) -> bool:
        return self._in_tk and self.scheduler.running is self._main

    def _open_screen(self) -> Screen:
        self._screen = self._screen or open_screen(self._refresh_for_host)
        return self._screen

    def _show(self) -> Screen:
        screen = self._open_screen()
        screen.show(self.windows, lambda: self.scheduler.between_turns(self._main))
        return screen

    def _end_if_no_window_is_left(self) -> None:
        if not self.windows:
            with self.scheduler.between_turns(self._main):
                if not self.windows:  # The turn that closed the last may have opened another.
                    self.end()

    def _refresh_for_host(self) -> None:
        """IDLE and the >>> prompt run Tk's loop themselves once a script has ended."""
        if not self._in_tk:
            self._show()
            self._end_if_no_window_is_left()

    def _make_round(self) -> None:
        if self.hints_at_loops:
            self._loop_hints.look()
        if not (running := self.scheduler.running) or not running.awake:
            self.look_for_unstarted()
        self._set_heartbeat(self._heartbeat if self._main in self.scheduler.overstayers else None)

    def _set_heartbeat(self, heartbeat: Callable[[], None] | None) -> None:
        for canvas in self._canvases:
            set_heartbeat(canvas, heartbeat)

    def _heartbeat(self) -> None:
        """Keep the windows alive from inside a script's loop that never pauses."""
        if current.task is self._main and not self._in_tk:
            self._set_heartbeat(None)  # Until the next round, so that the loop runs at full speed.
            self.refresh_if_due()
            self._main.obey_stop()

    def _outlive_script(self) -> None:
        """The script's last line has run. Its windows stay until they are closed."""
        try:
            if self._ran_to_its_end():
                self.wait_until_over()
        except KeyboardInterrupt:
            pass
        except SystemExit as request:  # The exit status is settled by now, but a message can show.
            if isinstance(request.code, str):
                print(request.code, file=sys.stderr)
        self.end()


class _MainTask(Task):
    """The main thread takes turns like any task, but keeps the windows alive while it waits."""

    def __init__(self, program: DesktopProgram) -> None:
        super().__init__(program.scheduler, "the script")
        self._program = program
        self.awake = True
        self.thread_id = threading.get_ident()

    def wait_for_turn(self) -> None:
        program = self._program
        self.awake = False
        try:
            delay = _MOMENT_SECONDS
            while not (program.ended or self.stopped or self.gate.acquire(timeout=delay)):
                delay = program.refresh()
            program.refresh_if_due()
        except BaseException:  # Ctrl-C, which the script may catch and carry on from.
            self.scheduler.withdraw(self)
            raise
        finally:
            self.awake = True
        self.obey_stop()

    def obey_stop(self) -> None:
        if self.stopped:
            self._program.stop_script()
