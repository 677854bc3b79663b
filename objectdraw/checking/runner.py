"""Running every check, with a new worker for the rest whenever one dies or is spoiled."""

from __future__ import annotations

import contextlib
import importlib.util
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from objectdraw.checking.errors import CourseError, GraderFault
from objectdraw.checking.folders import scratch_folder
from objectdraw.checking.pool import Worker, checker_for
from objectdraw.checking.processes.child import cause_of_death
from objectdraw.checking.replays.camera import Film
from objectdraw.checking.replays.clips import as_replay
from objectdraw.checking.results import Check, Outcome
from objectdraw.checking.sandbox import base as sandbox
from objectdraw.checking.sandbox.limits import MOST_PROCESSES
from objectdraw.checking.settings import Settings
from objectdraw.coaching.packages import missing_package
from objectdraw.testing.repeatable.budget import TIMED
from objectdraw.testing.repeatable.watchdog import backstop_seconds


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
    """Checks the submission that lies in `scratch`/work. `secret` is what it must never see."""

    def __init__(
        self,
        lab: Settings,
        scratch: Path,
        *,
        enclose: bool = False,
        secret: Sequence[Path] = (),
        replays: bool = False,
    ) -> None:
        self._lab = lab
        self._scratch = self._arena = scratch
        self._secret = [lab.folder, *secret]
        self._replays = replays
        self._user = sandbox.other_user() if enclose and lab.format > 1 else ""
        self._confinement = "user" if self._user else ""
        if enclose and sandbox.bubblewrap_works():
            self._confinement = "bubblewrap"
        self._checks: dict[str, Check] = {}
        self._outcomes: dict[str, Outcome] = {}

    def run_checks(self) -> list[Outcome]:
        with self._making_an_arena():
            while not self._checks or len(self._outcomes) < len(self._checks):
                with self._worker() as worker:
                    self._run_with(worker)
        return [self._outcomes[name] for name in self._checks]

    def film_checks(self, names: Sequence[str]) -> dict[str, list[Film | None]]:
        """For the model solution: the whole film of each launch in each of these checks."""
        films: dict[str, list[Film | None]] = {name: [] for name in names}
        with self._making_an_arena(), self._worker() as worker:
            worker.checks()
            for event in worker.events(self._plan() | {"is_model": True, "pending": names}):
                if event["event"] == "filmed":
                    films[event["id"]] = event["footage"] or []
        return films

    @contextlib.contextmanager
    def _making_an_arena(self) -> Iterator[None]:
        (self._scratch / "work").mkdir(exist_ok=True)
        with contextlib.ExitStack() as cleanup:
            if self._lab.format > 1:  # The checks keep the files as they came. A copy is run.
                self._arena = cleanup.enter_context(scratch_folder())
                shutil.copytree(  # The default, copy2, needs a call that Wine lacks.
                    self._scratch / "work", self._arena / "work", copy_function=shutil.copy
                )
            (self._arena / "temp").mkdir(exist_ok=True)
            yield

    def _worker(self) -> contextlib.AbstractContextManager[Worker]:
        lab, scratch = self._lab, self._scratch
        if lab.format > 1:
            return checker_for(lab, encloses=self._confinement == "bubblewrap")
        if self._confinement:
            command = sandbox.in_bubblewrap(scratch, [lab.checks], self._secret)
        else:
            command = sandbox.plain(scratch)
        return contextlib.closing(Worker(command, scratch, is_trusted=False).load(lab))

    def _run_with(self, worker: Worker) -> None:
        self._checks = self._checks or worker.checks()
        done_before, running = len(self._outcomes), None
        try:
            for event in worker.events(self._plan()):
                running = self._take(event, running, worker)
        finally:
            if not worker.is_idle:
                worker.close()
                if self._lab.format > 1:
                    sandbox.kill_strays(self._arena)
        if running is not None:
            self._outcomes[running] = self._unfinished(self._checks[running], worker)
        if len(self._outcomes) == done_before:
            raise GraderFault("The checks could not be run:\n" + "\n".join(worker.child.last_words))

    def _take(self, event: dict[str, Any], running: str | None, worker: Worker) -> str | None:
        """Note one event. Returns the check that is now running."""
        kind, name = event["event"], str(event.get("id"))
        if kind == "broken" and self._lab.format > 1 and self._checks.keys() - self._outcomes:
            raise GraderFault(event["reason"])
        if kind == "began" and running is None and name in self._checks.keys() - self._outcomes:
            if self._lab.format == 1:  # A checker keeps this count for its own player.
                worker.child.processes_left = MOST_PROCESSES
                worker.child.send()  # The check waits for this.
            return name
        if kind == "ended" and name == running and isinstance(event.get("share"), (int, float)):
            self._outcomes[name] = Outcome(
                self._checks[name],
                max(0, min(event["share"], 1)),
                str(event.get("message", "")),
                bool(event.get("is_our_fault")),
                doubts=[str(doubt) for doubt in event.get("doubts", ())],
            )
            return None
        if kind == "filmed" and name in self._outcomes:
            replay = as_replay(event.get("footage"))
            for each in self._outcomes.keys() & {name, *map(str, event.get("alike", ()))}:
                self._outcomes[each].replay = replay and replay | {"check": name}
        return running

    def _plan(self) -> dict[str, Any]:
        lab, outcomes = self._lab, self._outcomes
        pending = [check for name, check in self._checks.items() if name not in outcomes]
        if lab.format > 1:  # Last, so that no visible message can pass on what a hidden check did.
            pending.sort(key=lambda check: check.hidden)
        # It is longer than a launch's own. Once the clock has decided a check, the rest wait less.
        was_timed = any(TIMED in outcome.doubts for outcome in outcomes.values())
        backstop = lab.cpu_seconds if was_timed else backstop_seconds(lab.cpu_seconds) + 1
        return {
            "work": str(self._scratch / "work"),
            "arena": str(self._arena),
            "confinement": self._confinement,
            "user": self._user,
            "secret": [str(path.resolve()) for path in self._secret] if lab.format > 1 else [],
            "submit": lab.submit,
            "cpu_seconds": lab.cpu_seconds,
            "backstop": backstop,
            "patience": lab.patience_seconds,
            "memory_mb": lab.memory_mb,
            "replays": self._replays,
            "is_model": False,
            "stops_early": lab.stops_early,
            "prelude": lab.prelude,
            "pending": [check.id for check in pending],
            "failed": [name for name, outcome in outcomes.items() if not outcome.passed],
        }

    def _unfinished(self, check: Check, worker: Worker) -> Outcome:
        child = worker.child
        if self._lab.format > 1 and not child.was_timed:  # Nothing of the student's ran there.
            details = "\n".join(child.last_words)
            return Outcome(check, 0, f"This check ended the checker.\n{details}", is_our_fault=True)
        message = cause_of_death(child, self._scratch / "work", self._lab.memory_mb)
        return Outcome(check, 0, message, doubts=[TIMED] if child.was_timed else [])
