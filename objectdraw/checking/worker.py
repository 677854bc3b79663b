"""The process that runs a lab's checks under pytest, and reports each as it ends."""

from __future__ import annotations

import functools
import gc
import json
import os
from collections.abc import Callable, Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any, NoReturn

import pytest

from objectdraw.checking.catalogue import check_of
from objectdraw.checking.channel import Channel
from objectdraw.checking.errors import CourseError
from objectdraw.checking.faults import Fault, Faults
from objectdraw.checking.limits import Limits
from objectdraw.checking.verdict import Verdicts
from objectdraw.runtime.cores import wake_politely
from objectdraw.testing import meter, plugin, repeatable
from objectdraw.testing.budget import TIMED, Allowance, doubt
from objectdraw.testing.loader import fresh_imports
from objectdraw.testing.monitor import (
    Session,
    account_of,
    at_each_launch,
    opened_a_window,
    start_filming,
    steps_of,
    take_film,
)

# Each costs start-up time, and has nothing to do here.
_UNUSED_PLUGINS = (
    "cacheprovider debugging doctest faulthandler junitxml legacypath logging pastebin stepwise "
    "threadexception unittest unraisableexception warnings"
)


def main(plan_file: str) -> NoReturn:
    plan = json.loads(Path(plan_file).read_text(encoding="utf-8"))
    channel = Channel()
    options = [f"--rootdir={plan['checks']}", f"--confcutdir={plan['checks']}"]
    options += ["-c", plan["settings"], "--assert=plain", "--capture=no", "--tb=short", "-qq"]
    options += [f"-pno:{name}" for name in _UNUSED_PLUGINS.split()]
    worker = Worker(plan, channel)
    pytest.main([*options, plan["checks"]], plugins=[plugin, worker])
    worker.give_up(f"pytest could not load the checks:\n{channel.complained.text}")


def _speed_up() -> None:
    gc.freeze()  # Nothing of pytest's is garbage, so the collector need not keep looking at it.
    gc.enable()
    wake_politely()


