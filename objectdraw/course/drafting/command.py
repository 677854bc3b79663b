"""objectdraw draft, from start to finish."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterable
from typing import Any

from objectdraw.checking.errors import CourseError
from objectdraw.checking.folders import read_folder, write_folder
from objectdraw.course.authoring.lab import Lab
from objectdraw.course.drafting.facts import propose
from objectdraw.course.drafting.formulas import Values, formulas_for, members_of, names_in
from objectdraw.course.drafting.gaps import unreached_lines
from objectdraw.course.drafting.naming import Stated
from objectdraw.course.drafting.script import Fact, Script, literal
from objectdraw.course.drafting.sifting import Sifted, attempt, sift
from objectdraw.course.drafting.steps import transcribe
from objectdraw.course.drafting.survey import measure
from objectdraw.course.drafting.variations import with_other_values
from objectdraw.course.drafting.writing import DraftedCheck, checks_of, files_for
from objectdraw.course.verify.comparison import Comparison, Unplayable, comparing
from objectdraw.course.verify.findings import Say
from objectdraw.course.verify.mutants.mutations import mutants_of
from objectdraw.course.verify.omissions.parts import omissions_of
from objectdraw.course.verify.variants import Mistake, Variant, sample, submitted_code
from objectdraw.testing.toolkit.view import plain

_MOST_MISTAKES = 40


def draft(lab: Lab, say: Say = print) -> None:
    _require_draftable(lab)
    with comparing(lab) as comparison:
        try:
            script, sifted, unnamed = _fair_facts(comparison)
            unreached = list(unreached_lines(comparison))
        except Unplayable as error:
            raise CourseError(f"demo.py could not be played on the solution:\n{error}") from None
        checks, missed = _worthwhile(comparison, script, checks_of(sifted.facts))
    if not checks:
        raise CourseError(
            "The demo shows nothing that every right program would do too. State the sizes, "
            "speeds and words under [values] in lab.ini, or let the demo do more."
        )
    files = files_for(lab.title, script, checks, lab.values)
    write_folder(lab.checks, {name: text.encode() for name, text in files.items()})
    say(f"Wrote {len(checks)} checks in {lab.checks}. Read them against your handout, then verify.")
    code = [*files.values(), *(fact.code for fact in sifted.facts)]
    used = [*names_in("\n".join(code), lab.values), *sifted.brittle]
    _list(say, "The demo never reaches these lines", unreached)
    _list(say, "Nothing tells these things from others, so they are not checked", unnamed)
    _list(
        say, "These values are tied to nothing on screen", [x for x in lab.values if x not in used]
    )
    _list(say, "These are left out, as a right program may differ", sifted.doubts)
    _list(say, "The checks hold only while these values stay as they are", sifted.brittle)
    _list(say, "Of a sample of mistakes, these get full marks. Some may be harmless", missed)


def _require_draftable(lab: Lab) -> None:
    if lab.checks.exists() and (not lab.checks.is_dir() or read_folder(lab.checks)):
        raise CourseError(f"{lab.checks} is there already. Move it away to get a new draft.")
    if b"def demo" not in lab.demo().get("demo.py", b""):
        raise CourseError(
            f"{lab.folder} needs a demo.py with def demo(app). "
            f"To get one, play the solution: objectdraw run {lab.folder} --save-demo"
        )
    if lab.skeleton() == lab.model():
        raise CourseError(
            "Nothing in the solution is marked as the students' work. "
            "Put # BEGIN SOLUTION and # END SOLUTION around each part that they write."
        )


def _fair_facts(comparison: Comparison) -> tuple[Script, Sifted, list[str]]:
    """If some right program cannot be played to the end, the script is cut short there."""
    lab = comparison.lab
    solution = Variant("marked", lab, lab.marked_up())
    steps = comparison.call(solution, transcribe, script=lab.run)
    stated = Stated(dict(lab.values), *_told(lab), *_measures(comparison, solution, steps))
    options, turns = {"script": lab.run, "steps": steps, "stated": repr(tuple(stated))}, len(steps)
    while True:
        fields, choices, unnamed = comparison.call(solution, propose, most_turns=turns, **options)
        script = Script(**fields)
        choices = [[Fact(*each) for each in choice] for choice in choices]
        sifted = sift(comparison, script, choices, stated.delays)
        if (turns := sifted.turns) >= len(script.turns):
            return script, sifted, unnamed


def _told(lab: Lab) -> tuple[dict[str, str], list[str]]:
    """The words that the values or the skeleton give, and the skeleton's classes."""
    skeleton = lab.skeleton()
    code = "\n".join(skeleton.get(name, b"").decode() for name in submitted_code(lab))
    words = {plain(text): (name, text) for name, text in members_of(lab.values, str).items()}
    for quoted in re.findall(r'"([^"\n]{2,40})"', code.replace('"""', "")):
        for text in map(str.strip, re.split(r"\{.*?\}|\b\d+\b|\bN\b", quoted)):
            words.setdefault(plain(text), (literal(text), text))
    words.pop("", None)
    return dict(words.values()), re.findall(r"^class (\w+)", code, re.MULTILINE)


