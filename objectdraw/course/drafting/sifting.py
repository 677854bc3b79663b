"""Keeping only the facts that every right program would share."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Iterator
from dataclasses import asdict, replace
from typing import Any, NamedTuple

from objectdraw.course.drafting.formulas import Values, names_in
from objectdraw.course.drafting.script import Fact, Script, try_out
from objectdraw.course.drafting.variations import other_tastes, with_other_values
from objectdraw.course.verify.comparison import Comparison, Unplayable
from objectdraw.course.verify.disguises.report import disguises_of, reason_to_skip
from objectdraw.course.verify.variants import Variant, solution_of

_SEEDS = (range(1, 13), range(13, 25))


class Attempted(NamedTuple):
    turns: int  # How many could be taken.
    failed: set[Fact]


class Sifted(NamedTuple):
    facts: list[Fact]
    turns: int  # How many of the script's could be taken in every right program.
    doubts: list[str]  # What was left out altogether, and why.
    brittle: list[str]  # The values that cannot be changed without drafting again.


def attempt(
    comparison: Comparison, variant: Variant, script: Script, facts: list[Fact], **options: Any
) -> Attempted:
    codes = [(fact.moment, fact.code) for fact in facts]
    given = {"script": asdict(script), "values": repr(dict(variant.lab.values))}
    with contextlib.suppress(Unplayable):
        turns, failed = comparison.call(variant, try_out, facts=codes, **given, **options)
        return Attempted(turns, {facts[index] for index in failed})
    return Attempted(0, set(facts))


def sift(
    comparison: Comparison, script: Script, choices: list[list[Fact]], delays: Values
) -> Sifted:
    """Of each choice, the first that follows its values, and holds in every right program."""
    facts = list(dict.fromkeys(fact for choice in choices for fact in choice))
    untrue = attempt(comparison, solution_of(comparison.lab), script, facts).failed
    facts = [fact for fact in facts if fact not in untrue]
    others = with_other_values(comparison.lab, smaller=delays)  # So that the waits are enough.
    results = comparison.map(
        "Other values", lambda each: attempt(comparison, each, script, facts), [*others.values()]
    )
    broken = {name: each.failed for name, each in zip(others, results, strict=True)}
    facts = _following(facts, broken)
    rivals = list(_right_programs(comparison, script, facts))
    causes = {fact: name for name, each in reversed(rivals) for fact in each.failed}
    fair = {fact for fact in facts if fact not in causes}
    timed = {fact.topic for fact in fair if fact.is_timed}
    fair = {fact for fact in fair if fact.topic in timed or not fact.needs_timing}

    def brittleness(fact: Fact) -> int:
        return sum(fact in failed for failed in broken.values()) * fact.is_timed

    fair_choices = ([fact for fact in choice if fact in fair] for choice in choices)
    kept = [min(choice, key=brittleness) for choice in fair_choices if choice]
    titles, doubts = {"", *(fact.title for fact in kept)}, dict[str, str]()
    for choice in choices:
        for fact in [each for each in choice if each in causes][-1:]:  # It claims least.
            if fact.title not in titles and fair.isdisjoint(choice):
                doubts.setdefault(fact.topic, f"{fact.title} (not with {causes[fact]})")
    turns = min((each.turns for _, each in rivals), default=len(script.turns))
    brittle = [name for name in others if broken[name].intersection(kept)]
    return Sifted(kept, turns, list(doubts.values()), brittle)


def _following(facts: list[Fact], broken: dict[str, set[Fact]]) -> list[Fact]:
    """Those that still hold when a value that they use is changed.

    With another delay, the script's own waits may cut later ticks off, so one proves the rest.
    """

    def proof(fact: Fact) -> object:
        return (fact.topic, fact.moment, *names_in(fact.code, broken)) if fact.is_timed else fact

    proved = {
        proof(fact)
        for fact in facts
        if (fact.title or not fact.is_timed)
        and not any(fact in broken[name] for name in names_in(fact.code, broken))
    }
    return [fact for fact in facts if proof(fact) in proved]


def _right_programs(
    comparison: Comparison, script: Script, facts: list[Fact]
) -> Iterator[tuple[str, Attempted]]:
    """How the facts fare in each variant of the solution that should get full marks."""
    lab, solution = comparison.lab, solution_of(comparison.lab)
    passed = Attempted(len(script.turns), set())

    def disguised(variant: Variant) -> tuple[str, Attempted]:
        result = attempt(comparison, variant, script, facts)
        is_void = result != passed and reason_to_skip(comparison, variant)
        return f"the disguise {variant.name}", passed if is_void else result

    def to_taste(variant: Variant) -> tuple[str, Attempted]:
        """A blind change may push words out of the window, or spoil the program."""
        result = attempt(comparison, variant, script, facts, anywhere=True)
        has_crashed = any(fact.topic == "errors" for fact in result.failed)
        return variant.name, passed if has_crashed or result.turns < passed.turns else result

    def seeded(seeds: range) -> tuple[str, Attempted]:
        return "other luck", attempt(comparison, solution, script, facts, seeds=list(seeds))

    yield from comparison.map("Disguises", disguised, disguises_of(lab))
    yield from comparison.map("Other tastes", to_taste, list(other_tastes(lab)))
    if any(b"andom" in data for name, data in solution.files.items() if name.endswith(".py")):
        yield from comparison.map("Other luck", seeded, _SEEDS)
    # Which of several alike things comes first is the solution's own choice.
    turns = [x._replace(call=re.sub(r"(nth\(\w+, )", r"\1~", x.call)) for x in script.turns]
    if turns != script.turns:
        yield "another order", attempt(comparison, solution, replace(script, turns=turns), facts)
