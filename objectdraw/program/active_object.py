"""Objects that move by themselves."""

from __future__ import annotations

import functools
from typing import TYPE_CHECKING, Any

from objectdraw.coaching.active_objects import (
    RESERVED_NAMES,
    no_init_error,
    no_run_hint,
    reserved_name_error,
)
from objectdraw.coaching.twins import BothSpellings
from objectdraw.program.base import Program
from objectdraw.program.running import running_program
from objectdraw.runtime.pausing import pause
from objectdraw.runtime.task import Task, current

if TYPE_CHECKING:
    from typing_extensions import Self


class ActiveObject(BothSpellings):
    """An object with a life of its own. Write run(), and call self.start() once it is ready.

    Active objects take turns: nothing else moves between one pause() and the next.
    """

    __task: Task | None = None

    def run(self) -> None:
        """What this object does once it is started. A loop in here must call pause()."""

    def start(self) -> None:
        """Have run() begin, as soon as the caller has finished or pauses."""
        name = type(self).__name__
        if self.__task is not None:
            raise RuntimeError(
                f"This {name} has been started already, and can start only once. "
                f"To do it all again, make a new {name}."
            )
        program = running_program()
        program.starts.note_started(type(self))
        if type(self).run is ActiveObject.run and "run" not in vars(self):
            program.hint(no_run_hint(type(self)))
        self.__task = program.start(f"{name}.run", self.__live)

    pause = staticmethod(pause)

    @staticmethod
    def get_time() -> float:
        """Milliseconds since the program began."""
        return running_program().time()

    def is_alive(self) -> bool:
        """Has this object been started, and is its run() still going?"""
        return self.__task is not None and self.__task in self.__task.scheduler.tasks

    def __live(self) -> None:
        self.__task = current.task  # start() may not have returned yet, if its caller runs long.
        self.run()

    # The rest lets coaching/active_objects.py see three common mistakes.

    def __new__(cls, *args: Any, **named: Any) -> Self:
        if (args or named) and cls.__init__ is object.__init__:
            raise no_init_error(cls)
        if Program.current is not None:
            Program.current.starts.note_made(cls)
        return super().__new__(cls)

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if callable(run := vars(cls).get("run")):

            @functools.wraps(run)
            def watched_run(self: ActiveObject, *args: Any, **named: Any) -> Any:
                if Program.current and current.task and self.__task is None:
                    Program.current.starts.note_direct_run(type(self))
                return run(self, *args, **named)

            cls.run = watched_run  # type: ignore[method-assign]

    if not TYPE_CHECKING:

        def __setattr__(self, name: str, value: Any) -> None:
            if name in RESERVED_NAMES and not callable(value):
                raise reserved_name_error(name, value)
            object.__setattr__(self, name, value)