def _measures(
    comparison: Comparison, solution: Variant, steps: list[Any]
) -> tuple[dict[str, dict[str, str]], Values]:
    """A formula for each size, place and count that still fits when its values are changed.

    Also the values that say when things happen.
    """

    def measured(variant: Variant) -> dict[str, float]:
        try:
            return dict(comparison.call(variant, measure, script=variant.lab.run, steps=steps))
        except Unplayable:
            return {}

    others = with_other_values(comparison.lab)
    usual, *rest = comparison.map("Values", measured, [solution, *others.values()])
    changed, found = dict(zip(others, rest, strict=True)), dict[str, dict[str, str]]()
    for key, number in usual.items():
        for formula in formulas_for(number, comparison.lab.values)[::-1]:
            if all(
                abs(eval(formula, dict(others[name].lab.values)) - changed[name].get(key, 0)) < 1
                for name in names_in(formula, others)
            ):
                kind, _, quantity = key.rpartition(" ")
                found.setdefault(kind, {})[quantity] = formula
    rhythms = {name: each.get("rhythm", usual["rhythm"]) for name, each in changed.items()}
    return found, {x: comparison.lab.values[x] for x in others if rhythms[x] != usual["rhythm"]}


def _worthwhile(
    comparison: Comparison, script: Script, checks: list[DraftedCheck]
) -> tuple[list[DraftedCheck], list[Mistake]]:
    """The checks that catch some mistake, and the mistakes that none catches."""
    lab, facts = comparison.lab, [fact for check in checks for fact in check.facts]
    mistakes = sample([*mutants_of(lab), *omissions_of(lab)], _MOST_MISTAKES)
    variants = [Variant("the skeleton", lab, lab.skeleton()), *(x.variant(lab) for x in mistakes)]
    results = comparison.map("Mistakes", lambda x: attempt(comparison, x, script, facts), variants)
    caught = {fact for each in results for fact in each.failed}
    kept = [check for check in checks if caught.intersection((check.after or check).facts)]
    earned = [x for x in kept if not x.after and results[0].failed.intersection(x.facts)]
    for check in kept:  # The skeleton earns nothing.
        if earned and (check.after or check) not in earned:
            check.after = earned[0]
    kept.sort(key=lambda check: check.after is not None)
    missed = [x for x, result in zip(mistakes, results[1:], strict=True) if not result.failed]
    return kept, sorted(missed, key=lambda each: (each.source.name, each.line))


def _list(say: Say, heading: str, items: Iterable[object]) -> None:
    if text := "\n".join(map(str, items)):
        say(f"{heading}:\n{textwrap.indent(text, '  ')}")
