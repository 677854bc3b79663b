"""One run of a student's own tests under pytest, in the player, on the checker's orders.

Each outcome is sent as soon as it is known, so that it survives a test that ends the process.
"""

from __future__ import annotations

import contextlib
import importlib
import importlib.machinery
import os
import sys
import tempfile
import threading
import time
from collections.abc import Generator, Iterator, Sequence
from pathlib import Path
from typing import Any

import pytest

from objectdraw.checking.player.streams import MOST_OUTPUT_KEPT
from objectdraw.checking.processes.channel import Channel
from objectdraw.coaching.blame import Place, explain, places_of
from objectdraw.runtime.patching import patched
from objectdraw.testing.driver.loader import counted_loader
from objectdraw.testing.errors import OutOfSteps
from objectdraw.testing.repeatable import meter
from objectdraw.testing.repeatable.budget import Allowance

_OPTIONS = (
    *("-c", str(Path(__file__).parents[1] / "checker" / "pytest.ini"), "--rootdir=."),
    *("-o", "python_files=test*.py *_test.py *_tests.py", "-o", "markers=timeout: no effect here"),
    *("--continue-on-collection-errors", "--assert=plain", "--capture=no", "--tb=native", "-qq"),
    *("--no-summary", "-pno:cacheprovider", "-pno:faulthandler", "-pno:doctest"),
)
_RAN_TO_THE_END = (
    pytest.ExitCode.OK,
    pytest.ExitCode.TESTS_FAILED,
    pytest.ExitCode.NO_TESTS_COLLECTED,
)
_SUITE_TO_TEST = 4  # The steps for all the tests, as a multiple of those for one.
_PYTESTS_OWN_STEPS = 10_000  # What it costs to run a test that does nothing.
_HEAVY_STEPS = 500_000
_ENDLESS_LOOPS_WAITED_FOR = 3  # After so many different ones, a test gets a tenth of the steps.
_LONGEST_NAME = 300
_real_sleep = time.sleep


def run(orders: dict[str, Any], channel: Channel) -> object:
    """The coverage, as Statements.survey gives it, or else text that says what went wrong."""
    folder, package = orders["folder"], orders["package"]
    supervisor = Supervisor(orders, channel)
    statements = None
    if package and "mutant" not in orders:
        # Only a lab that measures coverage need have the package that does it.
        from objectdraw.checking.player.statements import Statements

        statements = Statements(package, orders["given"])
    with contextlib.ExitStack() as during:
        during.enter_context(supervisor.counting())
        during.enter_context(_counted_imports(Path(folder).resolve()))
        scratch = during.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        complaints = Path(scratch, "complaints")
        stderr = during.enter_context(complaints.open("w", encoding="utf-8", errors="replace"))
        during.enter_context(contextlib.redirect_stderr(stderr))
        options = [*_OPTIONS, f"--confcutdir={folder}", f"--basetemp={scratch}/tests", folder]
        try:
            if statements:
                during.enter_context(statements.measuring_after_import())
            elif package:
                importlib.import_module(package)
            if "mutant" in orders:  # A helper need not have a function for the control run.
                getattr(sys.modules[orders["mutants"]], orders["mutant"], lambda: None)()
            status = pytest.main(options, plugins=[supervisor])
        except BaseException as error:
            return _reason(error) if isinstance(error, OutOfSteps) else explain(error)
        if status not in _RAN_TO_THE_END:
            stderr.close()
            said = complaints.read_text("utf-8", errors="replace")[-MOST_OUTPUT_KEPT:]
            return said.strip() or "It ended the whole run."
    return statements.survey() if statements else {}


