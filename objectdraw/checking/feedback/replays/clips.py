"""Cutting the few seconds around one moment out of a record, in the form that pages/reel.js plays.

A clip is saved with a class's results, so its form must stay readable. It is a dict:

    start, end, moment   its times. It opens at the moment
    steps      [time, slides, gone, drawn, raised, surround], as in a record's Step. `slides` is
               flat, and a surround is [size, canvas, background, figures, is_closed]
    images     the PNG files that figures refer to by number, in base 64
    actions    [time, words, x, y] for each thing that the check did. A key has no x and y
    actions_before       how many came before the start
    crash      the time of the first error, or None
    unopened   whether the program opened no window, so that its controller was started for it
"""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from objectdraw.scene.font import Font
from objectdraw.testing.recording.playback import Playback
from objectdraw.testing.recording.record import Picture, PlainFigure, RunRecord, Step, span_of

Clip = dict[str, Any]

LARGEST_CLIP = 300_000  # Characters of JSON, apart from its images.

_BEFOREHAND, _AFTERWARDS = 2500, 2000
_LONGEST_LEAD_IN = 8000


class Film(NamedTuple):
    """The record of one of a check's launches."""

    record: RunRecord
    origin: list[str]  # The lab's functions that launched it, from the innermost out.


def replay_of(films: list[Film], judged: Film | None, moment: float | None) -> Clip | None:
    """By default it is of the latest launch to fail, or else the latest, at its error or end."""
    failed = [film for film in films if _crash_in(film.record) is not None]
    candidates = [judged] if judged else failed or films
    if not candidates or not (film := candidates[-1]).record.steps:
        return None
    moments = (moment, _crash_in(film.record), film.record.end)
    clip = clip_around(film.record, next(each for each in moments if each is not None))
    alike = [each for each in films if each.origin == film.origin]
    number = next((number for number, each in enumerate(alike) if each is film), 0)
    return clip and clip | {"origin": film.origin, "launch": number, "model": None}


def clip_around(record: RunRecord, moment: float) -> Clip | None:
    """It goes back to the action that led to the moment. A busy program gets a shorter clip."""
    moment = _within(record, moment)
    causes = [each.time for each in record.actions if 0 <= moment - each.time <= _LONGEST_LEAD_IN]
    before = max(_BEFOREHAND, moment - causes[-1] + 500 if causes else 0)
    for share in (1, 1 / 4, 1 / 16, 0):
        end = min(moment + _AFTERWARDS * share, just_before_action(record, moment))
        clip = cut(record, moment - before * share, end)
        if is_small(clip):
            return clip | {"moment": moment}
    return None


def just_before_action(record: RunRecord, time: float) -> float:
    """The next one after a time. A clip stops there, so both sides show the same actions."""
    return next((each.time - 0.001 for each in record.actions if each.time > time), record.end)


def is_small(clip: Clip) -> bool:
    return len(json.dumps([clip["steps"], clip["actions"]])) <= LARGEST_CLIP


def cut(record: RunRecord, start: float, end: float) -> Clip:
    """The part between two times. Its first step draws all that was there by then."""
    start = _within(record, start)
    end = max(start, _within(record, end))
    playback = Playback(record)
    playback.skip_to(start)
    steps = [playback.whole(playback.changed_at), *playback.steps_to(end)]
    actions = [each for each in record.actions if start <= each.time <= end]
    return {
        "start": start,
        "end": end,
        "steps": [step_for_page(step, record.pictures) for step in steps],
        "images": [picture.png for picture in record.pictures if picture.png],
        "actions": [[each.time, each.words, *each.point] for each in actions],
        "actions_before": sum(each.time < start for each in record.actions),
        "crash": _crash_in(record),
        "unopened": any(each.kind == "no-window" for each in record.notices),
    }


def step_for_page(step: Step, pictures: Sequence[Picture]) -> list[Any]:
    """As a Reel applies it. Its images are the pictures' PNG files, by number."""

    def listed(figures: list[PlainFigure]) -> list[list[object]]:
        return [_figure_for_page(figure, pictures) for figure in figures]

    slides = [part for slide in step.slides for part in slide]
    drawn = [[shape, listed(figures)] for shape, figures in step.drawn]
    surround = None
    if step.surround:
        size, canvas, background, figures, _, is_open = step.surround
        surround = [size, canvas, background, listed(figures), not is_open]
    return [step.time, slides, step.gone, drawn, step.raised, surround]


def upgraded(replay: dict[str, Any] | None) -> Clip | None:
    """A stored replay as a clip. The first release stored whole frames, and no judged moment."""
    if replay is None or "frames" not in replay:
        return replay
    frames, figures = replay["frames"], replay["figures"]
    steps = []
    for frame in frames:
        shapes, widgets = ([figures[n] for n in frame[part]] for part in ("shapes", "widgets"))
        surround = [frame["size"], frame["canvas"], frame["background"], widgets]
        steps.append([frame["time"], [], [], [[0, shapes]], [0], surround])
    left, top, _, _ = frames[-1]["canvas"]
    start, end = frames[0]["time"], frames[-1]["time"]
    return {
        "start": start,
        "end": end,
        "moment": end,
        "steps": steps,
        "images": replay["images"],
        "actions": [[time, "clicked", x - left, y - top] for time, x, y in replay["clicks"]],
        "crash": None,
        "marks": [],
    }


def _crash_in(record: RunRecord) -> float | None:
    return next((each.time for each in record.notices if each.is_error), None)


def _within(record: RunRecord, time: float) -> float:
    """The nearest time at which there was a window."""
    return max(span_of(record.steps[0])[0], min(time, record.end))


def _figure_for_page(figure: PlainFigure, pictures: Sequence[Picture]) -> list[object]:
    """Its kind, points, colour and line width; then its words and font, or its image."""
    parts: list[object] = list(figure[:4])
    if font := figure.font:
        style = Font.BOLD * font.bold + Font.ITALIC * font.italic
        parts += [figure.text, font.face, style, font.size]
    if figure.picture is not None:
        picture = pictures[figure.picture]
        parts += [figure.picture if picture.png else None, picture.width, picture.height]
    return parts
