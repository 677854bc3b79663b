"""Running every check, with a new worker for the rest whenever one dies or is spoiled."""

from __future__ import annotations

import importlib.util
import json
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from objectdraw.checking import sandbox
from objectdraw.checking.errors import CourseError, GraderFault
from objectdraw.checking.process import WorkerProcess
from objectdraw.checking.results import Check, Outcome
from objectdraw.checking.settings import Settings
from objectdraw.coaching.packages import missing_package
from objectdraw.testing.budget import TIMED
from objectdraw.testing.watchdog import backstop_seconds

_BOOT = str(Path(__file__).with_name("boot.py"))
_OUT_OF_CPU = (-24, 128 + 24)  # SIGXCPU, directly and as bubblewrap passes it on.


def require_packages(lab: Settings) -> None:
    """Refuse with the one command that installs all that this lab's checks lack."""
    needed = dict.fromkeys(("pytest", *lab.needs))
    modules = {name: name.lower().replace("-", "_") for name in needed} | {"Pillow": "PIL"}
    if missing := [name for name in needed if not importlib.util.find_spec(modules[name])]:
        raise CourseError(missing_package("Checking this lab", *missing))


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
        self._scratch = scratch
        self._enclose = enclose
        self._secret = secret
        self._replays = replays
        self._checks: dict[str, Check] = {}
        self._outcomes: dict[str, Outcome] = {}

    def list_checks(self) -> list[Check]:
        self._run_worker(only_list=True)
        return list(self._checks.values())

    def run_checks(self) -> list[Outcome]:
        while not self._checks or len(self._outcomes) < len(self._checks):
            done_before = len(self._outcomes)
            worker = self._run_worker(only_list=False)
            if len(self._outcomes) == done_before:
                raise GraderFault("The checks could not be run:\n" + "\n".join(worker.last_words))
        return [self._outcomes[name] for name in self._checks]

    def _run_worker(self, *, only_list: bool) -> WorkerProcess:
        patience_seconds = max(120, 20 * self._lab.cpu_seconds)
        worker = WorkerProcess(self._command(only_list), self._scratch, patience_seconds)
        running = None
        try:
            for event in worker.events():
                running = self._take(event, running)
        finally:
            status = worker.end()
        if running is not None:
            doubts = [TIMED] if worker.cut_off or status in _OUT_OF_CPU else []
            message = self._death(worker, status)
            self._outcomes[running] = Outcome(self._checks[running], 0, message, doubts=doubts)
        if not self._checks:
            raise GraderFault("The checks could not be started:\n" + "\n".join(worker.last_words))
        return worker

    def _take(self, event: dict[str, Any], running: str | None) -> str | None:
        """Note one event. Returns the check that is now running."""
        kind, name = event["event"], str(event.get("id"))
        if kind == "broken" and not self._checks:
            raise GraderFault(event["reason"])
        if kind == "listed" and not self._checks:
            self._checks = {
                check["id"]: Check(**check | {"hidden": self._lab.is_hidden(check["id"])})
                for check in event["checks"]
            }
        elif kind == "began" and running is None and name in self._checks:
            return name
        elif kind == "ended" and name == running and isinstance(event.get("share"), (int, float)):
            share, message = max(0, min(event["share"], 1)), str(event.get("message", ""))
            is_our_fault = bool(event.get("is_our_fault"))
            doubts = [str(doubt) for doubt in event.get("doubts", ())]
            self._outcomes[name] = Outcome(
                self._checks[name], share, message, is_our_fault, doubts=doubts
            )
            return None
        elif kind == "filmed" and name in self._outcomes:
            self._outcomes[name].replay = event.get("replay")
        return running

    def _command(self, only_list: bool) -> list[str]:
        lab, scratch = self._lab, self._scratch
        for folder in ("work", "temp"):
            (scratch / folder).mkdir(exist_ok=True)
        plan = {
            "checks": str(lab.checks),
            "work": str(scratch / "work"),
            "settings": str(Path(_BOOT).with_name("pytest.ini")),
            "cpu_seconds": lab.cpu_seconds,
            "backstop": self._backstop(),
            "submit": lab.submit,
            "memory_mb": lab.memory_mb,
            "only_list": only_list,
            "replays": self._replays,
            "done": list(self._outcomes),
        }
        (scratch / "plan.json").write_text(json.dumps(plan), encoding="utf-8")
        command = [sys.executable, _BOOT, str(scratch / "plan.json")]
        if self._enclose and sandbox.bubblewrap_works():
            return sandbox.enclosed(command, scratch, lab.checks, [lab.folder, *self._secret])
        return command

    def _backstop(self) -> float:
        """Longer than a launch's own. Once the clock has decided a check, the rest wait less."""
        if any(TIMED in outcome.doubts for outcome in self._outcomes.values()):
            return self._lab.cpu_seconds
        return backstop_seconds(self._lab.cpu_seconds) + 1

    def _death(self, worker: WorkerProcess, status: int) -> str:
        """Why a check did not finish, and if a crash dump tells, where it had got to."""
        if worker.cut_off:
            cause = worker.cut_off
        elif status in _OUT_OF_CPU:
            cause = "used up its processor time"
        else:
            cause = (
                "ended Python itself. Does it call os._exit, crash, or use more than "
                f"{self._lab.memory_mb} MB of memory?"
            )
        message = f"This check did not finish, because the program {cause}"
        message += "" if cause.endswith("?") else "."
        work = re.escape(str(self._scratch / "work"))
        if place := re.search(rf'File "{work}.(.*?)", line (\d+)', "\n".join(worker.last_words)):
            message += f"\nIt had reached {place[1]}, line {place[2]}."
        return message
