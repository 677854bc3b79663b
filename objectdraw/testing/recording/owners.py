"""Who makes each shape, and who moves it, as read from the student's own frames."""

from __future__ import annotations

import itertools
import os
import sys
import weakref
from collections import OrderedDict
from collections.abc import Callable
from types import FrameType
from typing import Any

from objectdraw.coaching.blame import is_students
from objectdraw.coaching.hints import file_of
from objectdraw.runtime.clocks import MILLISECOND
from objectdraw.runtime.scheduler import Scheduler
from objectdraw.testing.recording.record import Caller, Origin, RunRecord, Touch

_MOST_CALLERS = 8
_STEADY_MOVES = 30  # Once one line has moved a shape so often, only other tasks are looked into.
_MOST_UNSEEN = 60_000  # Shapes that have been made and never drawn. Older ones are forgotten.

# A Caller's fields, with the whole path. Most are soon forgotten, so they are kept as plain tuples.
_Calls = tuple[tuple[str, str, int, int, tuple[str, ...]], ...]
_Note = tuple[int, _Calls, bool]  # When, by whom, and whether it was the making.


class Owners:
    """A scene.shape.Witness. A shape gets into the record only once it has been drawn."""

    def __init__(self, record: RunRecord, scheduler: Scheduler, base_id: int) -> None:
        self._record, self._scheduler, self._base_id = record, scheduler, base_id
        self._unseen: OrderedDict[int, list[_Note]] = OrderedDict()  # By shape.
        self._moves: dict[tuple[int, int, str, object], int] = {}  # By shape, line, file and task.
        self._steady: dict[int, object] = {}  # By shape, the task that keeps moving it.
        self._origins: dict[_Calls, int] = {}
        self._other_files: set[object] = set()  # Those known not to be the student's.
        self._classes: dict[type, tuple[str, ...]] = {}
        self._numbers: dict[int, tuple[Callable[[], object], int]] = {}  # By address.
        self._next_number = itertools.count(1)

    def made(self, shape: int) -> None:
        self._unseen[shape] = [(self._scheduler.clock.now(), self._calls(), True)]
        if len(self._unseen) > _MOST_UNSEEN:
            self._unseen.popitem(last=False)

    def moved(self, shape: int) -> None:
        """Every step of an animation comes here, so a mover that is known is soon dismissed."""
        task = self._scheduler.running
        if self._steady.get(shape, self) is task:
            return
        frame = sys._getframe(2)  # What called the shape's move or move_to.
        while frame.f_back and not is_students(_file_of(frame)):
            frame = frame.f_back
        mover = shape, frame.f_lineno, _file_of(frame), task
        moves = self._moves[mover] = self._moves.get(mover, 0) + 1
        if moves >= _STEADY_MOVES:
            self._steady[shape] = task
        elif moves == 1:
            note = self._scheduler.clock.now(), self._calls(), False
            if shape in self._unseen:
                self._unseen[shape].append(note)
            elif shape - self._base_id in self._record.touches:
                self._write(shape, *note)

    def seen(self, shape: int) -> None:
        for note in self._unseen.pop(shape, ()):
            self._write(shape, *note)

    def _write(self, shape: int, time: int, calls: _Calls, is_making: bool) -> None:
        if (origin := self._origins.get(calls)) is None:
            callers = (Caller(call[0], os.path.basename(call[1]), *call[2:]) for call in calls)
            self._record.add(Origin(tuple(callers)))
            origin = self._origins[calls] = len(self._origins)
        self._record.add(Touch(time / MILLISECOND, shape - self._base_id, origin, is_making))

    def _calls(self) -> _Calls:
        calls: list[Any] = []
        other_files = self._other_files
        frame: FrameType | None = sys._getframe(3)
        while frame:
            if frame.f_globals.get("__file__") not in other_files:
                if not is_students(file := _file_of(frame)):
                    other_files.add(file)
                elif len(calls) < _MOST_CALLERS:
                    code = frame.f_code
                    first = frame.f_locals.get(code.co_varnames[0]) if code.co_argcount else None
                    classes = self._classes_of(type(first))
                    owner = self._number_of(first) if classes else 0
                    calls.append((code.co_name, file, frame.f_lineno or 0, owner, classes))
            frame = frame.f_back
        return tuple(calls)

    def _classes_of(self, cls: type) -> tuple[str, ...]:
        """Empty unless the student wrote it."""
        if (names := self._classes.get(cls)) is None:
            is_theirs = any(map(file_of, cls.__mro__))
            names = self._classes[cls] = tuple(x.__name__ for x in cls.__mro__[:-1] if is_theirs)
        return names

    def _number_of(self, owner: object) -> int:
        """It runs none of the student's methods, and keeps no object alive if it can help it."""
        known = self._numbers.get(id(owner))
        if known is None or known[0]() is not owner:
            reference = weakref.ref(owner) if type(owner).__weakrefoffset__ else lambda: owner
            known = self._numbers[id(owner)] = reference, next(self._next_number)
        return known[1]


def _file_of(frame: FrameType) -> str:
    """Reading f_code is an audit event, and so is slow in a grader, which listens to those."""
    file = frame.f_globals.get("__file__")
    return file if type(file) is str else frame.f_code.co_filename
