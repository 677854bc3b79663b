"""verify --disguises: finding the checks that ask for more than the handout does."""

from __future__ import annotations

import functools
import textwrap
from collections import Counter
from dataclasses import replace

from objectdraw.checking.errors import CourseError
from objectdraw.coaching.spelling import did_you_mean
from objectdraw.course.authoring.lab import Lab
from objectdraw.course.files import read_text
from objectdraw.course.verify.comparison import Comparison
from objectdraw.course.verify.disguises.catalogue import DISGUISES
from objectdraw.course.verify.disguises.renaming import renamed
from objectdraw.course.verify.findings import Say
from objectdraw.course.verify.playing.plays import Plays
from objectdraw.course.verify.variants import Variant, submitted_code

_PRELUDE = "from objectdraw.course.verify.disguises.catalogue import use\nuse({!r}, {!r})"


def fixed_in(lab: Lab) -> tuple[str, ...]:
    """The disguises that lab.ini rules out, as the catalogue spells them."""
    fixed = tuple(name.lower().replace("colors", "colours") for name in lab.fixed)
    for name in sorted(set(fixed) - DISGUISES.keys()):
        hint = did_you_mean(name, DISGUISES) or f" They are: {', '.join(DISGUISES)}."
        raise CourseError(f"{lab.folder / 'lab.ini'}: no disguise is called {name!r}.{hint}")
    return fixed


def disguises_of(lab: Lab) -> list[Variant]:
    """The solution in each disguise that the lab allows."""
    submitted, fixed, variants = submitted_code(lab), fixed_in(lab), []
    for name, (_, disguise) in DISGUISES.items():
        if disguise:
            disguised = replace(lab, prelude=_PRELUDE.format(name, submitted))
            variants.append(Variant(name, disguised, lab.model()))
        else:
            handout = "".join(map(read_text, lab.folder.glob("handout.md")))
            variants.append(
                Variant(name, lab, renamed(lab.model(), submitted, lab.skeleton(), handout))
            )
    return [each for each in variants if each.name not in fixed]


def reason_to_skip(comparison: Comparison, variant: Variant) -> str:
    """Why nothing can be held against a check that this disguise fails, or else ""."""
    if variant.name == "colours" and _is_colour_the_game(comparison.usual):
        return "Colour is part of this game: a shape changes colour, or gets it by chance."
    plays = comparison.play(variant)
    if difference := comparison.usual.first_difference(plays, "loose"):
        return f"In this disguise the solution would differ in {difference}."
    if variant.files == comparison.lab.model() and not plays.is_disguised:
        return "The files that students hand in have nothing that it would change."
    return ""


def try_disguises(comparison: Comparison, say: Say) -> bool:
    """Say whether the solution keeps full marks in each disguise that the lab allows."""
    variants, counts = disguises_of(comparison.lab), Counter[str]()
    results = comparison.map("Disguises", functools.partial(_try, comparison), variants)
    for variant, (verdict, detail) in zip(variants, results, strict=True):
        counts[verdict] += 1
        say(f"{verdict:8}{variant.name}: {DISGUISES[variant.name].description}")
        if detail:
            say(textwrap.indent(detail, " " * 10))
    if counts["UNFAIR"]:
        say(
            "Mend each check that failed. If the handout rules a disguise out, name it in lab.ini: "
            "under [verify], write for example fixed = colours trails"
        )
    say(
        f"Tried {len(variants)} disguises: {counts['ok']} kept full marks, "
        f"{counts['skipped']} did not apply, {counts['UNFAIR']} lost points."
    )
    return not counts["UNFAIR"]


def _try(comparison: Comparison, variant: Variant) -> tuple[str, str]:
    if reason := reason_to_skip(comparison, variant):
        return "skipped", reason
    details = []
    for outcome in comparison.lost(variant):
        gist = textwrap.indent(outcome.message.partition("\n\n")[0], "  ")
        details.append(f"It lost {outcome.check.id}:\n{gist}")
    return "UNFAIR" if details else "ok", "\n".join(details)


def _is_colour_the_game(plays: Plays) -> bool:
    varying = plays.observations.keys() - plays.constants().keys()
    is_recoloured = any(name.endswith("recolouring") for name in plays.observations)
    return is_recoloured or any(name.endswith("colour") for name in varying)
