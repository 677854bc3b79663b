"""Counting a program's work in steps, which come to the same number on every machine.

instrument.py puts calls of the functions here into a student's code. A step is one round of a
loop or one call of the student's own function. A call into a library costs several.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Callable
from types import BuiltinFunctionType, FrameType, FunctionType, MethodType
from typing import Any, NamedTuple

from objectdraw.coaching.blame import Place, is_students, place_of, stack
from objectdraw.scene.canvas import DrawingCanvas
from objectdraw.scene.location import Location
from objectdraw.scene.shape import Shape

STEPS_PER_SECOND = 10_000_000  # What one of `cpu_seconds` buys.

_STEPS_BETWEEN_REVIEWS = 4000

# What a call costs in steps: about the time that it takes, at a tenth of a microsecond a step. So a
# loop of slow calls runs out of steps about as soon as a loop of quick ones.
_OTHER_CALL, _OUR_CALL, _OUR_CLASS = 10, 20, 100
_SLOW_CALLS = {
    **dict.fromkeys(("move_to", "moveTo", "set_color", "setColor", "print"), 50),
    **dict.fromkeys(("pause", "sleep", "_sleep", "execute", "commit", "sorted", "sort"), 100),
    **dict.fromkeys(("set_text", "setText", "Text", "open", "deepcopy"), 200),
    **dict.fromkeys(("get_image", "getImage", "get_audio", "getAudio", "start"), 1500),
}
_READERS = re.compile("get|is|contains|overlaps|distance")  # How such methods' names start.


class Loop(NamedTuple):
    place: Place
    last_line: int


count = 0
own_modules: set[str | None] = {None}  # Their functions count their own steps.
own_files: set[str] = set()
reviewers: list[Callable[[], None]] = []  # The last is called now and then, and may raise.

_next_review = 0
_method_costs: dict[object, int] = {}  # Those of ours that have been called, but for readers.
_function_costs: dict[object, int] = {}  # The same for our plain functions, such as pause.
_readers: set[object] = set()  # Those that only look at the scene.
_last_read = _last_action = 0  # The count at the latest call of a reader, and of anything else.
_loops: list[Loop] = []
_entered_at: dict[int, int] = {}  # The count when each loop last began, by its number.
_resumed_at: dict[int, int] = {}  # And when each `while` of a generator last went round.


def step() -> bool:
    global count
    count += 1
    if count >= _next_review:
        review_after(_STEPS_BETWEEN_REVIEWS)
        if reviewers:
            reviewers[-1]()
    return True


def entering(loop: int) -> None:
    _entered_at[loop] = count


def resuming(loop: int) -> None:
    _resumed_at[loop] = count


def calling(function: Any) -> Any:
    global count, _last_read, _last_action
    kind = type(function)
    if kind is MethodType:
        method = function.__func__
        if method in _method_costs:
            _last_action = count = count + _method_costs[method]
            return function
        if method in _readers:
            _last_read = count = count + _OUR_CALL
            return function
        if type(method) is FunctionType and method.__module__ in own_modules:
            return function
    if kind is FunctionType and function in _function_costs:
        _last_action = count = count + _function_costs[function]
    elif kind is BuiltinFunctionType:
        _last_action = count = count + _SLOW_CALLS.get(function.__name__, 0)
    elif function is Location:
        count += _OUR_CLASS
    elif (module := getattr(function, "__module__", None)) not in own_modules:
        if _is_reader(function):
            _readers.add(function.__func__)
            return calling(function)
        _last_action = count = count + _cost_of(function, str(module))
    return function


def _is_reader(function: Any) -> bool:
    return (
        type(function) is MethodType
        and isinstance(function.__self__, Shape | Location | DrawingCanvas)
        and bool(_READERS.match(function.__name__))
    )


def _cost_of(function: Any, module: str) -> int:
    is_ours = module.startswith("objectdraw")
    usual = _OUR_CLASS if isinstance(function, type) else _OUR_CALL
    cost = _SLOW_CALLS.get(getattr(function, "__name__", ""), usual if is_ours else _OTHER_CALL)
    if is_ours and type(function) is MethodType:
        _method_costs[function.__func__] = cost
    elif is_ours and type(function) is FunctionType:
        _function_costs[function] = cost
    return cost


def review_after(steps: int) -> None:
    global _next_review
    _next_review = count + steps


def number_for(loop: Loop) -> int:
    _loops.append(loop)
    return len(_loops) - 1


def counted_frames() -> list[FrameType]:
    """The calling thread's frames that are in the student's code, innermost first."""
    return [frame for frame in stack(sys._getframe()) if frame.f_code.co_filename in own_files]


def is_student_calling() -> bool:
    """Is the nearest caller, apart from libraries, the student's code rather than a check?"""
    paths = (frame.f_code.co_filename for frame in stack(sys._getframe()))
    return next(filter(is_students, paths), None) in own_files


def innermost_loop(running_for: int) -> Place | None:
    """Of the loops that the caller is in, the innermost that began at least so many steps ago."""
    old = {n: _loops[n] for n, at in list(_entered_at.items()) if count - at >= running_for}
    # A generator that yields for ever is on no stack between its rounds, yet it is the culprit.
    for number, at in list(_resumed_at.items()):
        if number in old and count - at < min(running_for, _STEPS_BETWEEN_REVIEWS):
            return old[number].place
    for path, line in map(place_of, counted_frames()):
        around = [
            loop.place
            for loop in old.values()
            if loop.place.path == path and loop.place.line <= line <= loop.last_line
        ]
        if around:
            return max(around)
    return None


def has_only_read_shapes(steps: int) -> bool:
    """In the latest steps, has the program looked at the scene and called nothing else?"""
    return _last_action < count - steps < _last_read


def forget_loops() -> None:
    _entered_at.clear()
