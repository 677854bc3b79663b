"""Having a student's own tests run, and making sense of what the player says of them.

If any test fails, the rest are run again without it. So it adds nothing to the coverage, and it
cannot take the credit for work that it happened to do first, such as filling a cache.

A test notices a mutant by failing on it. One might fail on any run but the first, though, or on
seeing that something was patched. So a control run, with nothing broken, is shuffled in among the
mutants, and a test that fails there counts for nothing.
"""

from __future__ import annotations

import ast
import contextlib
import random
from dataclasses import dataclass, field
from pathlib import Path
from time import monotonic
from typing import Any, NamedTuple

from objectdraw.checking.checker.submission import Submission
from objectdraw.checking.wire.connection import Connection, LabMistake
from objectdraw.checking.wire.handles import RemoteError
from objectdraw.testing import ProgramError
from objectdraw.testing.repeatable.budget import TIMED

_BACKSTOP_SECONDS = 85  # The grader waits 120 for a check.
_COVERAGE_SLOWDOWN = 4  # About how much longer a step takes while coverage is measured.
_MOST_RUNS = 30
_MOST_ROUNDS = 6  # Of the mutants.
_CONTROL = "_control"
_MOST_NAMES = 20_000  # Of tests and their files, in one run.
_MOST_FILES = 1000
_LONGEST_TEXT = 1000
# A file is "loaded". A "heavy" test has passed after many steps. A "stopped" one had no end.
_STATES = ("began", "loaded", "passed", "heavy", "skipped", "failed", "stopped")


class FileCoverage(NamedTuple):
    """Line numbers. `imported` are the statements that were reached with no need of a test."""

    statements: list[int]
    missed: list[int]
    imported: list[int]


@dataclass
class SuiteResult:
    passed: set[str] = field(default_factory=set)
    not_passed: dict[str, str] = field(default_factory=dict)  # The reason for each.
    files: dict[str, FileCoverage] = field(default_factory=dict)
    noticed: dict[str, bool] = field(default_factory=dict)  # For each mutant.
    trouble: str = ""  # Why nothing could be measured.

    @property
    def statements(self) -> int:
        return sum(len(file.statements) for file in self.files.values())

    @property
    def reached(self) -> int:
        return self.statements - sum(len(file.missed) for file in self.files.values())

    @property
    def reached_by_import(self) -> int:
        return sum(len(file.imported) for file in self.files.values())

    def progress_towards(self, percent: float) -> float:
        """From 0 for only importing the package, to 1 for covering this much of it."""
        earned = self.reached - self.reached_by_import
        needed = self.statements * percent / 100 - self.reached_by_import
        return earned / max(needed, earned) if earned else 0


class _OutOfTime(Exception):
    pass


class _Run:
    """One run of pytest. A name is that of a test, or of a file that is being loaded."""

    def __init__(self) -> None:
        self.outcomes: dict[str, tuple[str, str]] = {}  # A state and a reason.
        self.files: dict[str, FileCoverage] | None = None  # None if it did not come to its end.
        self.trouble = ""

    def names(self, *states: str) -> set[str]:
        return {name for name, (state, _) in self.outcomes.items() if state in states}


