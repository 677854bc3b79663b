"""Whose fault an error in a check is: the submission's, the lab's, or one that we cannot place."""

from __future__ import annotations

import ast
import enum
import functools
import os
import re
import sys
import traceback
from collections.abc import Iterator, Sequence
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any

import pytest

from objectdraw.checking.origins import LabSource, Origin
from objectdraw.checking.wire.codec import SHARED_CLASSES
from objectdraw.checking.wire.connection import LabMistake
from objectdraw.checking.wire.handles import RemoteError, reference_of
from objectdraw.coaching.blame import is_students, places_of
from objectdraw.testing import App, ProgramError
from objectdraw.testing.driver.overwrites import library_methods
from objectdraw.testing.errors import OutOfSteps

_VERDICTS = (AssertionError, pytest.fail.Exception, pytest.skip.Exception, OutOfSteps, MemoryError)
# What a check meets in its own lines when a student's code lacks a name, has other parameters,
# or returns the wrong sort of thing.
_MISMATCHES = (AttributeError, LookupError, StopIteration, TypeError, ValueError)


class Fault(enum.Enum):
    SUBMISSION = enum.auto()
    LAB = enum.auto()
    UNCLEAR = enum.auto()


class Faults:
    def __init__(self, checks: Path, work: Path, submit: Sequence[str]) -> None:
        self._checks, self._work = checks, work
        self._submitted = {name.rstrip("/").removesuffix(".py") for name in submit}

    def of(self, error: BaseException) -> Fault:
        if isinstance(error, ProgramError) and error.__cause__:  # A check may launch its own code.
            return self.of(error.__cause__)
        if isinstance(error, pytest.FixtureLookupError | LabMistake):
            return Fault.LAB
        if isinstance(error, RemoteError) and (fault := self._of_remote(error)):
            return fault
        if isinstance(error, _VERDICTS) or self.is_missing_file(error):
            return Fault.SUBMISSION
        if (places := places_of(error)) and not self.is_in_checks(places[-1].path):
            return Fault.SUBMISSION
        calls = list(traceback.walk_tb(error.__traceback__))
        ours = [
            (frame, line) for frame, line in calls if self.is_in_checks(frame.f_code.co_filename)
        ]
        if not ours or isinstance(error, UnboundLocalError):
            return Fault.UNCLEAR if ours or not isinstance(error, SystemExit) else Fault.SUBMISSION
        if isinstance(error, NameError | SyntaxError):
            return Fault.LAB
        if isinstance(error, ImportError):
            return self._of_import(str(error.name).partition(".")[0])
        if isinstance(error, AttributeError) and (fault := self._of_attribute(error, calls[-1][0])):
            return fault
        called = re.match(r"([\w.<>]+)\(\) (takes|missing|got) ", str(error))
        if isinstance(error, TypeError) and called and called[1] in self._source.qualified_names:
            return Fault.LAB
        return self._of_line(error, *ours[-1], callee=calls[calls.index(ours[-1]) + 1 :][:1])

    def is_in_checks(self, path: str) -> bool:
        return path.startswith(f"{self._checks}{os.sep}")

    def is_missing_file(self, error: BaseException) -> bool:
        if not isinstance(error, FileNotFoundError):
            return False
        if error.filename is None:
            return str(self._work) in str(error)
        return (self._work / str(error.filename)).is_relative_to(self._work)

    @functools.cached_property
    def _source(self) -> LabSource:
        return LabSource(self._checks)

    def _of_remote(self, error: RemoteError) -> Fault | None:
        """None if it was raised in none of the student's lines and none of a helper's."""
        if error.in_helper and not isinstance(error, _VERDICTS):
            return Fault.LAB if isinstance(error, NameError) else Fault.UNCLEAR
        if error.file or isinstance(error, ImportError | FileNotFoundError):
            return Fault.SUBMISSION
        if isinstance(error, AttributeError):
            lacking = re.match(r"This (\w+) has no attribute or method called '(\w+)'", str(error))
            is_a_typo = (
                lacking and lacking[1] in SHARED_CLASSES and lacking[2] not in library_methods()
            )
            return Fault.LAB if is_a_typo else Fault.SUBMISSION
        return None

    def _of_import(self, module: str) -> Fault:
        is_there = any((self._work / name).exists() for name in (module, f"{module}.py"))
        return Fault.SUBMISSION if is_there or module in self._submitted else Fault.LAB

    def _of_attribute(self, error: AttributeError, raised_in: FrameType) -> Fault | None:
        """By the object that lacks the name. None if that is a plain value, which tells nothing."""
        owner, name = error.obj, error.name
        if reference_of(owner):
            return Fault.SUBMISSION
        if name is None and raised_in.f_code.co_name == "__getattr__":
            owner, name = raised_in.f_locals.get("self"), raised_in.f_locals.get("name")
        cls = owner if isinstance(owner, type) else type(owner)
        module = owner if isinstance(owner, ModuleType) else sys.modules.get(cls.__module__)
        path = str(getattr(module, "__file__", ""))
        if self.is_in_checks(
            path
        ):  # If the lab sets it somewhere, the submission may have led past.
            return Fault.UNCLEAR if self._source.sets_attribute(str(name)) else Fault.LAB
        if str(getattr(module, "__name__", "")).startswith("objectdraw"):
            # A Line has no get_x(), which may be the student's doing. Nothing has get_z().
            return None if name in library_methods() else Fault.LAB
        return Fault.SUBMISSION if path and is_students(path) else None

    def _of_line(
        self, error: BaseException, frame: FrameType, line: int, callee: list[tuple[FrameType, int]]
    ) -> Fault:
        """By where the values on the check's failing line came from."""
        origin = self._source.origin
        whole = _expressions_on(self._source.trees[frame.f_code.co_filename], line)
        highest = max(map(origin, whole), default=Origin.UNKNOWN)
        parts = [part for each in whole for part in ast.walk(each) if isinstance(part, ast.expr)]
        if highest is Origin.LAB:
            return Fault.LAB
        if any(origin(part) is Origin.LAB and _raises(part, frame, error) for part in parts):
            return Fault.LAB
        for library, _ in callee:  # Such as app.advance(-1).
            for call in _calls_to(library, parts):
                if all(origin(each) is Origin.LAB for each in [*call.args, *call.keywords]):
                    return Fault.LAB
        lookups = [part.value for part in parts if isinstance(part, ast.Subscript)]
        if isinstance(error, LookupError) and lookups and max(map(origin, lookups)) is Origin.LAB:
            return Fault.UNCLEAR  # The lab's own table, with a key from the submission.
        is_theirs = highest is Origin.SUBMISSION and isinstance(error, _MISMATCHES)
        return Fault.SUBMISSION if is_theirs else Fault.UNCLEAR


