"""run --save-demo: opening a lab's solution, and saving what is played as its demo."""

from __future__ import annotations

import contextlib
import io
import itertools
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from objectdraw.checking.errors import CourseError
from objectdraw.checking.folders import scratch_folder, write_folder
from objectdraw.checking.handout.run import Runnable, run
from objectdraw.course.authoring.lab import Lab
from objectdraw.course.demos.capture import WIDGETS, Capture, DemoCall
from objectdraw.course.demos.thinning import thinned
from objectdraw.testing import launch
from objectdraw.testing.driver.monitor import recorder_of, recording_in
from objectdraw.testing.recording.playback import Playback
from objectdraw.testing.recording.recorder import Detail
from objectdraw.testing.repeatable.seeding import seeded_chance

_RESULTS = ("release", "key_up", "click", "choose")  # The calls after which the picture matters.


def save_demo(lab: Lab, folder: Path) -> int:
    capture, status = Capture(), 0
    with _fresh_copy(lab) as runnable, seeded_chance(0), capture.listening():
        print("Play, and then close the window.", flush=True)
        try:
            status = run(runnable, None)
        except SystemExit:  # The program's own way to end, or Ctrl-C.
            if not capture.now():  # There is no screen, and the exit says so.
                raise
    calls, end = capture.calls, capture.now()
    if not end:
        raise CourseError(f"{lab.run} opened no window, so there is no demo to save.")
    moments = [*(call.time for call in calls if call.method in _RESULTS), end]
    text = demo_text(thinned(calls, lambda it: _outcome(lab, demo_text(it, end), moments)), end)
    names = itertools.chain(["demo.py"], (f"demo-{number}.py" for number in itertools.count(2)))
    path = next(folder / name for name in names if not (folder / name).exists())
    with path.open("x", encoding="utf-8") as file:
        file.write(text)
    advice = "" if path.name == "demo.py" else " To use it, put it in the place of demo.py."
    print(f"The demo is in {path}{advice}")
    return status


def demo_text(calls: list[DemoCall], end: int) -> str:
    lines, now = [], 0
    for time, method, arguments in calls:
        lines += [f"app.advance({time - now})"] * (time > now) + [f"app.{method}({arguments})"]
        now = time
    body = "".join(f"    {line}\n" for line in [*lines, f"app.advance({end - now})"])
    kinds = [kind.__name__ for kind in WIDGETS if f"widgets({kind.__name__})" in body]
    imports = f"from objectdraw import {', '.join(kinds)}\n" if kinds else ""
    return (
        '"""A game as it was played in a window, with the seed 0 that launch uses."""\n\n'
        f"{imports}from objectdraw.testing import App\n\n\ndef demo(app: App) -> None:\n{body}"
    )


@contextlib.contextmanager
def _fresh_copy(lab: Lab) -> Iterator[Runnable]:
    """So that what one game saves beside the program changes neither the lab nor the next game."""
    with scratch_folder() as folder:
        write_folder(folder, lab.marked_up())
        yield Runnable(folder / lab.run, folder / "demo.py")


def _outcome(lab: Lab, text: str, moments: list[int]) -> list[object]:
    """What the window shows at those moments when a demo is played, and what is heard."""
    names: dict[str, Any] = {}
    exec(text, names)
    with (
        _fresh_copy(lab) as runnable,
        contextlib.redirect_stdout(io.StringIO()) as printed,
        contextlib.redirect_stderr(io.StringIO()),
        recording_in(Detail.ALL),
        launch(runnable.script, strict=False, cpu_seconds=lab.cpu_seconds) as app,
        contextlib.suppress(Exception),  # A widget may be missing. The game must not be lost.
    ):
        names["demo"](app)
    playback = Playback(recorder_of(app).record)
    outcome: list[object] = [printed.getvalue(), [each.name for each in app.sounds]]
    for moment in moments:
        playback.skip_to(moment)
        outcome.append((list(playback.shapes().values()), playback.surround))
    return outcome