class Suite:
    """`orders` are for the player. `mutants` is a helper, each of whose functions is one."""

    def __init__(
        self, submission: Submission, orders: dict[str, Any], mutants: Path | None
    ) -> None:
        self._submission = submission
        self._orders = orders
        self._mutants = mutants
        self._source = mutants.read_text("utf-8-sig") if mutants else ""
        self._player: Connection | None = None
        self._deadline = monotonic() + _BACKSTOP_SECONDS
        self._barred: set[str] = set()  # What has failed is not run again.
        self._heavy: set[str] = set()

    def examine(self) -> SuiteResult:
        functions = [x.name for x in ast.parse(self._source).body if isinstance(x, ast.FunctionDef)]
        result = SuiteResult(noticed={name: False for name in functions if name[0] != "_"})
        try:
            self._measure(result)
            if result.passed and result.noticed and not result.trouble:
                self._try_mutants(result)
        except _OutOfTime:
            self._submission.doubt(TIMED)
            result.trouble = f"Your tests did not finish within {_BACKSTOP_SECONDS} seconds."
        finally:
            self._end_player()
        return result

    def _measure(self, result: SuiteResult) -> None:
        for _ in range(_MOST_RUNS):
            run = self._run()
            failed = run.names("failed", "stopped")
            if run.files is None and not failed:
                result.trouble = f"pytest could not start on your tests:\n{run.trouble}"
                return
            result.passed = run.names("passed", "heavy")
            result.not_passed |= {name: why for name, (_, why) in run.outcomes.items() if why}
            self._barred |= failed
            self._heavy = run.names("heavy")
            if run.files is not None:
                if not (result.passed and failed):
                    result.files = run.files if result.passed else {}
                    return
                self._barred |= _files_of(failed) - _files_of(result.passed)
        result.trouble = f"Your tests were run {_MOST_RUNS} times, and each time another failed."

    def _try_mutants(self, result: SuiteResult) -> None:
        names = [_CONTROL, *result.noticed]
        for _ in range(_MOST_ROUNDS):
            random.SystemRandom().shuffle(names)  # Only a test that counts its runs can tell.
            runs = {name: self._run_on(name, result.passed) for name in names}
            control = runs.pop(_CONTROL)
            if not (unsteady := control.names("failed", "stopped") & result.passed):
                # One that the control run never came to has not shown that it can pass.
                steady = control.names("passed", "heavy") & result.passed
                for name, run in runs.items():
                    result.noticed[name] = bool(run.names("failed", "stopped") & steady)
                return
            if self._heavy:  # It may rely on a heavy test, which was put last.
                self._heavy = set()
                continue
            self._submission.doubt("One of its tests fails when run again with nothing broken.")
            result.passed -= unsteady
            for test in unsteady:
                _, reason = control.outcomes[test]
                result.not_passed[test] = f"It failed when run again with nothing broken. {reason}"
        result.trouble = "Your tests were run again and again, and each time another failed."

    def _run_on(self, mutant: str, tests: set[str]) -> _Run:
        """A run that ends at its first failure."""
        run = self._run(mutant=mutant, only=tests, heavy=self._heavy)
        if not run.outcomes:
            self._submission.doubt(f"Its tests could not be tried on {mutant}: {run.trouble}")
        return run

    def _run(self, **orders: object) -> _Run:
        run, player = _Run(), self._ready_player()
        player.on_progress = lambda message: self._note(run, message)
        try:
            player.ask("begin_check", False)
            answer = player.ask("run_tests", self._orders | orders | {"barred": self._barred})
            if isinstance(answer, str):
                run.trouble = answer[-_LONGEST_TEXT:]
            else:
                run.files = _coverage_in(answer)
        except (ProgramError, RemoteError, ValueError) as error:
            run.trouble = str(error).replace("This check", "It")[:_LONGEST_TEXT]
        is_spoiled = True
        if run.files is not None:
            with contextlib.suppress(ProgramError, RemoteError, ValueError):
                is_spoiled = player.ask("end_check") is not False
        for reason in player.doubts:
            self._submission.doubt(reason)
        if is_spoiled:
            self._end_player()
        for name in run.names("began"):
            run.outcomes[name] = "stopped", run.trouble or "It never finished."
        return run

    def _note(self, run: _Run, message: dict[str, Any]) -> None:
        if monotonic() > self._deadline:
            raise _OutOfTime
        state, name, reason = (str(message.get(key)) for key in ("state", "name", "reason"))
        if state not in _STATES or len(run.outcomes) > _MOST_NAMES:
            raise ValueError("The tests interfered with the grader, or there are too many.")
        run.outcomes[name[:_LONGEST_TEXT]] = state, reason[:_LONGEST_TEXT]

    def _ready_player(self) -> Connection:
        if self._player is None:
            slowdown = _COVERAGE_SLOWDOWN if self._orders["package"] else 1
            self._player = self._submission.start_player(slowdown)
            try:  # Before the student's folder is on the path, so that nothing there stands in.
                self._player.ask("import", "objectdraw.checking.player.student_tests")
                if self._mutants:
                    self._player.ask("load", self._mutants.stem, self._source)
            except RemoteError as error:
                raise LabMistake(f"student.run_tests() cannot start: {error.explanation}") from None
        return self._player

    def _end_player(self) -> None:
        if self._player is not None:
            self._player.child.end()
            self._player = None


def _files_of(tests: set[str]) -> set[str]:
    return {test.partition("::")[0] for test in tests}


def _coverage_in(answer: object) -> dict[str, FileCoverage]:
    nonsense = ValueError("The tests interfered with the measuring of their coverage.")
    if type(answer) is not dict or len(answer) > _MOST_FILES:
        raise nonsense
    files = {}
    for name, parts in answer.items():
        if type(name) is not str or type(parts) is not tuple or len(parts) != 3:
            raise nonsense
        if any(type(part) is not set or {*map(type, part)} - {int} for part in parts):
            raise nonsense
        statements, missed, imported = parts
        if not (missed <= statements and imported <= statements - missed):
            raise nonsense
        files[name[:_LONGEST_TEXT]] = FileCoverage(*map(sorted, parts))
    return files
