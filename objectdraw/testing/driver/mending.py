"""Running a program as if a slip had been mended, so that what the slip hides can be judged."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable
from typing import Any

from objectdraw.coaching.hints import Hint
from objectdraw.coaching.slips import own_methods
from objectdraw.coaching.spelling import other_spelling
from objectdraw.program.active_object import ActiveObject
from objectdraw.program.controller import Controller
from objectdraw.runtime.clocks import MILLISECOND
from objectdraw.runtime.patching import Patches, patched
from objectdraw.runtime.scheduler import Scheduler
from objectdraw.runtime.task import Task, current
from objectdraw.testing.driver.program import VirtualProgram
from objectdraw.testing.errors import ProgramError

_SECONDS = "seconds"
_SHORTEST_WAIT = 10 * MILLISECOND
_CLICK_HANDLERS = ("on_mouse_press", "on_mouse_release", "on_mouse_click")


def mending(
    slips: Iterable[str], program: VirtualProgram
) -> contextlib.AbstractContextManager[None]:
    """`slips` are hints from an earlier launch, or "seconds". Other kinds of hint are ignored."""
    patches: dict[tuple[object, str], Any] = {}
    hints = []
    for slip in slips:
        if isinstance(slip, Hint):
            hints.append(slip)
        elif slip == _SECONDS:
            patches.update(_waiting_in_seconds(program))
        else:
            raise ValueError(f"mend takes hints from app.hints, or {_SECONDS!r}, but not {slip!r}.")
    if unstarted := [hint for hint in hints if hint.kind == "never-started"]:
        patches.update(_starting(unstarted, program))
    if misspelled := [hint for hint in hints if hint.kind == "misspelled-handler"]:
        patches.update(_hearing_clicks(misspelled, program))
    return patched(patches) if patches else contextlib.nullcontext()


def _starting(hints: list[Hint], program: VirtualProgram) -> Patches:
    make = ActiveObject.__new__

    def start(active: ActiveObject) -> None:
        if not active.is_alive():
            active.start()

    def make_and_start(cls: type[ActiveObject], *args: Any, **named: Any) -> ActiveObject:
        active = make(cls, *args, **named)
        for hint in hints:
            if hint.class_name == cls.__name__ and cls.run is not ActiveObject.run:
                _report(hint, program)
                program.start(f"{cls.__name__}.start", lambda: start(active))
        return active

    return {(ActiveObject, "__new__"): staticmethod(make_and_start)}


def _hearing_clicks(hints: list[Hint], program: VirtualProgram) -> Patches:
    start_controller = Controller.start_controller

    def rename_and_start(self: Controller, *args: Any, **named: Any) -> None:
        methods = own_methods(type(self))
        # In a program that hears clicks already, the method is only unused.
        is_deaf = not any({name, other_spelling(name)} & methods.keys() for name in _CLICK_HANDLERS)
        for hint in hints:
            if is_deaf and hint.method in methods and hint.meant in _CLICK_HANDLERS:
                _report(hint, program)
                setattr(self, hint.meant, getattr(self, hint.method))
        start_controller(self, *args, **named)

    return {(Controller, "start_controller"): rename_and_start}


def _waiting_in_seconds(program: VirtualProgram) -> Patches:
    start, pause = ActiveObject.start, Scheduler.pause
    senders: set[Task | None] = set()  # They have started an active object since their last pause.

    def note_and_start(self: ActiveObject) -> None:
        senders.add(current.task)
        start(self)

    def pause_longer(self: Scheduler, task: Task, delay: int) -> None:
        if task in senders and 0 < delay < _SHORTEST_WAIT:
            message = (
                f"{task.name} waits only a few milliseconds between one active object and the "
                "next. pause counts in milliseconds, not seconds: pause(1000) waits for one second."
            )
            _report(Hint(message, _SECONDS), program)
            delay *= 1000
        senders.discard(task)
        pause(self, task, delay)

    return {(ActiveObject, "start"): note_and_start, (Scheduler, "pause"): pause_longer}


def _report(slip: Hint, program: VirtualProgram) -> None:
    if slip not in map(str, program.errors):
        error = ProgramError(str(slip), kind=slip.kind)
        error.file = slip.file
        program.keep(error)