def _expressions_on(tree: ast.Module, line: int) -> list[ast.AST]:
    """What the innermost statement on a line works out itself, apart from any body that it has."""
    around = [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.stmt) and node.lineno <= line <= (node.end_lineno or line)
    ]
    children = ast.iter_child_nodes(around[-1]) if around else ()
    return [each for each in children if isinstance(each, ast.expr | ast.withitem)]


def _raises(part: ast.expr, frame: FrameType, error: BaseException) -> bool:
    """Does this part of a line, worked out by itself, give the very same error?"""
    names: dict[str, Any] = {**frame.f_globals, **frame.f_locals}
    for node in ast.walk(part):
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) in names:
            return False  # The lab's own functions are not run twice.
    try:
        eval(ast.unparse(part), names)
    except Exception as again:
        return type(again) is type(error) and str(again) == str(error)
    return False


def _calls_to(function: FrameType, parts: list[ast.expr]) -> Iterator[ast.Call]:
    """The calls of one of the test driver's methods, such as press or advance."""
    module, called = str(function.f_globals.get("__name__")), function.f_code.co_name
    if module == "objectdraw.checking.checker.student":  # It passes each call on by name.
        called = function.f_locals.get("name", called)
    elif not module.startswith("objectdraw.testing."):
        return
    for part in parts:
        match part:
            case ast.Call(ast.Attribute(_, name)) if name == called and hasattr(App, name):
                yield part
