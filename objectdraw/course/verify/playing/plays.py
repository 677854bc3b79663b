"""Playing a program with its demo and with seeded input, in the process where it runs."""

from __future__ import annotations

import contextlib
import functools
import hashlib
import importlib
import inspect
import io
import json
import random
import runpy
from collections.abc import Callable, Iterator
from pathlib import Path

from objectdraw.course.verify.disguises.base import Disguise
from objectdraw.course.verify.playing.footage import Footage
from objectdraw.course.verify.playing.monkey import Monkey, arguments_for
from objectdraw.testing import App, launch
from objectdraw.testing.driver.monitor import recorder_of, recording_in
from objectdraw.testing.recording.recorder import Detail

_SEEDS = (1, 2, 3)
_CALLS = 60


def record(work: Path, demo: Path, script: str, submitted: list[str], words: list[str]) -> str:
    """As JSON, a digest of what was seen at each moment, exactly and loosely.

    The loose view leaves out colours, the order of drawing, and whatever a disguise has added.
    """
    exact: dict[str, str] = {}
    loose: dict[str, str] = {}
    has_window = False
    for seed in (0, *_SEEDS):
        title = f"seeded play {seed}" if seed else "the demo"
        digests, results = _play(work / script, demo, seed, words)
        for time, (exactly, loosely) in digests.items():
            exact[f"{title}, at {time:g} ms"] = exactly
            loose[f"{title}, at {time:g} ms"] = loosely
        for name, result in results.items():
            digest = _digest(repr(result).replace(work.parent.name, ""))
            exact[f"{name} in {title}"] = loose[f"{name} in {title}"] = digest
        has_window = has_window or bool(digests)
    if not has_window:
        for name in submitted:
            for number, results_of_calls in enumerate(_call_functions(name, words), start=1):
                moment = f"what function number {number} of {name} returns"
                exact[moment] = loose[moment] = _digest(results_of_calls)
    is_disguised = Disguise.in_use is not None and Disguise.in_use.has_changed_something
    recording = {"exact": exact, "loose": loose, "is_disguised": is_disguised}
    return json.dumps(recording)


def _play(
    script: Path, demo_file: Path, seed: int, words: list[str]
) -> tuple[dict[float, tuple[str, str]], dict[str, object]]:
    # The demo is loaded for every play, as it may set the scene, such as with a fresh database.
    demo = runpy.run_path(str(demo_file)).get("demo") if demo_file.is_file() else None
    monkey = Monkey(seed, words)
    printed, trouble = io.StringIO(), ""
    with (
        contextlib.redirect_stdout(printed),
        recording_in(Detail.ALL),
        launch(script, seed=seed, input=monkey.lines(), strict=False) as app,
    ):
        try:
            for stage in _stages(seed, demo, monkey.play):
                stage(app)
        except Exception as error:
            trouble = type(error).__name__
        results: dict[str, object] = {
            "its errors": [trouble, *(error.kind for error in app.errors)],
            "its sounds": app.sounds,
            "what it prints": printed.getvalue(),
        }
    return Footage(recorder_of(app)).digests(), results


def _stages(
    seed: int, demo: Callable[[App], None] | None, monkey: Callable[[App], None]
) -> Iterator[Callable[[App], None]]:
    # The last play starts where the demo ends, which chance might never reach.
    if demo and seed in (0, _SEEDS[-1]):
        yield demo
    yield monkey if seed else lambda app: app.advance(3000)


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


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]
