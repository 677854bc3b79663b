"""Keeping only the facts that every right program would share."""

from __future__ import annotations

import ast
import contextlib
import re
from collections.abc import Iterator
from dataclasses import asdict, replace
from itertools import takewhile
from typing import Any, NamedTuple

from objectdraw.course.authoring import markers
from objectdraw.course.authoring.edits import Edit
from objectdraw.course.authoring.lab import Lab
from objectdraw.course.drafting.formulas import names_in
from objectdraw.course.drafting.script import Fact, Script, try_out
from objectdraw.course.verify.comparison import Comparison, Unplayable
from objectdraw.course.verify.disguises.report import disguises_of, reason_to_skip
from objectdraw.course.verify.tracing import nudged
from objectdraw.course.verify.variants import Mistake, Variant, marked_sources, solution_of

_SEEDS = (1, 2, 3, 4, 5)
_SMALL = 20  # A fifth more of this is lost in an expectation's slack, so it is doubled.
_MOST_TASTES = 12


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
        turns, failed = comparison.call(variant, try_out, facts=codes, options=options, **given)
        return Attempted(turns, {facts[index] for index in failed})
    return Attempted(0, set(facts))


def with_other_values(lab: Lab) -> dict[str, Variant]:
    """The solution with each numeric value changed in turn. Its lines keep their numbers."""
    variants = {}
    for name, value in lab.values.items():
        if (changed := _changed(value)) != value:
            other = replace(lab, values=lab.values | {name: changed}, solution_copy=None)
            variants[name] = Variant(f"another {name}", other, other.marked_up())
    return variants


def sift(comparison: Comparison, script: Script, choices: list[list[Fact]]) -> Sifted:
    """Of each choice, the first that holds whatever the seed, taste, look and values."""
    lab, solution = comparison.lab, solution_of(comparison.lab)
    facts = list(dict.fromkeys(fact for choice in choices for fact in choice))
    wrong = attempt(comparison, solution, script, facts).failed
    facts = [fact for fact in facts if fact not in wrong]
    disguises, others = disguises_of(lab), with_other_values(lab)

    def play(trial: tuple[Variant, Script, dict[str, int]]) -> Attempted:
        variant, played, options = trial
        result = attempt(comparison, variant, played, facts, **options)
        is_void = variant in disguises and result.failed and reason_to_skip(comparison, variant)
        has_crashed = variant in tastes and any(x.topic == "errors" for x in result.failed)
        return Attempted(len(script.turns), set()) if is_void or has_crashed else result

    tastes = list(_other_tastes(lab))
    trials = [(each, script, dict[str, int]()) for each in [*others.values(), *disguises, *tastes]]
    if any(b"andom" in data for name, data in solution.files.items() if name.endswith(".py")):
        trials += [
            (replace(solution, name="another seed"), script, {"seed": seed}) for seed in _SEEDS
        ]
    # Which of several alike things comes first is the solution's own choice.
    turns = [x._replace(call=re.sub(r"(nth\(\w+, )", r"\1~", x.call)) for x in script.turns]
    if turns != script.turns:
        trials.append((replace(solution, name="another order"), replace(script, turns=turns), {}))
    results = comparison.map("Right programs", play, trials)
    changed, fair = dict(zip(others, results, strict=False)), results[len(others) :]

    def follows(fact: Fact) -> bool:
        names = names_in(fact.code, others)
        return not any(fact in changed[name].failed for name in names)

    def timing(fact: Fact) -> tuple[str, ...]:
        return fact.topic, *names_in(fact.code, others)

    facts = [fact for fact in facts if not any(fact in each.failed for each in fair)]
    # With another delay, the script's own waits may cut later ticks off. One tick proves the rest.
    proved = {timing(fact) for fact in facts if fact.is_timed and follows(fact)}
    timed = {topic for topic, *_ in proved}
    sound = {
        fact
        for fact in facts
        if (timing(fact) in proved if fact.is_timed else follows(fact))
        and (fact.topic in timed or not fact.needs_timing)
    }
    kept = [fact for choice in choices for fact in [x for x in choice if x in sound][:1]]
    brittle = [name for name in others if changed[name].failed.intersection(kept)]
    turns_taken = min((each.turns for each in fair), default=len(script.turns))
    causes = [
        (trial[0].name, x.failed) for trial, x in zip(trials[len(others) :], fair, strict=True)
    ]
    return Sifted(kept, turns_taken, _doubts(choices, kept, causes), brittle)


def _doubts(
    choices: list[list[Fact]], kept: list[Fact], causes: list[tuple[str, set[Fact]]]
) -> list[str]:
    titles, found = {"", *(fact.title for fact in kept)}, dict[str, str]()
    for choice in choices:
        for fact in takewhile(lambda fact: fact not in kept, choice):
            for cause, failed in causes if fact.title not in titles else ():
                if fact in failed:
                    found.setdefault(fact.title, f"{fact.title} (not with {cause})")
    return list(found.values())


def _changed(value: Any) -> Any:
    if isinstance(value, tuple | list):
        return type(value)(map(_changed, value))
    if isinstance(value, bool) or not isinstance(value, int | float):
        return value
    return 2 * value if 0 < abs(value) <= _SMALL else nudged(value)


def _other_tastes(lab: Lab) -> Iterator[Variant]:
    """The solution with each constant that students may choose made larger or smaller."""
    constants = []
    for source in marked_sources(lab):
        answer, lines = markers.answer_lines(source.text, source.name), source.text.splitlines()
        for node in ast.walk(source.tree):
            if isinstance(node, ast.Assign) and node.lineno in answer:
                name, line = source.code(node.targets[0]), lines[node.lineno - 1]
                is_exact = "# VALUE:" in line and line.split("VALUE:")[1].strip() in lab.values
                if name.isupper() and "Color" not in line and not is_exact:
                    constants.append((source, name, node.value))
    for source, name, value in constants[:_MOST_TASTES]:
        numbers = [
            each
            for each in ast.walk(value)
            if isinstance(each, ast.Constant) and type(each.value) in (int, float)
        ]
        if numbers and not isinstance(value, ast.BinOp | ast.Dict):
            for factor in (0.7, 1.4):
                edits = [Edit(*source.span(each), _scaled(each.value, factor)) for each in numbers]
                start, end = source.span(value)
                edited = source.edited(edits)
                edit = Edit(start, end, edited[start : end + len(edited) - len(source.text)])
                variant = Mistake(source, edit, "taste", 0, "").variant(lab)
                yield replace(variant, name=f"{name} at {factor:.0%}")


def _scaled(number: Any, factor: float) -> str:
    if isinstance(number, float):
        return repr(number * factor)
    scaled = round(number * factor)
    return repr(scaled if scaled != number or factor < 1 or not number else number + 1)
