"""verify --mutants: finding the small mistakes that a lab's checks let through."""

from __future__ import annotations

from objectdraw.course.verify.comparison import Comparison
from objectdraw.course.verify.findings import Say, Trial, accepted_in, report
from objectdraw.course.verify.mutants.layout import free_layout
from objectdraw.course.verify.mutants.mutations import mutants_of
from objectdraw.course.verify.variants import Mistake, sample

_ACCEPTED = "mutants.txt"


def try_mutants(comparison: Comparison, say: Say) -> bool:
    """Say whether every mutant that plays differently loses a point or has been accepted."""
    lab, every = comparison.lab, mutants_of(comparison.lab)
    chosen = {each.name for each in sample(every, lab.mutants)} | accepted_in(lab, _ACCEPTED)
    tried = [each for each in every if each.name in chosen]
    free = free_layout(comparison)
    trials = comparison.map("Mutants", lambda each: try_mistake(comparison, each, free), tried)
    counts = report(trials, lab, _ACCEPTED, say)
    some = f"a sample of {len(tried)} of the" if len(tried) < len(every) else "all"
    layout = f"{counts['layout']} changed only the layout, " if lab.values else ""
    say(
        f"Tried {some} {len(every)} mutants: {counts['caught']} caught, {counts['same']} played "
        f"the same, {layout}{counts['accepted']} accepted, {counts['missed']} missed."
    )
    return not counts["missed"] and not counts["stale"]


def try_mistake(comparison: Comparison, mistake: Mistake, free: set[str]) -> Trial:
    """`free` names the observations in which it may differ from the solution."""
    variant = mistake.variant(comparison.lab)
    for outcome in comparison.lost(variant, stops_early=True):
        return Trial(str(mistake), "caught", f"{outcome.check.id} now catches it")
    usual, plays = comparison.usual, comparison.play(variant)
    if not (moment := usual.first_difference(plays, "exact")):
        return Trial(str(mistake), "same", "it plays the same as the solution")
    # From here on the two games may part, as the same click no longer meets the same thing.
    changed = usual.observations_changed(plays, moment)
    if changed and changed <= free and usual.agrees(plays, moment, "placeless"):
        return Trial(str(mistake), "layout", "")
    return Trial(str(mistake), "missed", f"It gets full marks, but differs in {moment}.")
