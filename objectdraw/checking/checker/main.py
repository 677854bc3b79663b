"""The checker: it runs a lab's checks under pytest, and reports each as it ends.

It never runs a student's code, so it serves a whole class: it loads the checks once, and on Linux a
fork of it grades each submission.
"""

from __future__ import annotations

import ast
import contextlib
import functools
import gc
import io
import os
import sys
import tempfile
import traceback
from collections.abc import Callable
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, NoReturn

import pytest

from objectdraw.checking.checker import student
from objectdraw.checking.checker.catalogue import check_of, prerequisites_of
from objectdraw.checking.checker.examination import Examination
from objectdraw.checking.errors import CourseError
from objectdraw.checking.plan import Plan
from objectdraw.checking.processes.channel import Channel
from objectdraw.checking.processes.fork_client import ForkServer
from objectdraw.checking.results import Check
from objectdraw.checking.sandbox.mechanisms import from_text
from objectdraw.checking.values import Values, as_module, fill, numbers_as_text
from objectdraw.testing import plugin
from objectdraw.testing.recording.transfer import prepare_to_read

# Each costs start-up time, and has nothing to do here.
_UNUSED_PLUGINS = (
    "cacheprovider debugging doctest faulthandler junitxml legacypath logging pastebin stepwise "
    "threadexception unittest unraisableexception warnings"
)
_OBJECTS_BETWEEN_COLLECTIONS = 200_000  # Records are many small objects, and are nearly all kept.
_MARKERS = (
    "points(n, extra_credit=False): what a check is worth",
    "after(*names): run this check only if those have passed",
)


def main() -> NoReturn:
    channel = Channel()
    lab = channel.receive()
    if lab["sandbox"]:  # Now, so that it starts while pytest does.
        ForkServer.start(from_text(lab["sandbox"]))
    settings = str(Path(__file__).with_name("pytest.ini"))
    options = ["--rootdir=.", "--confcutdir=.", "-c", settings]
    options += ["--assert=plain", "--capture=no", "--tb=short", "-qq"]
    options += [f"-pno:{name}" for name in _UNUSED_PLUGINS.split()]
    grading = GradingPlugin(Path(lab["checks"]), ast.literal_eval(lab["values"]), channel)
    if grading.values:
        sys.modules["lab_values"] = as_module(grading.values)
    student.redirect_launch()
    # pytest takes [, :: and $ in a path for syntax. So it starts in the checks, and is given ".".
    os.chdir(lab["checks"])
    with contextlib.redirect_stderr(io.StringIO()) as complaints:
        pytest.main([*options, "."], plugins=[plugin, grading])
    grading.give_up(f"pytest could not load the checks:\n{complaints.getvalue()[-1000:]}")


class GradingPlugin:
    """A pytest plugin. A method whose name starts with pytest_ is one of pytest's hooks."""

    plan: Plan
    examination: Examination

    def __init__(self, checks: Path, values: Values, channel: Channel) -> None:
        self.checks = checks
        self.values = values
        self._channel = channel
        self._has_begun = False
        self._working_folder = os.getcwd()

    def give_up(self, reason: str) -> NoReturn:
        if not self._has_begun:
            self._channel.send("broken", reason=reason)
        self._channel.leave()

    # What checks can ask for

    @pytest.fixture(scope="session")
    def submission(self) -> Path:
        """The folder that holds the student's files."""
        return Path(self.plan.work)

    @pytest.fixture
    def award(self) -> Callable[[float, str], None]:
        """Give a share of this check's points, from 0 to 1, and say why."""
        return self.examination.award

    @pytest.fixture(scope="session")
    def flag(self) -> Callable[[str], None]:
        """Ask for a person to look at this work, and say why."""
        return self.examination.flag

    @pytest.fixture(scope="session", name="student")
    def student_fixture(self) -> student.StudentFixture:
        return student.StudentFixture(self.checks)

    @pytest.fixture
    def tmp_path(self) -> Path:
        """In place of pytest's own: an empty folder that the student's code can use too."""
        path = Path(tempfile.mkdtemp(dir=Path(self.plan.arena, "temp")))
        path.chmod(0o777)
        return path

    # Hooks

    @pytest.hookimpl(tryfirst=True)
    def pytest_load_initial_conftests(self) -> None:
        os.chdir(self._working_folder)

    def pytest_configure(self, config: pytest.Config) -> None:
        for marker in _MARKERS:
            config.addinivalue_line("markers", marker)

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            lines = report.longreprtext.splitlines()
            error = [line[1:] for line in lines if line.startswith("E ")] or lines
            error += numbers_as_text(self.values)
            self.give_up("\n".join([f"The checks in {report.nodeid} cannot be loaded:", *error]))

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> NoReturn:
        items = [item for item in session.items if isinstance(item, pytest.Function)]
        items.sort(key=lambda item: (item.path.name, len(item.path.parts)))
        try:
            checks = {item: self._filled(check_of(item, self.checks)) for item in items}
            needs = prerequisites_of(checks)
        except CourseError as error:
            self.give_up(str(error))
        if not checks:
            self.give_up(f"There are no checks in {self.checks}. Name their files test_*.py.")
        self._channel.send("listed", checks=[asdict(check) for check in checks.values()])
        self._has_begun = True
        for item in items:
            _ = item.location  # pytest works it out from the source, and each fork would again.
        session.config.pluginmanager.unregister(name="terminalreporter")  # Nobody reads its dots.
        prepare_to_read()
        gc.freeze()  # Nothing of pytest's is garbage, so the collector need not look at it.
        while True:
            self.plan = Plan(**self._channel.receive())
            ForkServer.start(from_text(self.plan.sandbox))
            self._in_a_fork(functools.partial(self._examine, checks, needs))
            self._channel.send("finished")

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> pytest.TestReport:
        """Stands in for pytest's own, whose tracebacks are slow to make and not for beginners."""
        if call.excinfo:
            self.examination.note_failure(call.excinfo.value)
        elif call.when == "call":
            self.examination.note_success()
        phase: Any = call.when
        return pytest.TestReport(
            item.nodeid, item.location, {}, "failed" if call.excinfo else "passed", "", phase
        )

    # Running

    def _filled(self, check: Check) -> Check:
        title, part = (fill(text, self.values, check.id) for text in (check.title, check.part))
        return replace(check, title=title, part=part)

    def _in_a_fork(self, work: Callable[[], None]) -> None:
        """So nothing passes from one student to the next. Without a fork, this one is the last."""
        # Windows has no fork, and macOS's own libraries can crash in one.
        if sys.platform == "linux" and (fork := os.fork()):
            os.waitpid(fork, 0)
            return
        try:
            self._channel.take_over()
            work()
        except Exception:
            self._channel.send("broken", reason=traceback.format_exc())
        finally:
            self._channel.leave()

    def _examine(self, checks: dict[pytest.Function, Check], needs: dict[str, list[Check]]) -> None:
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        gc.enable()
        from_text(self.plan.sandbox).share_new_files()
        self.examination = Examination(self.checks, self.plan, self._channel, needs)
        self.examination.run({check.id: item for item, check in checks.items()})
