"""What a demo does to the solution, boiled down to a short list of steps."""

from __future__ import annotations

import contextlib
import json
import runpy
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from objectdraw.testing import App, launch
from objectdraw.widgets.base import Widget

_MOUSE = ("press", "move", "release", "click")
_VERBS = (*_MOUSE, "key", "key_down", "key_up", "type", "choose")
_MOST_MOVES = 5  # In a row.
_MOST_STEPS = 150
_TAP = 150  # In milliseconds. A key or a button that is let go sooner was not held.


class DemoStep(NamedTuple):
    time: float
    verb: str  # A method of App, "drag" for a move with the button down, or "end".
    point: tuple[int, int] | None = None
    argument: Any = None  # A key, typed text, or a choice.
    widget: tuple[str, str, int] | None = None  # Its kind, its words, and its place in that kind.


def transcribe(work: Path, demo: Path, script: str) -> str:
    """Gives the steps, as JSON."""
    steps: list[DemoStep] = []
    with launch(work / script) as app:
        is_busy = False

        def noting(verb: str, act: Callable[..., None]) -> Callable[..., None]:
            def noted(*given: Any, **named: Any) -> None:
                nonlocal is_busy
                if is_busy:  # One action may be made of others.
                    return act(*given, **named)
                step, is_busy = _step(app, verb, [*given, *named.values()]), True
                try:
                    act(*given, **named)
                finally:
                    is_busy = False
                steps.append(step)
                return None

            return noted

        for verb in _VERBS:
            setattr(app, verb, noting(verb, getattr(app, verb)))
        runpy.run_path(str(demo))["demo"](app)
        steps = _gestures(steps)
        end = steps[_MOST_STEPS].time if len(steps) > _MOST_STEPS else app.now
    return json.dumps([*steps[:_MOST_STEPS], DemoStep(end, "end")])


def _step(app: App, verb: str, given: list[Any]) -> DemoStep:
    if verb == "click" and isinstance(given[0], str):
        named = (each for each in app.widgets() if _words_of(each) == given[0])
        given = [next(named, None)]
    widget = next((each for each in given if isinstance(each, Widget)), None)
    given = [each for each in given if each is not widget and each is not None]
    if widget:
        kind = next(x for x in type(widget).__mro__ if x.__module__.startswith("objectdraw."))
        alike: list[Widget] = app.widgets(kind)
        about = kind.__name__, _words_of(widget), alike.index(widget)
        return DemoStep(app.now, verb, None, given[0] if given else None, about)
    if verb not in _MOUSE:
        return DemoStep(app.now, verb, None, given[0])
    point = None
    with contextlib.suppress(ValueError):  # With no point, it is where the pointer is.
        x, y = (given[0].get_x(), given[0].get_y()) if len(given) == 1 else given
        point = round(x), round(y)
    x, y = point or (0, 0)
    is_inside = any(0 <= x < it.get_width() and 0 <= y < it.get_height() for it in app.canvases)
    return DemoStep(app.now, "leave" if verb == "move" and not is_inside else verb, point)


def _words_of(widget: Any) -> str:
    return str(widget.get_text()) if type(widget).__name__ in ("Button", "CheckBox") else ""


def _gestures(steps: list[DemoStep]) -> list[DemoStep]:
    """Join what goes down and up into one click or key, and thin out long runs of moves."""
    kept: list[DemoStep] = []
    pointer, is_down = (0, 0), False
    for step in steps:
        if step.verb == "leave":  # A drag goes on outside the window.
            step = step._replace(verb="move") if is_down else step._replace(point=None)
        if step.verb in _MOUSE and not step.widget:
            pointer = step.point or pointer
            is_down = step.verb == "press" or (is_down and step.verb == "move")
            verb = "drag" if is_down and step.verb == "move" else step.verb
            step = step._replace(verb=verb, point=pointer)
        last = kept[-1] if kept else DemoStep(0, "")
        whole = {("press", "release"): "click", ("key_down", "key_up"): "key"}
        joined = whole.get((last.verb, step.verb))
        if joined and last[2:] == step[2:] and step.time - last.time < _TAP:
            kept[-1] = last._replace(verb=joined)
            continue
        most = {"move": _MOST_MOVES, "drag": 2}.get(step.verb)
        if most and [each.verb for each in kept[-most:]] == [step.verb] * most:
            kept.pop()
        kept.append(step)
    return kept
