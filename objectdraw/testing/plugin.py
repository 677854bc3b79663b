"""The pytest plugin: no program outlives its test, and a failure says what the test had done."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator

import pytest

from objectdraw.testing.driver import launching
from objectdraw.testing.driver.app import App
from objectdraw.testing.driver.monitor import Session, account_of, at_each_launch, steps_of

LAUNCHED = pytest.StashKey[list[Session]]()


@pytest.fixture
def launch() -> Iterator[Callable[..., App]]:
    """objectdraw.testing.launch without the `with`. Each launch stops the one before."""
    apps: list[App] = []

    def launch_next(*args: object, **options: object) -> App:
        if apps:
            apps.pop().stop()
        apps.append(launching.launch(*args, **options))  # type: ignore[arg-type]
        return apps[0]

    yield launch_next
    if apps:
        apps[0].stop()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item: pytest.Item) -> Generator[None, object, object]:
    launched = item.stash[LAUNCHED] = []
    try:
        with at_each_launch(launched.append):
            return (yield)
    finally:
        for session in launched:
            session.stop()
        launched.clear()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(
    item: pytest.Item,
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    if report.failed and (launched := item.stash.get(LAUNCHED, [])):
        story = "\n".join(filter(None, [steps_of(launched[-1]), account_of(launched[-1])]))
        report.sections.append(("objectdraw", story))
    return report
