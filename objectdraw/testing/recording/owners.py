"""Who makes each shape, and who moves it, as read from the student's own frames."""

from __future__ import annotations

import itertools
import os
import sys
import weakref
from collections import OrderedDict
from collections.abc import Callable
from types import CodeType, FrameType

from objectdraw.coaching.blame import is_students, place_of
from objectdraw.coaching.hints import file_of
from objectdraw.runtime.clocks import MILLISECOND
from objectdraw.runtime.scheduler import Scheduler
from objectdraw.testing.recording.record import Caller, Origin, RunRecord, Touch

_MOST_CALLERS = 8
_MOST_MOVERS = 8  # Of one shape. One that has been forgotten is only noted again.
_MOST_UNSEEN = 60_000  # Shapes that have been made and never drawn. Older ones are forgotten.


class Owners:
    """A scene.shape.Witness. A shape gets into the record only once it has been drawn."""

    def __init__(self, record: RunRecord, scheduler: Scheduler, base_id: int) -> None:
        self._record, self._scheduler, self._base_id = record, scheduler, base_id
        self._unseen: OrderedDict[int, list[Touch]] = OrderedDict()  # By shape.
        self._movers: dict[int, list[tuple[CodeType, object]]] = {}  # Functions and tasks.
        self._origins: dict[tuple[Caller, ...], int] = {}
        self._classes: dict[type, tuple[str, ...]] = {}
        self._numbers: dict[int, tuple[Callable[[], object], int]] = {}  # By address.
        self._next_number = itertools.count(1)

    def made(self, shape: int) -> None:
        self._unseen[shape] = [self._touch(shape, is_making=True)]
        if len(self._unseen) > _MOST_UNSEEN:
            self._movers.pop(self._unseen.popitem(last=False)[0], None)

    def moved(self, shape: int) -> None:
        """Every step of an animation comes here, so a mover that is known is soon dismissed."""
        frame = sys._getframe(2)  # What called the shape's move or move_to.
        code, task = frame.f_code, self._scheduler.running
        for known_code, known_task in self._movers.get(shape, ()):
            if known_code is code and known_task is task:
                return
        while frame.f_back and not is_students(frame.f_code.co_filename):
            frame = frame.f_back
        movers = self._movers.setdefault(shape, [])
        if (frame.f_code, task) not in movers:
            movers.insert(0, (frame.f_code, task))
            del movers[_MOST_MOVERS:]
            if shape in self._unseen:
                self._unseen[shape].append(self._touch(shape, is_making=False))
            elif shape - self._base_id in self._record.touches:
                self._record.add(self._touch(shape, is_making=False))

    def seen(self, shape: int) -> None:
        for touch in self._unseen.pop(shape, ()):
            self._record.add(touch)

    def _touch(self, shape: int, *, is_making: bool) -> Touch:
        found: list[Caller] = []
        frame: FrameType | None = sys._getframe(2)
        while frame and len(found) < _MOST_CALLERS:
            if is_students(frame.f_code.co_filename):
                found.append(self._caller(frame))
            frame = frame.f_back
        if (callers := tuple(found)) not in self._origins:
            self._record.add(Origin(callers))
            self._origins[callers] = len(self._origins)
        time = self._scheduler.clock.now() / MILLISECOND
        return Touch(time, shape - self._base_id, self._origins[callers], is_making)

    def _caller(self, frame: FrameType) -> Caller:
        code = frame.f_code
        first = frame.f_locals.get(code.co_varnames[0]) if code.co_argcount else None
        if (cls := type(first)) not in self._classes:
            names = tuple(each.__name__ for each in cls.__mro__[:-1])
            self._classes[cls] = names if any(map(file_of, cls.__mro__)) else ()
        owner = self._number_of(first) if self._classes[cls] else 0
        file, line = os.path.basename(code.co_filename), frame.f_lineno or place_of(frame).line
        return Caller(code.co_name, file, line, owner, self._classes[cls])

    def _number_of(self, owner: object) -> int:
        """It runs none of the student's methods, and keeps no object alive if it can help it."""
        known = self._numbers.get(id(owner))
        if known is None or known[0]() is not owner:
            reference = weakref.ref(owner) if type(owner).__weakrefoffset__ else lambda: owner
            known = self._numbers[id(owner)] = reference, next(self._next_number)
        return known[1]
