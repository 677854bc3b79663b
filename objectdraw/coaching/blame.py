"""Finding the student's own lines among ours and Python's."""

from __future__ import annotations

import functools
import os
import sys
from collections.abc import Iterator
from types import FrameType, ModuleType
from typing import NamedTuple

from objectdraw.coaching.characters import stray_character_advice
from objectdraw.coaching.names import undefined_name_advice

_LIBRARY = os.path.dirname(os.path.dirname(os.path.abspath(__file__))) + os.sep
_BUNDLED_PROGRAMS = (f"{_LIBRARY}labs{os.sep}", f"{_LIBRARY}examples{os.sep}")
_STANDARD_LIBRARY = os.path.dirname(os.__file__) + os.sep
_MOST_LINES_SHOWN = 8
_LONGEST_MESSAGE = 2000

# Modules that are never a student's. Remembering them speeds up the search at each launch.
_RESERVED_NAMES = {*sys.stdlib_module_names, "objectdraw", "_pytest"}
_never_students: set[str] = set()


class Place(NamedTuple):
    """A line of a program."""

    path: str
    line: int

    def __str__(self) -> str:
        return f"{os.path.basename(self.path)}, line {self.line}"

    def code(self) -> str:
        import linecache

        linecache.checkcache(self.path)
        return linecache.getline(self.path, self.line).strip()[:200]

    def quoted(self) -> str:
        """The place, with the code that stands there beneath it."""
        return f"{self}\n    {code}" if (code := self.code()) else str(self)


@functools.cache
def is_students(path: str) -> bool:
    """Is this file part of the program, rather than of objectdraw, Python or a package?"""
    if path.startswith(_BUNDLED_PROGRAMS):
        return True
    return not (
        path.startswith((_LIBRARY, _STANDARD_LIBRARY, "<frozen"))
        or "site-packages" in path
        or "dist-packages" in path
    )


def student_modules() -> Iterator[ModuleType]:
    for name in sys.modules.keys() - _never_students:
        module = sys.modules.get(name)
        if name.partition(".")[0] in _RESERVED_NAMES:
            _never_students.add(name)
        elif type(module) is ModuleType:
            path = module.__dict__.get("__file__")
            if is_students(path) if isinstance(path, str) else name == "__main__":
                yield module


def stack(frame: FrameType | None) -> Iterator[FrameType]:
    """A frame and its callers, innermost first."""
    while frame is not None:
        yield frame
        frame = frame.f_back


def student_frames(frame: FrameType | None) -> list[FrameType]:
    return [caller for caller in stack(frame) if is_students(caller.f_code.co_filename)]


def top_level_frame() -> FrameType | None:
    """The script, or the line typed into a shell, that the caller is running on behalf of."""
    frames = stack(sys._getframe())
    return next((frame for frame in frames if frame.f_code.co_name == "<module>"), None)


def has_returned(frame: FrameType) -> bool:
    """Did a finished frame reach its end, rather than crash or call sys.exit?"""
    from opcode import opname  # Python tells an exit handler neither. The last instruction does.

    return opname[frame.f_code.co_code[frame.f_lasti]].startswith("RETURN")


def place_of(frame: FrameType) -> Place:
    # The jump at the foot of a loop may have no line of its own: take the last that had one.
    line = frame.f_lineno or max(
        (line for start, _, line in frame.f_code.co_lines() if line and start <= frame.f_lasti),
        default=frame.f_code.co_firstlineno,
    )
    return Place(frame.f_code.co_filename, line)


def places_of(error: BaseException) -> list[Place]:
    """The student's lines that led to an error, outermost first, each once.

    A file that a lab gives them can keep its lines out with `__tracebackhide__ = True`.
    """
    places: list[Place] = []
    hidden: list[Place] = []
    trace = error.__traceback__
    while trace is not None:
        if is_students(path := trace.tb_frame.f_code.co_filename):
            place = Place(path, trace.tb_lineno or trace.tb_frame.f_code.co_firstlineno)
            is_hidden = trace.tb_frame.f_globals.get("__tracebackhide__") is True
            (hidden if is_hidden else places).append(place)
        trace = trace.tb_next
    if isinstance(error, SyntaxError) and error.filename:
        places.append(Place(error.filename, error.lineno or 1))
    return list(reversed(dict.fromkeys(reversed(places or hidden))))


def summary_of(error: BaseException) -> str:
    """An error's type and message."""
    try:
        message = str(error.msg if isinstance(error, SyntaxError) else error)
    except Exception:  # The student's own __str__ can be at fault too.
        message = ""
    return f"{type(error).__name__}: {message[:_LONGEST_MESSAGE]}".removesuffix(": ")


def explain(error: BaseException, leave_out: tuple[str, ...] = ()) -> str:
    """An error as a beginner should see it: their own lines, then its type and message.

    Lines in files whose paths start with one of `leave_out` are not shown.
    """
    places = [place for place in places_of(error) if not place.path.startswith(leave_out)]
    quoted = [f"  {place.quoted()}" for place in places[-_MOST_LINES_SHOWN:]]
    notes = [str(note)[:_LONGEST_MESSAGE] for note in getattr(error, "__notes__", ())]
    advice = undefined_name_advice(error) if isinstance(error, NameError) else ""
    if isinstance(error, SyntaxError):
        advice = stray_character_advice(error)
    unused_copy = ""
    if places and getattr(sys.modules.get("graphics"), "__name__", "") == "objectdraw.graphics":
        from objectdraw.coaching.graphics_copy import unused_copy_advice  # Slow to import.

        unused_copy = unused_copy_advice(error, [place.path for place in places], places[-1].line)
    return "\n".join(filter(None, [*quoted, summary_of(error), *notes, advice, unused_copy]))
