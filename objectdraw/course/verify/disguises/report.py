"""verify --disguises: finding the checks that ask for more than the handout does."""

from __future__ import annotations

import functools
import textwrap
from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from objectdraw.course.files import read_text
from objectdraw.course.verify.comparison import Comparison
from objectdraw.course.verify.disguises.catalogue import DISGUISES
from objectdraw.course.verify.disguises.renaming import renamed

_PRELUDE = "from objectdraw.course.verify.disguises.catalogue import use\nuse({!r}, {!r})"


def try_disguises(comparison: Comparison, say: Callable[[str], None]) -> bool:
    """Say whether the solution keeps full marks in each disguise that the lab allows."""
    names = [name for name in DISGUISES if name not in comparison.lab.fixed]
    counts = Counter[str]()
    results = comparison.map("Disguises", functools.partial(_try, comparison), names)
    for name, (verdict, details) in zip(names, results, strict=True):
        counts[verdict] += 1
        say(f"{verdict:8}{name}: {DISGUISES[name].description}")
        for detail in details:
            say(textwrap.indent(detail, " " * 10))
    if counts["UNFAIR"]:
        say(
            "Mend each check that failed. If the handout rules a disguise out, name it in lab.ini: "
            "under [verify], write for example fixed = colours trails"
        )
    say(
        f"Tried {len(names)} disguises: {counts['ok']} kept full marks, "
        f"{counts['skipped']} did not apply, {counts['UNFAIR']} lost points."
    )
    return not counts["UNFAIR"]


def _try(comparison: Comparison, name: str) -> tuple[str, list[str]]:
    lab, files = comparison.lab, comparison.model
    if DISGUISES[name].disguise:
        lab = replace(lab, prelude=_PRELUDE.format(name, comparison.submitted))
    else:
        handout = read_text(lab.folder / "handout.md")
        files = renamed(files, comparison.submitted, lab.skeleton(), handout)
    recording = comparison.play(lab, files)
    if difference := comparison.first_difference(recording, "loose"):
        return "skipped", [f"In this disguise the solution would differ in {difference}."]
    if files == comparison.model and not recording["is_disguised"]:
        return "skipped", ["The files that students hand in have nothing that it would change."]
    lost = [outcome for outcome in comparison.grade(lab, files).outcomes if not outcome.passed]
    details = [f"It lost {each.check.id}:\n  {_gist(each.message)}" for each in lost]
    return "UNFAIR" if lost else "ok", details


def _gist(message: str) -> str:
    return message.partition("\n\n")[0].replace("\n", "\n  ")
