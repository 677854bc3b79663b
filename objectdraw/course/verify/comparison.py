"""Grading and playing variants of one lab's solution, on every core."""

from __future__ import annotations

import ast
import json
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import replace
from typing import Any, TypeVar

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from objectdraw.checking.errors import CourseError
from objectdraw.checking.folders import Files, scratch_folder, write_folder
from objectdraw.checking.results import Grade
from objectdraw.checking.runner import Runner
from objectdraw.course.authoring.lab import Lab
from objectdraw.course.files import under
from objectdraw.course.grading import grade_files, sandbox_for_own_work

Item = TypeVar("Item")
Result = TypeVar("Result")
Recording = dict[str, Any]  # See playing.record.

# Playing is written as a check, which gives it a process, a sandbox and limits like any other.
_PLAY = '''
import shutil
from pathlib import Path
import pytest

@pytest.mark.points(1)
def test_play(student, submission, tmp_path):
    """The program can be played."""
    for demo in Path(__file__).parent.glob("demo.py"):
        shutil.copy(demo, tmp_path)
    playing = student.module("objectdraw.course.verify.playing.plays")
    recording = playing.record(student.folder, tmp_path / "demo.py", **{options!r})
    (submission / ".recording").write_text(recording, "utf-8")
'''
_PLAY_SECONDS = 30
_TRIES = 3
_MOST_WORDS = 30


class Comparison:
    def __init__(self, lab: Lab, pool: Executor) -> None:
        self.lab = lab
        self.model = lab.model()
        given = lab.given()
        self.submitted = [name for name in self.model if name.endswith(".py") and name not in given]
        self._pool = pool
        self._sandbox = sandbox_for_own_work(lab)
        self._words = _short_strings([*lab.demo().values(), *map(self.model.get, self.submitted)])
        self._usual: Recording = {}
        self._unsteady: set[str] = set()

    def watch_solution(self, say: Callable[[str], None]) -> None:
        """Play it twice, to learn how it plays and whether any of that is down to chance."""
        first, second = self._pool.map(self.play, [self.lab] * 2, [self.model] * 2)
        if failure := first.get("failure"):
            raise CourseError(f"The solution could not be played:\n{failure}")
        self._usual = first
        if unsteady := _differences(first, second, "exact"):
            self._unsteady = set(unsteady)
            say(
                f"Note: the solution does not play the same twice, first in {unsteady[0]}. "
                f"{len(unsteady)} of {len(first['exact'])} observations cannot be compared."
            )

    def first_difference(self, recording: Recording, view: str) -> str:
        """Where a variant first plays unlike the solution, or "" if it never does."""
        if "failure" in recording:
            reason = recording["failure"].strip().partition("\n")[0].removesuffix(".")
            return f"that it cannot be played to the end ({reason})"
        differences = _differences(self._usual, recording, view)
        return next((each for each in differences if each not in self._unsteady), "")

    def grade(self, lab: Lab, files: Files) -> Grade:
        result = grade_files(lab, files, self._sandbox)
        if result.fault:
            raise CourseError(result.fault)
        return result

    def play(self, lab: Lab, files: Files) -> Recording:
        """A busy machine may refuse or end a process, so only a failure that repeats counts."""
        for _ in range(_TRIES):
            recording = self._play_once(lab, files)
            if "failure" not in recording:
                break
        return recording

    def _play_once(self, lab: Lab, files: Files) -> Recording:
        options = {"script": lab.run, "submitted": self.submitted, "words": self._words}
        check = {"test_play.py": _PLAY.format(options=options).encode()}
        with scratch_folder() as scratch:
            write_folder(scratch, under("work", files) | under("checks", check | lab.demo()))
            lab = replace(lab, checks_copy=scratch / "checks", cpu_seconds=_PLAY_SECONDS)
            (outcome,) = Runner(lab, scratch, self._sandbox).run_checks()
            if not outcome.passed:
                return {"failure": outcome.message}
            recording: Recording = json.loads((scratch / "work/.recording").read_bytes())
        return recording

    def map(
        self, title: str, work: Callable[[Item], Result], items: Sequence[Item]
    ) -> list[Result]:
        console = Console(stderr=True)
        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        results = []
        with Progress(*columns, console=console, disable=not console.is_terminal) as progress:
            task = progress.add_task(title, total=len(items))
            for done, result in enumerate(self._pool.map(work, items), start=1):
                results.append(result)
                progress.advance(task)
                if not console.is_terminal and (done % 10 == 0 or done == len(items)):
                    console.out(f"{title}: {done} of {len(items)}")
        return results


def _differences(one: Recording, other: Recording, view: str) -> list[str]:
    ours, theirs = one[view], other.get(view, {})
    return [moment for moment in ours | theirs if ours.get(moment) != theirs.get(moment)]


def _short_strings(sources: Sequence[bytes | None]) -> list[str]:
    """What a program or its demo spells out is likely to mean something when it is typed."""
    nodes = (node for source in sources for node in ast.walk(ast.parse(source or b"")))
    values = (node.value for node in nodes if isinstance(node, ast.Constant))
    words = (each for each in values if isinstance(each, str) and each.isalnum() and len(each) < 10)
    return list(dict.fromkeys(words))[:_MOST_WORDS]
