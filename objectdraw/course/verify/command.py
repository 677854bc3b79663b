"""What verify does when it is given --mutants or --disguises."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from objectdraw.checking.errors import CourseError
from objectdraw.checking.pool import grading_pool
from objectdraw.coaching.spelling import did_you_mean
from objectdraw.course.authoring.lab import Lab
from objectdraw.course.publishing.handout import handout_files
from objectdraw.course.verify.comparison import Comparison
from objectdraw.course.verify.disguises.catalogue import DISGUISES
from objectdraw.course.verify.disguises.report import try_disguises
from objectdraw.course.verify.mutants.report import try_mutants


def verify_variants(
    lab: Lab, *, mutants: bool, disguises: bool, say: Callable[[str], None] = print
) -> bool:
    """Say whether the checks came through with no finding."""
    lab = replace(lab, fixed=tuple(name.lower().replace("colors", "colours") for name in lab.fixed))
    for name in lab.fixed:
        if name not in DISGUISES:
            hint = did_you_mean(name, DISGUISES) or f" They are: {', '.join(DISGUISES)}."
            raise CourseError(f"{lab.folder / 'lab.ini'}: no disguise is called {name!r}.{hint}")
    with grading_pool() as pool:
        handout_files(lab)  # Raises if a marker, a picture or a check is amiss.
        comparison = Comparison(lab, pool)
        for outcome in comparison.grade(lab, comparison.model).outcomes:
            if not outcome.passed:
                say(
                    f"The solution itself loses {outcome.check.id}. Get plain verify to pass first."
                )
                return False
        comparison.watch_solution(say)
        is_strict = try_mutants(comparison, say) if mutants else True
        is_fair = try_disguises(comparison, say) if disguises else True
    return is_strict and is_fair
