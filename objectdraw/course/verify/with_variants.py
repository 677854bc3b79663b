"""What verify does when it is given --mutants, --omissions or --disguises."""

from __future__ import annotations

from dataclasses import replace

from objectdraw.course.authoring.lab import Lab
from objectdraw.course.publishing.handout import handout_files
from objectdraw.course.verify.comparison import comparing
from objectdraw.course.verify.disguises.report import fixed_in, try_disguises
from objectdraw.course.verify.findings import Say
from objectdraw.course.verify.mutants.report import try_mutants
from objectdraw.course.verify.omissions.report import try_omissions
from objectdraw.course.verify.variants import solution_of

_KINDS = {"mutants": try_mutants, "omissions": try_omissions, "disguises": try_disguises}


def verify_variants(lab: Lab, kinds: list[str], say: Say = print) -> bool:
    """Say whether the checks came through with no finding."""
    lab = replace(lab, fixed=fixed_in(lab))
    handout_files(lab)  # Raises if a marker, a picture or a check is amiss.
    with comparing(lab) as comparison:
        for outcome in comparison.lost(solution_of(lab), stops_early=True):
            say(f"The solution itself loses {outcome.check.id}. Get plain verify to pass first.")
            return False
        passes = [_KINDS[kind](comparison, say) for kind in kinds]
    return all(passes)
