"""Cutting the few seconds around one moment out of a film.

A clip is a film with a `start`, and the `moment` at which it opens.
"""

from __future__ import annotations

import json
from typing import Any

from objectdraw.checking.replays.camera import AFTERWARDS, Film

LARGEST_CLIP = 300_000  # Characters of JSON, apart from its images.

_BEFOREHAND = 2500
_LONGEST_LEAD_IN = 8000


def clip_around(film: Film, moment: float) -> Film | None:
    """It goes back to the action that led to the moment. A busy program gets a shorter clip."""
    moment = max(film["steps"][0][0], min(moment, film["end"]))
    causes = [time for time, *_ in film["actions"] if 0 <= moment - time <= _LONGEST_LEAD_IN]
    before = max(_BEFOREHAND, moment - causes[-1] + 500 if causes else 0)
    for share in (1, 1 / 4, 1 / 16, 0):
        clip = cut(film, moment - before * share, moment + AFTERWARDS * share)
        if is_small(clip):
            return clip | {"moment": moment}
    return None


def is_small(clip: Film) -> bool:
    return len(json.dumps([clip["steps"], clip["actions"]])) <= LARGEST_CLIP


def as_replay(footage: Any) -> Film | None:
    """A clip that came from the submission's process, unless it would trip our own code up."""
    match footage:
        case {
            "start": int() | float(),
            "end": int() | float(),
            "moment": int() | float(),
            "launch": int(launch),
            "actions_before": int(actions_before),
            "actions": list(actions),
            "images": list(images),
        } if launch >= 0 and actions_before >= 0:
            times = [each[0] if each and isinstance(each, list) else None for each in actions]
            times += [footage[key] for key in ("start", "end", "moment")]
            are_times = all(isinstance(time, int | float) and 0 <= time < 1e13 for time in times)
            origin = footage.get("origin", [])
            texts = images + origin if isinstance(origin, list) else [None]
            if are_times and all(isinstance(text, str) for text in texts):
                return {**footage, "origin": origin, "model": None}
    return None


def cut(film: Film, start: float, end: float) -> Film:
    """The part between two times. Its first step draws all that was there by then."""
    steps = film["steps"]
    start = max(steps[0][0], min(start, film["end"]))
    end = max(start, min(end, film["end"]))
    earlier = [step for step in steps if step[0] <= start]
    return {
        "start": start,
        "end": end,
        "steps": [_sum_of(earlier), *(step for step in steps if start < step[0] <= end)],
        "images": film["images"],
        "actions": [action for action in film["actions"] if start <= action[0] <= end],
        "actions_before": sum(action[0] < start for action in film["actions"]),
        "crash": film["crash"],
        "unopened": film.get("unopened", False),
    }


def upgraded(replay: dict[str, Any] | None) -> Film | None:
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
    actions = [[time, "clicked", x - left, y - top] for time, x, y in replay["clicks"]]
    end = frames[-1]["time"]
    film = {"steps": steps, "images": replay["images"], "actions": actions, "crash": None}
    return cut(film | {"end": end}, 0, end) | {"moment": end, "marks": []}


def _sum_of(steps: list[list[Any]]) -> list[Any]:
    """One step that does what all these do."""
    shapes: dict[int, list[Any]] = {}
    shifts: dict[int, tuple[int, int]] = {}
    surround = None
    for _, slides, gone, drawn, raised, new_surround in steps:
        for number, dx, dy in zip(slides[::3], slides[1::3], slides[2::3], strict=True):
            across, down = shifts[number]
            shifts[number] = across + dx, down + dy
        for number in gone:
            shapes.pop(number, None)
        for number, figures in drawn:
            shapes[number], shifts[number] = figures, (0, 0)
        for number in raised:
            shapes[number] = shapes.pop(number)
        surround = new_surround or surround
    drawn = [
        [number, [_shifted(figure, shifts[number]) for figure in figures]]
        for number, figures in shapes.items()
    ]
    return [steps[-1][0], [], [], drawn, list(shapes), surround]


def _shifted(figure: list[Any], shift: tuple[int, int]) -> list[Any]:
    kind, points, *rest = figure
    return [kind, [part + shift[index % 2] for index, part in enumerate(points)], *rest]