class Supervisor:
    """A pytest plugin that leaves out barred tests, limits the rest, and reports how they do."""

    def __init__(self, orders: dict[str, Any], channel: Channel) -> None:
        assert Allowance.current is not None
        self._allowance = Allowance.current
        for path, line, steps in orders["endless_loops"]:
            self._allowance.endless_loops[Place(path, line)] = steps
        self._channel = channel
        self._barred: set[str] = orders["barred"]
        self._heavy: set[str] = orders.get("heavy", set())
        self._only: set[str] | None = orders.get("only")  # Under a mutant.
        self._steps_each = orders["cpu_seconds"] * meter.STEPS_PER_SECOND
        self._steps_left = _SUITE_TO_TEST * self._steps_each
        self._start = 0
        self._outcome = "passed", ""
        self._stop: OutOfSteps | None = None
        self._endless: set[str] = set()

    @contextlib.contextmanager
    def counting(self) -> Iterator[None]:
        self._allowance.other_overruns.clear()
        self._renew()
        meter.reviewers.append(self._review)
        try:
            with patched({(time, "sleep"): _sleep}):
                yield
        finally:
            meter.reviewers.remove(self._review)

    # Hooks

    def pytest_ignore_collect(self, collection_path: Path, config: pytest.Config) -> bool | None:
        name = Path(os.path.relpath(collection_path, config.rootpath)).as_posix()
        return name in self._barred or None

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> Generator[None, Any, Any]:
        is_file = isinstance(collector, pytest.Module)
        if is_file:
            self._begin(collector)
        report = yield
        if not report.passed:
            call = getattr(report, "call", None)
            error = call and call.excinfo and call.excinfo.value
            if isinstance(error, pytest.Collector.CollectError):
                error = error.__cause__ or error
            self._outcome = "failed", _reason(error) if error else str(report.longrepr)
            self._end(collector)
        elif is_file:
            self._outcome = "loaded", ""
            self._end(collector)
        return report

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        items = [item for item in session.items if _name_of(item) not in self._barred]
        if self._only is not None:  # One failure is enough for a mutant, so quick tests go first.
            items = [item for item in items if _name_of(item) in self._only]
            items.sort(key=lambda item: _name_of(item) in self._heavy)
        for index, item in enumerate(items):
            if self._steps_left < 0:
                reason = "The tests before it did all the work allowed. No more were run."
                self._tell(item, "skipped", reason)
                break
            self._begin(item)
            following = items[index + 1] if index + 1 < len(items) else None
            item.config.hook.pytest_runtest_protocol(item=item, nextitem=following)
            if self._end(item) in ("failed", "stopped") and self._only is not None:
                break
        return True

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, call: pytest.CallInfo[None]) -> Generator[None, Any, Any]:
        report = yield
        if not report.passed and self._outcome[0] == "passed":
            state = "skipped" if report.skipped and call.when == "setup" else "failed"
            reason = _reason(call.excinfo.value) if call.excinfo else "It was expected to fail."
            self._outcome = state, reason
        return report

    # Counting

    def _review(self) -> None:
        try:
            self._allowance.review()
        except OutOfSteps as stop:  # Noted here, since the test may swallow it.
            self._stop = stop
            raise

    def _renew(self) -> None:
        is_patient = len(self._endless) < _ENDLESS_LOOPS_WAITED_FOR
        self._allowance.steps = self._steps_each / (1 if is_patient else 10)
        self._allowance.renew()
        self._start, self._stop, self._outcome = meter.count, None, ("passed", "")

    def _begin(self, node: pytest.Item | pytest.Collector) -> None:
        self._tell(node, "began", "")
        self._renew()

    def _end(self, node: pytest.Item | pytest.Collector) -> str:
        (state, reason), steps = self._outcome, meter.count - self._start
        if self._stop:  # The steps that it wasted are not charged to the others.
            state, reason, steps = "stopped", _reason(self._stop), 0
            self._endless.add(reason)
        elif state == "passed" and steps > _HEAVY_STEPS:
            state = "heavy"
        self._steps_left -= steps + _PYTESTS_OWN_STEPS
        self._tell(node, state, reason)
        self._renew()
        return state

    def _tell(self, node: pytest.Item | pytest.Collector, state: str, reason: str) -> None:
        self._channel.send("progress", name=_name_of(node), state=state, reason=reason)


def _name_of(node: pytest.Item | pytest.Collector) -> str:
    return node.nodeid[:_LONGEST_NAME]


def _reason(error: BaseException) -> str:
    """One line that says why something did not pass, and where."""
    if isinstance(error, OutOfSteps):
        place = f"{error.error.file}, line {error.error.line}"
        return f"It took too many steps, and was stopped. Can each loop end? ({place})"
    summary = type(error).__name__
    with contextlib.suppress(Exception):  # It may have no message, or a __str__ that is at fault.
        summary += f": {str(error).splitlines()[0][:200]}"
    places = places_of(error)
    return f"{summary} ({places[-1]})" if places else summary


def _sleep(seconds: float) -> None:
    """A test's clock goes by its steps, so sleeping costs steps and takes no time."""
    if threading.current_thread() is threading.main_thread() and meter.is_student_calling():
        meter.count += round(max(seconds, 0) * meter.STEPS_PER_SECOND)
    else:
        _real_sleep(seconds)


@contextlib.contextmanager
def _counted_imports(folder: Path) -> Iterator[None]:
    """pytest imports tests by way of sys.path. They too must count steps, and load afresh."""
    finder, path = _Finder(folder), sys.path[:]
    sys.meta_path.insert(0, finder)
    try:
        yield
    finally:
        sys.meta_path.remove(finder)
        sys.path[:] = path
        for name in finder.found:
            sys.modules.pop(name, None)


class _Finder:
    def __init__(self, folder: Path) -> None:
        self.found: set[str] = set()
        self._folder = f"{folder}{os.sep}"

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> importlib.machinery.ModuleSpec | None:
        spec = importlib.machinery.PathFinder.find_spec(name, path)
        origin = (spec and spec.origin) or ""
        if spec is None or not (origin.startswith(self._folder) and origin.endswith(".py")):
            return None
        spec.loader = counted_loader(name, origin)
        self.found.add(name)
        return spec
