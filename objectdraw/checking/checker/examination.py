"""Running the checks on one submission, and telling the grader how each came out."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

import pytest

from objectdraw.checking.checker import student
from objectdraw.checking.checker.messages import Messages, is_crash, is_labs_fault
from objectdraw.checking.checker.remote_app import RemoteApp
from objectdraw.checking.checker.submission import Submission
from objectdraw.checking.feedback.replays.clips import Film, replay_of
from objectdraw.checking.feedback.replays.marks import while_in_sight, with_marks
from objectdraw.checking.feedback.replays.model import as_text
from objectdraw.checking.plan import Plan, Story, Verdict
from objectdraw.checking.processes.channel import Channel
from objectdraw.checking.results import Check
from objectdraw.testing.driver.monitor import steps_in
from objectdraw.testing.expect.failures import Evidence, Missing, Unmet


class WantedReplay(NamedTuple):
    """What a replay is cut from. Checks that fail alike share one."""

    names: list[str]
    films: list[Film]
    evidence: Evidence | None


class Examination:
    """`needs` has, for each check, the earlier ones that must have passed."""

    def __init__(
        self, checks: Path, plan: Plan, channel: Channel, needs: dict[str, list[Check]]
    ) -> None:
        self._plan = plan
        self._channel = channel
        self._needs = needs
        self._messages = Messages(checks, [Path(plan.work), Path(plan.arena, "work")])
        self._submission = Submission(checks, plan)
        self._failed = set(plan.failed)
        self._verdict: Verdict | None = None  # The running check's.
        self._failure = ""  # The running check's error in words, and what led to it.
        self._evidence: Evidence | None = None  # What the running check's expectation saw.
        self._missing: set[str] = set()  # The roles that have been reported as missing.
        self._wanted: dict[str, WantedReplay] = {}
        self._films: list[Film] = []  # Of each check's and each fixture's latest launches.
        self._sent: dict[int, Film] = {}  # By address: those of the model's that the grader has.
        student.redirect_imports(Path(plan.work), plan.submit)

    def run(self, items: dict[str, pytest.Function]) -> None:
        names = self._plan.pending
        with contextlib.closing(self._submission):
            for name, following in zip(names, [*names[1:], ""], strict=True):
                self._check(name, items[name], items.get(following))
        for wanted in self._wanted.values():
            with contextlib.suppress(Exception):  # The player may have talked nonsense.
                self._send_replay(wanted)

    def award(self, fraction: float, message: str = "") -> None:
        self._verdict = Verdict(max(0, min(fraction, 1)), self._messages.tidy(message))

    def flag(self, reason: str) -> None:
        self._submission.doubt(reason)

    def note_success(self) -> None:
        self._verdict = self._verdict or Verdict(1)

    def note_failure(self, error: BaseException) -> None:
        if self._failure:  # The first error is the one that counts.
            return
        self._evidence = (
            getattr(error, "evidence", None) if isinstance(error, AssertionError) else None
        )
        if isinstance(error, Missing):
            is_news = error.role not in self._missing
            self._missing.add(error.role)
            error = error if is_news else error.in_short()
        if doubt := self._messages.doubt_about(error):
            self.flag(doubt)
        story = self._story()
        self._failure = self._messages.headline(error) + (story.steps if self._evidence else "")
        message = self._messages.describe(error, story)
        share = error.share if isinstance(error, Unmet) else 0
        self._verdict = Verdict(share, message, is_labs_fault(error), crashed=is_crash(error))
        self._verdict.trace = self._messages.trace_of(error, story)

    def _story(self) -> Story:
        """Its steps are those that led to the judged moment, so that they agree with the replay."""
        story = self._submission.story()
        if self._evidence and isinstance(app := self._evidence.app, RemoteApp):
            actions = [each for each in app.film.record.actions if each.time <= self._evidence.time]
            return story._replace(steps=steps_in(actions))
        return story

    def _check(self, name: str, item: pytest.Function, following: pytest.Item | None) -> None:
        self._channel.send("began", id=name)
        unmet = [check for check in self._needs[name] if check.id in self._failed]
        if unmet:  # Skipped by pytest, so that the fixtures of earlier checks are put away.
            reason = f"first get this to pass: {unmet[0].title}"
            item.add_marker(pytest.mark.skip(reason=reason))
        elif self._failed and self._plan.stops_early:
            item.add_marker(pytest.mark.skip(reason="an earlier check has lost a point"))
        with self._checking():
            item.ihook.pytest_runtest_protocol(item=item, nextitem=following)
        assert self._verdict is not None, "pytest did not run this check."
        self._verdict.doubts = [self._messages.tidy(each) for each in self._submission.doubts]
        self._channel.send("ended", id=name, verdict=asdict(self._verdict))
        if self._verdict.share != 1:
            self._failed.add(name)
        films = self._films_of(item) if self._plan.replays else []
        if self._plan.is_model:
            self._send_films(name, films)
        elif films and name in self._failed and not unmet:
            wanted = WantedReplay([], films, self._evidence)
            self._wanted.setdefault(self._failure or name, wanted).names.append(name)

    def _films_of(self, item: pytest.Function) -> list[Film]:
        """Of the check that has just run, and of its fixtures, which may have run earlier."""
        own = [app.film for app in self._submission.apps]
        launchers = [film.origin[-1:] for film in own]
        earlier = [film for film in self._films if film.origin[-1:] not in launchers]
        self._films = earlier + own
        return [film for film in earlier if {*film.origin[-1:]} & {*item.fixturenames}] + own

    def _send_replay(self, wanted: WantedReplay) -> None:
        app, moment, marks = wanted.evidence or (None, None, ())
        film = app.film if isinstance(app, RemoteApp) else None
        if replay := replay_of(wanted.films, film, while_in_sight(moment, marks)):
            self._channel.send("replay", ids=wanted.names, replay=with_marks(replay, marks))

    def _send_films(self, name: str, films: list[Film]) -> None:
        for film in films:
            with contextlib.suppress(OverflowError):  # It is too long to show.
                text = None if id(film) in self._sent else as_text(film)
                self._channel.send("film", id=name, key=id(film), origin=film.origin, text=text)
                self._sent[id(film)] = film

    @contextlib.contextmanager
    def _checking(self) -> Iterator[None]:
        self._verdict, self._failure, self._evidence = None, "", None
        with self._submission.checking():
            if self._plan.prelude:
                self._submission.player().ask("load", "objectdraw_prelude", self._plan.prelude)
            yield