class Worker:
    """A pytest plugin. A method whose name starts with pytest_ is one of pytest's hooks."""

    def __init__(self, plan: dict[str, Any], channel: Channel) -> None:
        self._plan = plan
        self._channel = channel
        self._checks, self._work = Path(plan["checks"]), Path(plan["work"])
        self._faults = Faults(self._checks, self._work, plan["submit"])
        self._verdicts = Verdicts(self._checks, self._work, self._faults)
        self._allowance = Allowance.current = Allowance(plan["cpu_seconds"])
        self._result: dict[str, Any] = {}
        self._latest: Session | None = None
        self._has_begun = False

    def give_up(self, reason: str) -> NoReturn:
        if not self._has_begun:
            self._channel.send("broken", reason=reason)
        self._channel.leave()

    # What checks can ask for

    @pytest.fixture(scope="session")
    def submission(self) -> Path:
        """The folder that holds the student's files."""
        return self._work

    @pytest.fixture
    def award(self) -> Callable[[float, str], None]:
        """Give a share of this check's points, from 0 to 1, and say why."""

        def give(fraction: float, message: str = "") -> None:
            self._result |= {
                "share": max(0, min(fraction, 1)),
                "message": self._verdicts.tidy(message),
            }

        return give

    @pytest.fixture(autouse=True)
    def _fresh_modules(self) -> Iterator[None]:
        os.chdir(self._work)
        with fresh_imports(self._work), repeatable.seeded(0):
            yield

    # Hooks

    def pytest_configure(self, config: pytest.Config) -> None:
        config.addinivalue_line("markers", "points(n, extra_credit=False): what a check is worth")

    def pytest_report_teststatus(self) -> tuple[str, str, str]:
        return "", "", ""  # No dots, which would be taken for the submission's output.

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            lines = report.longreprtext.splitlines()
            error = [line[1:] for line in lines if line.startswith("E ")] or lines
            self.give_up("\n".join([f"The checks in {report.nodeid} cannot be loaded:", *error]))

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> NoReturn:
        items = [item for item in session.items if isinstance(item, pytest.Function)]
        items.sort(key=lambda item: (item.path.name, len(item.path.parts)))
        try:
            checks = {item: check_of(item, self._checks) for item in items}
        except CourseError as error:
            self.give_up(str(error))
        if not checks:
            self.give_up(f"There are no checks in {self._checks}. Name their files test_*.py.")
        self._channel.send("listed", checks=[asdict(check) for check in checks.values()])
        self._has_begun = True
        if not self._plan["only_list"]:
            done = self._plan["done"]
            self._run_all(
                {item: check.id for item, check in checks.items() if check.id not in done}
            )
        self._channel.leave()

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_setup(self) -> None:
        self._channel.printed.text = ""

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> pytest.TestReport:
        """Stands in for pytest's own, whose tracebacks are slow to make and not for beginners."""
        launched = item.stash.get(plugin.LAUNCHED, [])
        self._latest = launched[-1] if launched else None
        if call.when == "call" and not call.excinfo:
            self._result.setdefault("share", 1)
        if call.excinfo and "is_our_fault" not in self._result:
            self._note_failure(call.excinfo.value)
        phase: Any = call.when
        return pytest.TestReport(
            item.nodeid, item.location, {}, "failed" if call.excinfo else "passed", "", phase
        )

    # Running

    def _note_failure(self, error: BaseException) -> None:
        fault, app = self._faults.of(error), self._latest
        if fault is Fault.UNCLEAR:
            where = self._verdicts.where_in_lab(error)
            doubt(f"The {type(error).__name__} at {where} may be the lab's fault or the work's.")
        message = self._verdicts.describe(
            error,
            fault,
            account=account_of(app) if app else "",
            steps=steps_of(app) if app else "",
            printed=self._channel.printed.text,
        )
        self._result = {"share": 0, "message": message, "is_our_fault": fault is Fault.LAB}

    def _run_all(self, pending: dict[pytest.Function, str]) -> None:
        on_spawn = functools.partial(self._channel.send, "spawned")
        plan = self._plan
        limits = Limits(
            self._allowance, plan["backstop"], plan["memory_mb"], plan["checks"], on_spawn
        )
        meter.reviewers.append(self._allowance.review)
        _speed_up()
        items = list(pending)
        for item, following in zip(items, [*items[1:], None], strict=False):
            name = pending[item]
            self._channel.send("began", id=name)
            limits.begin_check(functools.partial(self._overrun, name))
            self._run(item, following)
            self._channel.send("ended", id=name, doubts=self._allowance.doubts, **self._result)
            showed_a_window = self._latest is not None and opened_a_window(self._latest)
            if self._plan["replays"] and self._result.get("share") != 1 and showed_a_window:
                limits.begin_check(lambda reason: self._channel.leave())
                self._film(item, following, name)
            if limits.is_spoiled():
                return

    def _run(self, item: pytest.Item, following: pytest.Item | None) -> None:
        self._result, self._latest, self._allowance.doubts = {}, None, []
        self._allowance.renew()
        item.ihook.pytest_runtest_protocol(item=item, nextitem=following)

    def _film(self, item: pytest.Item, following: pytest.Item | None, name: str) -> None:
        """Run a failed check again with the camera on. So filming never affects a verdict."""
        from objectdraw.checking import replay

        def load_camera(session: Session) -> None:
            start_filming(session, replay.new_film())

        with at_each_launch(load_camera):
            self._run(item, following)
        if self._latest is not None and (film := take_film(self._latest)):
            self._channel.send("filmed", id=name, replay=replay.to_json(film))

    def _overrun(self, name: str, reason: str) -> None:
        message = self._verdicts.tidy(reason)
        self._channel.send("ended", id=name, share=0, message=message, doubts=[TIMED])
        self._channel.leave()
