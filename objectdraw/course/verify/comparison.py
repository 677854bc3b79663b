"""Grading and playing variants of one lab's solution, on every core."""

from __future__ import annotations

import ast
import contextlib
import functools
import json
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from rich.console import Console
from rich.progress import track

from objectdraw.checking.errors import CourseError
from objectdraw.checking.folders import scratch_folder, write_folder
from objectdraw.checking.pool import grading_pool
from objectdraw.checking.results import Outcome
from objectdraw.checking.runner import Runner
from objectdraw.course.authoring.lab import Lab
from objectdraw.course.files import under
from objectdraw.course.grading import grade_files, sandbox_for_own_work
from objectdraw.course.verify.playing.plays import Plays, play
from objectdraw.course.verify.variants import Variant, solution_of, submitted_code

Item = TypeVar("Item")
Result = TypeVar("Result")

# The call is written as a check, which gives it a process, a sandbox and limits like any other.
_CALL = b'''
import json
import pytest

@pytest.mark.points(1)
def test_call(student, submission):
    """The program can be played."""
    module, name, options = json.loads((submission / ".call").read_bytes())
    function = getattr(student.module(module), name)
    result = function(student.folder, student.folder / ".demo", **options)
    (submission / ".result").write_text(result, "utf-8")
'''
_CALL_SECONDS = 30
_TRIES = 3
_MOST_WORDS = 30


class Unplayable(CourseError):
    """A variant could not be played to the end."""


@contextlib.contextmanager
def comparing(lab: Lab) -> Iterator[Comparison]:
    with scratch_folder() as scratch, grading_pool() as pool:
        write_folder(scratch, {"checks/test_call.py": _CALL})
        yield Comparison(lab.read_once(), pool, scratch)


class Comparison:
    """Get one from `comparing`. Only `lost` needs the lab to have checks."""

    def __init__(self, lab: Lab, pool: Executor, call_lab: Path) -> None:
        self.lab = lab
        self._pool = pool
        self._call_lab = call_lab
        self._sandbox = sandbox_for_own_work(lab)
        self._submitted = submitted_code(lab)
        self._words = _short_strings([*lab.demo().values(), *map(lab.model().get, self._submitted)])
        self._lost: dict[tuple[str, bool], list[Outcome]] = {}

    def lost(self, variant: Variant, *, stops_early: bool = False) -> list[Outcome]:
        """The checks that it fails. Stopping early is quicker, and gives the first alone."""
        if (key := (variant.name, stops_early)) not in self._lost:
            lab = replace(variant.lab, stops_early=stops_early)
            grade = grade_files(lab, variant.files, self._sandbox)
            if grade.fault:
                raise CourseError(grade.fault)
            lost = [outcome for outcome in grade.outcomes if not outcome.passed]
            self._lost[key] = lost[:1] if stops_early else lost
        return self._lost[key]

    @functools.cached_property
    def usual(self) -> Plays:
        """How the solution plays."""
        plays, again = (self.play(solution_of(self.lab)) for _ in range(2))
        if failure := plays.failure or again.failure:
            raise CourseError(f"The solution could not be played:\n{failure}")
        plays.unsteady = {it for it in plays.digests if not plays.agrees(again, it, "exact")}
        return plays

    def play(self, variant: Variant) -> Plays:
        options = {"script": self.lab.run, "submitted": self._submitted, "words": self._words}
        try:
            return Plays(**self.call(variant, play, **options))
        except Unplayable as error:
            return Plays(failure=str(error))

    def call(self, variant: Variant, function: Callable[..., str], **options: object) -> Any:
        """Run function(the variant's folder, the demo's path, **options) in a sandboxed player.

        It is one of objectdraw's own, and returns JSON. The demo's file may be empty.
        """
        files = variant.files | {".demo": variant.lab.demo().get("demo.py", b"")}
        files[".call"] = json.dumps([function.__module__, function.__name__, options]).encode()
        lab = replace(variant.lab, folder=self._call_lab, cpu_seconds=_CALL_SECONDS)
        for _ in range(_TRIES):  # A busy machine may refuse or end a process.
            with scratch_folder() as scratch:
                write_folder(scratch, under("work", files))
                (outcome,) = Runner(lab, scratch, self._sandbox).run_checks()
                if outcome.passed:
                    return json.loads((scratch / "work/.result").read_bytes())
        raise Unplayable(outcome.message)

    def map(
        self, title: str, work: Callable[[Item], Result], items: Sequence[Item]
    ) -> list[Result]:
        """On every core, showing progress."""
        console, results = Console(stderr=True), self._pool.map(work, items)
        if console.is_terminal:
            return list(track(results, title, len(items), console=console))
        done = []
        for result in results:
            done.append(result)
            if len(done) % 10 == 0 or len(done) == len(items):
                console.out(f"{title}: {len(done)} of {len(items)}")
        return done


def _short_strings(sources: Sequence[bytes | None]) -> list[str]:
    """What a program or its demo spells out is likely to mean something when it is typed."""
    nodes = (node for source in sources for node in ast.walk(ast.parse(source or b"")))
    values = (node.value for node in nodes if isinstance(node, ast.Constant))
    words = (each for each in values if isinstance(each, str) and each.isalnum() and len(each) < 10)
    return list(dict.fromkeys(words))[:_MOST_WORDS]
