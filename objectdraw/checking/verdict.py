"""Putting a failed check into words for a beginner, and telling their fault from ours."""

from __future__ import annotations

import os
import textwrap
from pathlib import Path

import pytest

from objectdraw.coaching.blame import explain, places_of
from objectdraw.testing import ProgramError
from objectdraw.testing.monitor import Session, account_of, steps_of

_LONGEST_MESSAGE = 4000

# What a check meets in its own lines when a student's code lacks a name, has other parameters,
# or returns the wrong sort of thing.
_MISMATCHES = (AttributeError, ImportError, LookupError, MemoryError, TypeError, ValueError)


class Verdicts:
    def __init__(self, checks: Path, work: Path) -> None:
        self._checks = f"{checks}{os.sep}"
        self._work = work

    def is_our_fault(self, error: BaseException) -> bool:
        expected = (AssertionError, pytest.fail.Exception, pytest.skip.Exception, *_MISMATCHES)
        if isinstance(error, pytest.FixtureLookupError):
            return True
        is_theirs = self._is_in_submission(error) or self._is_missing_file(error)
        return not isinstance(error, expected) and not is_theirs

    def describe(self, error: BaseException, session: Session | None, printed: str) -> str:
        sections = [self._headline(error)]
        if session is not None:
            sections += [
                note for note in account_of(session).split("\n\n") if note not in sections[0]
            ]
            if steps := steps_of(session):
                sections.append(f"What the check did:\n{textwrap.indent(steps, '  ')}")
        if lines := printed.splitlines()[-5:]:
            sections.append(
                "The end of what it printed:\n" + "\n".join(f"  {x[:200]}" for x in lines)
            )
        return self.tidy("\n".join(filter(None, sections)))

    def tidy(self, message: str) -> str:
        """Take out what differs from run to run or means nothing to a student, and cap it."""
        lines = message.replace(f"{self._work}{os.sep}", "").replace(str(self._work), "your folder")
        return lines if len(lines) <= _LONGEST_MESSAGE else f"{lines[:_LONGEST_MESSAGE]} ..."

    def _is_in_submission(self, error: BaseException) -> bool:
        return any(not place.path.startswith(self._checks) for place in places_of(error))

    def _is_missing_file(self, error: BaseException) -> bool:
        return isinstance(error, FileNotFoundError) and str(self._work) in str(
            error.filename or error
        )

    def _headline(self, error: BaseException) -> str:
        if isinstance(error, ProgramError):
            return str(error)
        if self._is_in_submission(error):
            return f"Your code raised an error:\n{explain(error, leave_out=(self._checks,))}"
        if isinstance(error, pytest.skip.Exception):
            return f"This could not be checked: {error}"
        if isinstance(error, (AssertionError, pytest.fail.Exception)):
            if places := places_of(error):
                return str(error) or f"This should be true, but is not: {places[-1].quoted()}"
            return str(error)
        if self._is_missing_file(error):
            return f"A file is missing. {error}"
        if self.is_our_fault(error):
            return (
                "This check broke. That is our fault and not yours: tell your instructor.\n"
                f"{explain(error)}"
            )
        return (
            "The check could not use your code as the handout describes it. Look at your names, "
            f"parameters and return values.\n{explain(error, leave_out=(self._checks,))}"
        )
