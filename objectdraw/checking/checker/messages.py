"""Putting a failed check into words for a beginner."""

from __future__ import annotations

import os
import re
import textwrap
from pathlib import Path

import pytest

from objectdraw.checking.checker.faults import Fault, Faults
from objectdraw.checking.stage import Story
from objectdraw.checking.wire.handles import RemoteError
from objectdraw.coaching.blame import explain, places_of
from objectdraw.testing import ProgramError
from objectdraw.testing.errors import OutOfSteps

_LONGEST_MESSAGE = 4000


class Verdicts:
    def __init__(self, checks: Path, folders: list[Path], faults: Faults) -> None:
        self._checks = f"{checks}{os.sep}"
        self._folders = folders  # Those that hold the submission, or a copy of it.
        self._faults = faults

    def describe(self, error: BaseException, fault: Fault, story: Story) -> str:
        if fault is Fault.LAB:
            cause = error.__cause__ if isinstance(error, ProgramError) else None
            return self.tidy(
                "This check broke. That is our fault and not yours: tell your instructor.\n"
                f"{explain(cause or error)}{_in_helper(error)}"
            )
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

    def where_in_lab(self, error: BaseException) -> str:
        places = places_of(error.__cause__ or error) + places_of(error)
        ours = [place for place in places if self._faults.is_in_checks(place.path)]
        return str(ours[-1]) if ours else "the lab's checks"

    def tidy(self, message: str) -> str:
        """Take out what differs from run to run or means nothing to a student, and cap it."""
        text = message.replace(self._checks, "")
        for work in self._folders:
            text = text.replace(f"{work}{os.sep}", "").replace(str(work), "your folder")
            text = text.replace(f"{work.parent}{os.sep}", "")
        text = re.sub(r" at 0x[0-9A-Fa-f]{6,}", " at 0x...", text)
        return text if len(text) <= _LONGEST_MESSAGE else f"{text[:_LONGEST_MESSAGE]} ..."

    def headline(self, error: BaseException) -> str:
        places = places_of(error)
        if isinstance(error, ProgramError | OutOfSteps):
            return str(error)
        if isinstance(error, RemoteError) and error.file:
            return f"Your code raised an error:\n{error.explanation}"
        if not all(self._faults.is_in_checks(place.path) for place in places):
            return f"Your code raised an error:\n{explain(error, leave_out=(self._checks,))}"
        if isinstance(error, pytest.skip.Exception):
            return f"This could not be checked: {error}"
        if isinstance(error, AssertionError | pytest.fail.Exception):
            if places:
                return str(error) or f"This should be true, but is not: {places[-1].quoted()}"
            return str(error)
        if self._faults.is_missing_file(error):
            return f"A file is missing. {error}"
        return (
            "The check could not use your code as the handout describes it. Look at your names, "
            f"parameters and return values.\n{explain(error, leave_out=(self._checks,))}"
        )


def _in_helper(error: BaseException) -> str:
    if isinstance(error, RemoteError) and error.in_helper:
        return f"\nIt was raised in a helper, beside the student's code:\n  {error.in_helper}"
    return ""
