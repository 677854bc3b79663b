"""The model solution's films, and putting the matching part of one beside a student's replay."""

from __future__ import annotations

import functools
import gzip
import json
from collections.abc import Iterable
from itertools import takewhile
from pathlib import Path
from typing import Any

from objectdraw.checking.feedback.replays.clips import Clip, Film, cut, is_small, just_before_action
from objectdraw.checking.results import Outcome
from objectdraw.testing.recording.record import Action, Glide, Picture, RunRecord, Step
from objectdraw.testing.recording.transfer import read_page

IN_HANDOUT = "checks/replays.json.gz"


def as_text(film: Film) -> str:
    """Only what could be seen. The rest of a record tells of the solution's code."""
    seen = (Picture, Step, Glide, Action)
    entries = [(type(each).__name__, each) for each in film.record.entries if type(each) in seen]
    page = {"entries": entries, "end": film.record.end, "has_more": False}
    return json.dumps(page, separators=(",", ":"))


class ModelFilms:
    """For each check, the origin and text of each of its launches. Any thread may use it."""

    def __init__(self, by_check: dict[str, list[tuple[list[str], str]]]) -> None:
        self.by_check = by_check
        self._record_in = functools.cache(_record_in)

    @classmethod
    def unpacked(cls, data: bytes) -> ModelFilms:
        checks, texts = json.loads(gzip.decompress(data))
        return cls({name: [(origin, texts[n]) for origin, n in its] for name, its in checks})

    @classmethod
    def in_handout(cls, folder: Path) -> ModelFilms:
        path = folder / IN_HANDOUT
        return cls.unpacked(path.read_bytes()) if path.is_file() else cls({})

    def packed(self, checks: Iterable[str]) -> bytes:
        """Several checks often watch the same run, which is stored once."""
        numbers: dict[str, int] = {}
        numbered: list[Any] = []
        for check in checks:
            films = self.by_check[check]
            its = [(origin, numbers.setdefault(text, len(numbers))) for origin, text in films]
            numbered.append((check, its))
        return gzip.compress(json.dumps([numbered, list(numbers)]).encode(), 6, mtime=0)

    def add_to(self, outcomes: Iterable[Outcome]) -> None:
        """Put the model's replay beside each of a student's."""
        for outcome in outcomes:
            if (replay := outcome.replay) and (films := self.by_check.get(replay["check"])):
                replay["model"] = _in_step(self._record_in(_counterpart(films, replay)), replay)


def _record_in(text: str) -> RunRecord:
    read_page(json.loads(text), record := RunRecord())
    return record


def _counterpart(films: list[tuple[list[str], str]], replay: Clip) -> str:
    """A check may launch one program more often than another, so launches match by origin."""

    def likeness(origin: list[str]) -> int:
        pairs = zip(origin, replay["origin"], strict=False)
        return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))

    best = max(likeness(origin) for origin, _ in films)
    alike = [text for origin, text in films if likeness(origin) == best]
    return alike[min(int(replay["launch"]), len(alike) - 1)]


def _in_step(record: RunRecord, replay: Clip) -> Clip | None:
    """A check may wait longer for one program than another, so the two are matched by its actions.

    `offset` is how far the model's clock is ahead when both get the action that was judged.
    `needed_fewer` says that the check, which may try again and again, was content sooner.
    """
    if not record.steps:
        return None
    causes = [time for time, *_ in replay["actions"] if time <= replay["moment"]]
    number, offset = replay["actions_before"] + len(causes), 0.0
    if causes and record.actions:
        offset = record.actions[:number][-1].time - causes[-1]
    last = just_before_action(record, causes[-1] + offset + 1e-6) if causes else record.end
    clip = cut(record, replay["start"] + offset, min(replay["end"] + offset, last))
    clip |= {"offset": offset, "needed_fewer": len(record.actions) < number}
    return clip if is_small(clip) else None
