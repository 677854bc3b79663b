"""verify --omissions: finding work that is worth nothing, and points that are earned by default."""

from __future__ import annotations

import functools
from dataclasses import replace

from objectdraw.checking.results import Check
from objectdraw.course.grading import list_checks
from objectdraw.course.verify.comparison import Comparison
from objectdraw.course.verify.findings import Say, Trial, accepted_in, report
from objectdraw.course.verify.mutants.mutations import mutants_of
from objectdraw.course.verify.mutants.report import try_mistake
from objectdraw.course.verify.omissions.parts import omissions_of
from objectdraw.course.verify.variants import Mistake, Variant, sample

_ACCEPTED = "omissions.txt"


def try_omissions(comparison: Comparison, say: Say) -> bool:
    """Say whether every omission costs the checks that are about it, or has been accepted."""
    lab, every = comparison.lab, omissions_of(comparison.lab)
    blocks = sample([each for each in every if each.kind != "part"], lab.mutants)
    chosen = {each.name for each in blocks} | accepted_in(lab, _ACCEPTED)
    tried = [each for each in every if each.kind == "part" or each.name in chosen]
    trials = comparison.map("Omissions", functools.partial(_try, comparison), tried)
    counts = report([*trials, *_defaults(comparison, tried)], lab, _ACCEPTED, say)
    say(
        f"Tried {len(tried)} of {len(every)} omissions: {counts['missed']} cost nothing, "
        f"{counts['default']} checks passed by default, {counts['accepted']} accepted."
    )
    return not (counts["missed"] or counts["default"] or counts["stale"])


def _try(comparison: Comparison, omission: Mistake) -> Trial:
    """Only a function or branch that the plays reach, and are the same without, may be free."""
    trial = try_mistake(comparison, omission, free=set())
    if trial.fate != "same":
        return trial
    if omission.kind == "part":
        return Trial(trial.subject, "missed", "It gets full marks with this part left out.")
    crash = replace(omission, edit=omission.edit._replace(text="raise RuntimeError"))
    if comparison.usual.first_difference(comparison.play(crash.variant(comparison.lab)), "exact"):
        return trial
    return Trial(trial.subject, "missed", "It gets full marks. The demo never reaches it either.")


def _defaults(comparison: Comparison, omissions: list[Mistake]) -> list[Trial]:
    lab = comparison.lab
    lost = {each.check for each in comparison.lost(Variant("the skeleton", lab, lab.skeleton()))}
    kept = [check for check in list_checks(lab) if check not in lost and check.points]
    found = {_function_of(check): "The untouched skeleton passes it." for check in kept}
    mutants = sample(mutants_of(lab), lab.mutants)
    search = functools.partial(_passed_without, comparison, omissions)
    for each in comparison.map("What the checks are about", search, mutants):
        found = each | found
    return [Trial(check, "default", detail) for check, detail in sorted(found.items())]


def _passed_without(
    comparison: Comparison, omissions: list[Mistake], mutant: Mistake
) -> dict[str, str]:
    """A check is about some code if it alone catches a mutant there. It should need that code."""

    def lost_by(mistake: Mistake, *, stops_early: bool = False) -> set[str]:
        lost = comparison.lost(mistake.variant(comparison.lab), stops_early=stops_early)
        return {_function_of(each.check) for each in lost}

    around = [each for each in omissions if _holds(each, mutant)]
    first = comparison.lost(mutant.variant(comparison.lab), stops_early=True) if around else []
    if not first or first[0].crashed:  # Any check may meet a crash.
        return {}
    check = _function_of(first[0].check)
    for omission in around:  # The quick gradings come first, and settle most.
        if lost_by(omission, stops_early=True) != {check} and check not in lost_by(omission):
            detail = f"It alone catches {mutant}\nYet it passes with {omission}"
            return {check: detail} if lost_by(mutant) == {check} else {}
    return {}


def _holds(omission: Mistake, mutant: Mistake) -> bool:
    start, end, _ = omission.edit
    return omission.source.name == mutant.source.name and start <= mutant.edit.start < end


def _function_of(check: Check) -> str:
    return check.id.partition("[")[0]
