"""The model solution's films, and putting the matching part of one beside a student's replay."""

from __future__ import annotations

import gzip
import json
from collections.abc import Iterable, Mapping
from itertools import takewhile
from pathlib import Path

from objectdraw.checking.replays.camera import Film
from objectdraw.checking.replays.clips import cut, is_small
from objectdraw.checking.results import Outcome

IN_HANDOUT = "checks/replays.json.gz"

Films = Mapping[str, list[Film | None]]  # For each check, the film of each of its launches.


def add_models(outcomes: Iterable[Outcome], films: Films) -> None:
    for outcome in outcomes:
        if outcome.replay and (launches := films.get(outcome.replay["check"])):
            film = _counterpart(launches, outcome.replay)
            outcome.replay["model"] = film and _in_step(film, outcome.replay)


def pack(films: Films) -> bytes:
    """Several checks often watch the same run, which is stored once."""
    numbers: dict[str, int] = {}
    checks = {
        check: [numbers.setdefault(json.dumps(film), len(numbers)) for film in launches]
        for check, launches in films.items()
    }
    packed = {"checks": checks, "films": list(map(json.loads, numbers))}
    return gzip.compress(json.dumps(packed, separators=(",", ":")).encode(), mtime=0)


def films_in_handout(folder: Path) -> Films:
    if not (folder / IN_HANDOUT).is_file():
        return {}
    packed = json.loads(gzip.decompress((folder / IN_HANDOUT).read_bytes()))
    films = packed["films"]
    return {check: [films[n] for n in numbers] for check, numbers in packed["checks"].items()}


def _counterpart(launches: list[Film | None], replay: Film) -> Film | None:
    """A check may launch one program more often than another, so launches match by origin."""

    def likeness(film: Film | None) -> int:
        pairs = zip(film["origin"] if film else (), replay["origin"], strict=False)
        return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))

    best = max(map(likeness, launches))
    alike = [film for film in launches if likeness(film) == best]
    return alike[min(replay["launch"], len(alike) - 1)]


def _in_step(film: Film, replay: Film) -> Film | None:
    """A check may wait longer for one program than another, so the two are matched by its actions.

    `offset` is how far the model's clock is ahead when both get the action that was judged.
    """
    causes = [time for time, *_ in replay["actions"] if time <= replay["moment"]]
    offset = 0
    if causes and film["actions"]:
        number = min(replay["actions_before"] + len(causes), len(film["actions"]))
        offset = film["actions"][number - 1][0] - causes[-1]
    clip = cut(film, replay["start"] + offset, replay["end"] + offset)
    return clip | {"offset": offset} if is_small(clip) else None
