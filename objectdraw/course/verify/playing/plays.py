"""The plays that every variant gets, and what is kept of them to compare."""

from __future__ import annotations

import contextlib
import functools
import importlib
import inspect
import io
import json
import random
import runpy
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from objectdraw.course.verify.disguises.base import Disguise
from objectdraw.course.verify.playing.monkey import Monkey, arguments_for
from objectdraw.course.verify.playing.viewing import VIEWS, Viewing, digest
from objectdraw.testing import launch
from objectdraw.testing.driver.monitor import recorder_of, recording_in
from objectdraw.testing.recording.recorder import Detail

_SEEDS = (1, 2, 3)
_CALLS = 60


@dataclass
class Plays:
    """What was seen at each moment, such as "the demo, at 20 ms"."""

    digests: dict[str, list[str]] = field(default_factory=dict)  # One for each of VIEWS.
    # By name and then by moment. See Viewing.observations.
    observations: dict[str, dict[str, list[Any]]] = field(default_factory=dict)
    is_disguised: bool = False
    failure: str = ""
    unsteady: Collection[str] = ()  # Moments that do not repeat, as with threads of its own.

    def first_difference(self, other: Plays, view: str) -> str:
        """The first moment at which a variant plays unlike this, or "" if it never does."""
        if reason := other.failure.strip().partition("\n")[0].removesuffix("."):
            return f"that it cannot be played to the end ({reason})"
        moments = (each for each in self.digests | other.digests if each not in self.unsteady)
        return next((each for each in moments if not self.agrees(other, each, view)), "")

    def agrees(self, other: Plays, moment: str, view: str) -> bool:
        ours, theirs, index = self.digests.get(moment), other.digests.get(moment), VIEWS.index(view)
        return bool(ours and theirs and ours[index] == theirs[index])

    def observations_changed(self, other: Plays, moment: str) -> set[str]:
        return {
            name
            for name, seen in self.observations.items()
            if seen.get(moment) != other.observations.get(name, {}).get(moment)
        }

    def constants(self) -> dict[str, list[Any]]:
        """The observations that neither chance nor input changes."""
        every = ((name, list(seen.values())) for name, seen in self.observations.items())
        return {name: seen[0] for name, seen in every if seen.count(seen[0]) == len(seen)}


def play(work: Path, demo: Path, script: str, submitted: list[str], words: list[str]) -> str:
    """Gives Plays, as JSON."""
    plays, results = Plays(), dict[str, str]()
    if disguise := Disguise.in_use:
        disguise.conceals = False
    for seed in (0, *_SEEDS):
        title = f"seeded play {seed}" if seed else "the demo"
        viewing, besides = _play(work / script, demo, seed, words)
        plays.digests |= {f"{title}, at {time:g} ms": it for time, it in viewing.digests().items()}
        for name, time, numbers in viewing.observations():
            plays.observations.setdefault(name, {})[f"{title}, at {time:g} ms"] = numbers
        results |= {f"{name} in {title}": repr(result) for name, result in besides.items()}
    for file in () if plays.digests else submitted:
        for number, returned in enumerate(_call_functions(file, words), start=1):
            results[f"what function number {number} of {file} returns"] = returned
    for moment, result in results.items():
        plays.digests[moment] = [digest(result.replace(work.parent.name, ""))] * len(VIEWS)
    plays.is_disguised = bool(disguise and disguise.has_changed_something)
    return json.dumps(vars(plays))


def _play(
    script: Path, demo_file: Path, seed: int, words: list[str]
) -> tuple[Viewing, dict[str, object]]:
    # The demo is loaded for every play, as it may set the scene, such as with a fresh database.
    demo = runpy.run_path(str(demo_file)).get("demo")
    monkey = Monkey(seed, words)
    printed, trouble = io.StringIO(), ""
    with (
        contextlib.redirect_stdout(printed),
        recording_in(Detail.ALL),
        launch(script, seed=seed, input=monkey.lines(), strict=False) as app,
    ):
        try:
            if demo and seed in (0, _SEEDS[-1]):  # The last play goes on where the demo ends.
                demo(app)
            if seed:
                monkey.play(app)
            app.advance(3000)
        except Exception as error:
            trouble = type(error).__name__
        results: dict[str, object] = {
            "its errors": [trouble, *(error.kind for error in app.errors)],
            "its sounds": app.sounds,
            "what it prints": printed.getvalue(),
        }
    return Viewing(recorder_of(app)), results


def _call_functions(file: str, words: list[str]) -> Iterator[str]:
    """With no window to watch, a program is known by what its functions return."""
    module = importlib.import_module(file.removesuffix(".py").replace("/", "."))
    for name, function in list(vars(module).items()):
        is_own = inspect.isfunction(function) and function.__module__ == module.__name__
        if is_own and not name.startswith(("_", "test_")):
            chance = random.Random(0)
            calls = (arguments_for(function, chance, words) for _ in range(_CALLS))
            yield repr([_result_of(functools.partial(function, *each)) for each in calls])


def _result_of(call: functools.partial[object]) -> str:
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        try:
            result = call()
        except (Exception, SystemExit) as error:
            result = type(error).__name__
    shown = repr((result, call.args, printed.getvalue()))  # It may have changed its arguments.
    return shown.partition(" at 0x")[0]
