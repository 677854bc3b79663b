"""Replaying the demo to the pixel, to see which kinds of thing the solution draws."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from objectdraw.course.drafting.steps import DemoStep
from objectdraw.testing import Game, widget
from objectdraw.testing.expect.playing import Play
from objectdraw.testing.expect.run import GLANCE, Run
from objectdraw.testing.roles.clusters import Cluster
from objectdraw.testing.roles.role import Role
from objectdraw.testing.toolkit.paths import Bounds

_MOST_TIMES = 10


def replay(file: Path, steps: list[DemoStep], roles: Sequence[Role] = ()) -> Play:
    """It has an action for each step but the last."""
    with Game(file, *roles).play() as run:
        run.patience, delay = 1, max(GLANCE - steps[0].time, 0)
        for time, verb, point, argument, about in steps:
            run.wait(time + delay - run.time)
            target = widget("it", about[0], index=about[2]) if about else point and tuple(point)
            given = [each for each in (target, argument) if each is not None]
            if verb != "end":
                act = getattr(run, "move" if verb == "drag" else verb)
                act(*given[::-1] if verb == "type" else given)
    return run


def kinds_in(run: Run) -> dict[str, list[Cluster]]:
    """The things that each line of the solution draws, by a key such as "ball.py:12"."""
    kinds = defaultdict(list)
    for each in run.drawings():
        for caller in run.tracker.record.makers_of(each.main.ids[0])[:1]:
            kinds[f"{caller.file}:{caller.line}"].append(each)
    return kinds


def own_changes(run: Run) -> list[float]:
    """The times at which something changes by itself, and not as an action is taken."""
    tracker = run.tracker
    times = {*tracker.caption_times, *(sound.time for sound in tracker.record.sounds)}
    for track in tracker.tracks:
        times |= {*track.times, *(time for time, _ in track.looks)}
    return sorted(times - {0, *(each.time for each in run.actions)})


def measure(work: Path, _demo: Path, script: str, steps: list[Any]) -> str:
    """Gives, as JSON, the size and place of the first of each kind, and how many start the game.

    The "rhythm" is a number that changes if the program's delays do.
    """
    run = replay(work / script, [DemoStep(*each) for each in steps])
    found = {}
    for key, things in kinds_in(run).items():
        box = Bounds(*things[0].first)
        for name in ("width", "height", "left", "top", "center_x", "center_y"):
            found[f"{key} {name}"] = getattr(box, name)
        found[f"{key} count"] = sum(each.born <= run.start.time for each in things)
    times = own_changes(run)
    births = sorted({each.born for each in run.drawings()}.intersection(times))
    found["rhythm"] = sum(times[:_MOST_TIMES] + births[:2])
    return json.dumps(found)
