"""Whose fault a check's error is, and how to put that to a beginner."""

from __future__ import annotations

import os
import re
import textwrap
import traceback
from pathlib import Path

import pytest

from objectdraw.checking.plan import Story
from objectdraw.checking.wire.connection import LabMistake
from objectdraw.checking.wire.handles import RemoteError
from objectdraw.coaching.blame import Place, summary_of
from objectdraw.testing import CannotTell, ProgramError
from objectdraw.testing.errors import Trace, trace_through
from objectdraw.testing.expect.failures import Unmet

_LONGEST_MESSAGE = 4000
_LONGEST_TRACE = 16
_VERDICTS = (AssertionError, pytest.fail.Exception, pytest.skip.Exception)


def is_labs_fault(error: BaseException) -> bool:
    """The check asked for something that no submission could give."""
    return isinstance(error, LabMistake | pytest.FixtureLookupError)


def is_students_fault(error: BaseException) -> bool:
    """A check has given its verdict, or the student's own code has raised the error."""
    return isinstance(error, _VERDICTS) or (isinstance(error, RemoteError) and not error.in_helper)


def is_crash(error: BaseException) -> bool:
    """The student's code did not get as far as giving an answer for the check to judge."""
    if isinstance(error, RemoteError):
        return bool(error.file) or isinstance(error, ImportError)
    return isinstance(error, ProgramError) or (isinstance(error, Unmet) and error.has_crashed)


class Messages:
    def __init__(self, checks: Path, folders: list[Path]) -> None:
        self._checks = f"{checks}{os.sep}"
        self._folders = folders  # Those that hold the submission, or a copy of it.

    def doubt_about(self, error: BaseException) -> str:
        """Why a person should look. The model passed this check, so any other error is a puzzle."""
        if isinstance(error, CannotTell):
            return error.doubt
        if is_labs_fault(error) or is_students_fault(error):
            return ""
        return (
            f"It broke with {type(error).__name__} at {self._place_of(error) or 'its start'}, "
            "which may be the lab's fault or the work's."
        )

    def describe(self, error: BaseException, story: Story) -> str:
        if is_labs_fault(error):
            apology = "This check broke. That is our fault and not yours: tell your instructor."
            place = self._place_of(error)
            where = f"\n  {place.quoted()}" if place else ""
            return self.tidy(f"{apology}{where}\n{summary_of(error)}")
        sections = [self.headline(error)]
        notes = story.account.split("\n\n")
        sections += [note for note in notes if note.removeprefix("Hint: ") not in sections[0]]
        if story.steps:
            sections.append(f"What the check did:\n{textwrap.indent(story.steps, '  ')}")
        if lines := story.printed.splitlines()[-5:]:
            sections.append(
                "The end of what it printed:\n" + "\n".join(f"  {x[:200]}" for x in lines)
            )
        return self.tidy("\n".join(filter(None, sections)))

    def trace_of(self, error: BaseException, story: Story) -> Trace:
        """The lines that the message tells of. A check may have put an error in its own words."""
        if is_labs_fault(error):
            return trace_through([self._place_of(error)])
        quoted = getattr(error, "trace", None) or getattr(error.__cause__, "trace", ())
        return [*story.trace, *quoted][-_LONGEST_TRACE:]

    def headline(self, error: BaseException) -> str:
        if isinstance(error, ProgramError):
            return str(error)
        if isinstance(error, RemoteError) and error.file:
            return f"Your code raised an error:\n{error.explanation}"
        if isinstance(error, pytest.skip.Exception):
            return f"This could not be checked: {error}"
        if isinstance(error, _VERDICTS):
            place = self._place_of(error)
            return str(error) or f"This should be true, but is not: {place and place.quoted()}"
        if isinstance(error, FileNotFoundError):
            return f"A file is missing. {error}"
        if is_students_fault(error):
            return (
                "The check could not use your code as the handout describes it. Look at your "
                f"names, parameters and return values.\n{summary_of(error)}"
            )
        return (
            "This check could not finish. Your code may have given it something other than the "
            f"handout describes, or the check may be at fault.\n{summary_of(error)}"
        )

    def tidy(self, message: str) -> str:
        """Take out what differs from run to run or means nothing to a student, and cap it."""
        text = message.replace(self._checks, "")
        for work in self._folders:
            text = text.replace(f"{work}{os.sep}", "").replace(str(work), "your folder")
            text = text.replace(f"{work.parent}{os.sep}", "")
        text = re.sub(r" at 0x[0-9A-Fa-f]{6,}", " at 0x...", text)
        return text if len(text) <= _LONGEST_MESSAGE else f"{text[:_LONGEST_MESSAGE]} ..."

    def is_in_checks(self, path: str) -> bool:
        return path.startswith(self._checks)

    def _place_of(self, error: BaseException) -> Place | None:
        """The last line of the lab's own that led to the error."""
        calls = traceback.walk_tb(error.__traceback__)
        places = [Place(frame.f_code.co_filename, line) for frame, line in calls]
        return next((each for each in reversed(places) if self.is_in_checks(each.path)), None)
