"""The play that all drafted checks share, as lines of code, and running those lines."""

from __future__ import annotations

import ast
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NamedTuple

from objectdraw import testing
from objectdraw.course.drafting.formulas import Values, usable


class Turn(NamedTuple):
    """One action, or several that are the same, each followed by a wait."""

    name: str  # Of its moment, or its list of moments.
    label: str  # Such as "a click on the target".
    verb: str
    call: str
    wait: float = 0
    times: int = 1

    @property
    def moments(self) -> list[str]:
        indexes = [f"[{index}]" for index in range(self.times)] if self.times > 1 else [""]
        return [f"demo.{self.name}{index}" for index in indexes]

    def lines(self, *, is_named: bool = True) -> list[str]:
        wait = [f"run.wait({self.wait:.0f})"] if self.wait else []
        kept, loop = f"demo.{self.name}", f"for _ in range({self.times})"
        if self.times == 1:
            return [f"{kept} = {self.call}" if is_named else self.call, *wait]
        if not is_named:
            return [f"{loop}:", *(f"    {line}" for line in [self.call, *wait])]
        if not wait:
            return [f"{kept} = [{self.call} {loop}]"]
        body = [f"    moments.append({self.call})", f"    {wait[0]}"]
        return ["moments = []", f"{loop}:", *body, f"{kept} = moments"]


class Fact(NamedTuple):
    """Lines of a check."""

    topic: str  # What it is about, as the title of a check that this changes at no other time.
    title: str  # It is empty if the fact is that nothing changes.
    moment: str  # The code for the `moment` that its own code speaks of, if it does.
    code: str
    is_timed: bool = False  # It says how long after that moment something changes.
    needs_timing: bool = False  # It is fair only if the values say when its topic changes.


@dataclass
class Script:
    file: str
    roles: dict[str, str] = field(default_factory=dict)  # The code of each, by its constant.
    turns: list[Turn] = field(default_factory=list)
    first_wait: float = 0
    last_wait: float = 0

    def __post_init__(self) -> None:
        self.turns = [Turn(*each) for each in self.turns]  # It may have come as JSON.

    @property
    def players(self) -> list[str]:
        """The roles that a Game is told of."""
        return [name for name, code in self.roles.items() if code.startswith(("role", "container"))]

    def perform(
        self, work: Path, values: Values, seed: int = 0, anywhere: bool = False
    ) -> tuple[dict[str, Any], int]:
        """Gives every name that a check can use, and how many turns could be taken."""
        names = {name: getattr(testing, name) for name in testing.__all__} | usable(values)
        for name, code in self.roles.items():
            names[name] = eval(code, names)
        players, taken = [names[name] for name in self.players], 0
        game = testing.Game(work / self.file, *players, anywhere=anywhere)
        with game.play(seed=seed) as run:
            names |= {"run": run, "demo": SimpleNamespace(run=run, start=run.start)}
            run.wait(self.first_wait)
            try:
                for turn in self.turns:
                    exec("\n".join(turn.lines()), names)
                    taken += 1
                run.wait(self.last_wait)
            except AssertionError:
                pass
        return names, taken


def try_out(
    work: Path,
    _demo: Path,
    script: dict[str, Any],
    facts: list[tuple[str, str]],
    values: str,
    seeds: Sequence[int] = (0,),
    anywhere: bool = False,
) -> str:
    """Gives, as JSON, the number of turns that were taken, and the numbers of the facts that fail.

    A fact is its moment and its code.
    """
    played, failing = Script(**script), set[int]()
    turns = len(played.turns)
    for seed in seeds:
        try:
            names, taken = played.perform(work, ast.literal_eval(values), seed, anywhere)
        except AssertionError:
            return json.dumps([0, list(range(len(facts)))])
        turns = min(turns, taken)
        for index, (moment, code) in enumerate(facts):
            try:
                if index not in failing:
                    exec(f"moment = {moment or None}\n{code}", names)
            except Exception:  # A check fails in whatever way it ends.
                failing.add(index)
    return json.dumps([turns, list(failing)])


def literal(value: object) -> str:
    """As a formatter would write it."""
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else repr(value)


def identifier(words: str) -> str:
    return "_".join(re.findall(r"[a-z0-9]+", words.lower().replace("'", "")))


def unique(name: str, taken: Any) -> str:
    names = (f"{name}_{number}" if number > 1 else name for number in range(1, len(taken) + 2))
    return next(each for each in names if each not in taken)
