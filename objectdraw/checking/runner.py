"""The grader's side of checking one submission.

The runner hands a plan to a checker (checker/), which runs the submission in a player (player/),
and gathers the verdicts. If a checker dies, a new one runs the checks that are left.
"""

from __future__ import annotations

import contextlib
import importlib.util
import math
import shutil
from collections.abc import Iterator
from pathlib import Path
from time import monotonic
from typing import Any

from objectdraw.checking.errors import CourseError, GraderFault
from objectdraw.checking.folders import scratch_folder
from objectdraw.checking.plan import Plan, Quota
from objectdraw.checking.pool import Checker, checker_for
from objectdraw.checking.results import Check, Outcome
from objectdraw.checking.sandbox.base import Sandbox
from objectdraw.checking.sandbox.mechanisms import as_text
from objectdraw.checking.settings import Settings
from objectdraw.coaching.packages import missing_package
from objectdraw.testing.repeatable.budget import TIMED
from objectdraw.testing.repeatable.watchdog import backstop_seconds

_OUT_OF_TIME = "The time for all the checks ran out before this one was finished."


def require_packages(lab: Settings) -> None:
    """Refuse with the one command that installs all that this lab's checks lack."""
    needed = dict.fromkeys(("pytest", *lab.needs))
    modules = {name: name.lower().replace("-", "_") for name in needed} | {"Pillow": "PIL"}
    if missing := [name for name in needed if not importlib.util.find_spec(modules[name])]:
        raise CourseError(missing_package("Checking this lab", *missing))


def checks_of(lab: Settings) -> list[Check]:
    with checker_for(lab) as checker:
        return list(checker.checks().values())


class Runner:
    """Checks the submission that lies in `scratch`/work."""

    def __init__(
        self, lab: Settings, scratch: Path, sandbox: Sandbox, *, replays: bool = False
    ) -> None:
        self._lab = lab
        self._scratch = self._arena = scratch
        self._sandbox = sandbox
        self._replays = replays
        self._checks: dict[str, Check] = {}
        self._outcomes: dict[str, Outcome] = {}
        self._films: dict[int, str] = {}  # The model's, as several checks may have one.

    def run_checks(self, deadline: float = math.inf) -> list[Outcome]:
        """A check that has not ended by `deadline`, on the monotonic clock, earns nothing."""
        with self._making_an_arena():
            while not self._checks or (self._pending() and monotonic() < deadline):
                with checker_for(self._lab, self._sandbox) as checker:
                    self._run_with(checker, deadline)
        for check in self._pending():
            self._outcomes[check.id] = Outcome(check, 0, _OUT_OF_TIME, doubts=[TIMED])
        return [self._outcomes[name] for name in self._checks]

    @contextlib.contextmanager
    def _making_an_arena(self) -> Iterator[None]:
        """The arena is the player's folder, with a copy to run. The checks read the originals."""
        work = self._scratch / "work"
        work.mkdir(exist_ok=True)
        with scratch_folder() as self._arena:
            # The default, copy2, needs a call that Wine lacks.
            shutil.copytree(work, self._arena / "work", copy_function=shutil.copy)
            (self._arena / "temp").mkdir()
            yield

    def _run_with(self, checker: Checker, deadline: float) -> None:
        self._checks = self._checks or checker.checks()
        done_before, running = len(self._outcomes), None
        for event in checker.events(self._plan(), deadline):
            running = self._take(event)
        if monotonic() >= deadline:
            return
        if running is not None:
            self._outcomes[running.id] = _unfinished(running, checker)
        if len(self._outcomes) == done_before:
            last_words = "\n".join(checker.child.last_words)
            raise GraderFault(f"The checks could not be run:\n{last_words}")

    def _take(self, event: dict[str, Any]) -> Check | None:
        """Note one event. Returns the check that is now running."""
        match event["event"]:
            case "broken" if self._pending():
                raise GraderFault(event["reason"])
            case "began":
                return self._checks[event["id"]]
            case "ended":
                self._outcomes[event["id"]] = Outcome(self._checks[event["id"]], **event["verdict"])
            case "replay":
                for name in event["ids"]:
                    self._outcomes[name].replay = event["replay"] | {"check": event["ids"][0]}
            case "film":
                text = self._films[event["key"]] = event["text"] or self._films[event["key"]]
                self._outcomes[event["id"]].films.append((event["origin"], text))
        return None

    def _pending(self) -> list[Check]:
        """Hidden checks come last, so that no visible message can pass on what they did."""
        pending = [check for name, check in self._checks.items() if name not in self._outcomes]
        return sorted(pending, key=lambda check: check.hidden)

    def _plan(self) -> Plan:
        lab, outcomes = self._lab, self._outcomes
        # A check's backstop is longer than a launch's. Once it has ended one, the rest wait less.
        was_timed = any(TIMED in outcome.doubts for outcome in outcomes.values())
        backstop = lab.cpu_seconds if was_timed else backstop_seconds(lab.cpu_seconds) + 1
        return Plan(
            work=str(self._scratch / "work"),
            arena=str(self._arena),
            sandbox=as_text(self._sandbox),
            submit=lab.submit,
            quota=Quota(lab.cpu_seconds, backstop, lab.memory_mb),
            patience=lab.patience_seconds,
            pending=[check.id for check in self._pending()],
            failed=[name for name, outcome in outcomes.items() if not outcome.passed],
            replays=self._replays or lab.is_model,
            is_model=lab.is_model,
            stops_early=lab.stops_early,
            prelude=lab.prelude,
        )


def _unfinished(check: Check, checker: Checker) -> Outcome:
    child = checker.child
    if child.was_timed:
        message = f"This check did not finish, because the program {child.cut_off}."
        return Outcome(check, 0, message, doubts=[TIMED])
    details = "\n".join(child.last_words)  # Nothing of the student's ran in that process.
    return Outcome(check, 0, f"This check ended the checker.\n{details}", is_our_fault=True)
