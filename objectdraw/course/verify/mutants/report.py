"""verify --mutants: finding the small mistakes that a lab's checks let through."""

from __future__ import annotations

import functools
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from pathlib import PurePosixPath

from objectdraw.checking.errors import CourseError
from objectdraw.checking.values import fill
from objectdraw.course.authoring import markers
from objectdraw.course.authoring.edits import ParsedFile
from objectdraw.course.authoring.lab import Lab, derive
from objectdraw.course.files import read_text
from objectdraw.course.verify.comparison import Comparison
from objectdraw.course.verify.mutants.mutations import Mutant, mutants_in, sample

ACCEPTED = "mutants.txt"


def try_mutants(comparison: Comparison, say: Callable[[str], None]) -> bool:
    """Say whether every mutant that plays differently loses a point or has been accepted."""
    lab = comparison.lab
    accepted = accepted_by(lab)
    sources = _sources(lab, comparison.submitted)
    in_colours = "colours" in lab.fixed
    every = [each for one in sources.values() for each in mutants_in(one, in_colours=in_colours)]
    chosen = {mutant.name for mutant in sample(every, lab.mutants)} | accepted
    tried = [mutant for mutant in every if mutant.name in chosen]
    stale = dict.fromkeys(sorted(accepted - {each.name for each in every}), "its code has changed")
    counts = Counter[str]()
    fates = comparison.map("Mutants", functools.partial(_fate, comparison, sources), tried)
    for mutant, (fate, detail) in zip(tried, fates, strict=True):
        if mutant.name in accepted and fate == "missed":
            fate = "accepted"
        elif mutant.name in accepted:
            stale[mutant.name] = detail
        elif fate == "missed":
            say(f"MISSED  {mutant}\n          It gets full marks, but differs in {detail}.")
        counts[fate] += 1
    for name, reason in stale.items():
        say(f"STALE   {name}\n          Take this out of {ACCEPTED}: {reason}.")
    if counts["missed"]:
        say(
            "For each that was missed, add or tighten a check. If the handout leaves it open, "
            f"copy its line into {ACCEPTED} in the lab, with the reason indented beneath."
        )
    some = f"a sample of {len(tried)} of the" if len(tried) < len(every) else "all"
    say(
        f"Tried {some} {len(every)} mutants: {counts['caught']} caught, {counts['same']} played "
        f"the same, {counts['accepted']} accepted, {counts['missed']} missed."
    )
    return not counts["missed"] and not stale


def accepted_by(lab: Lab) -> set[str]:
    """The names of the mutants that the lab accepts."""
    path = lab.folder / ACCEPTED
    text = fill(read_text(path), lab.values, str(path)) if path.is_file() else ""
    lines = [line for line in text.splitlines() if line.strip() and not line.startswith("#")]
    names = set()
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        if line[0].isspace():
            continue
        name = re.sub(r"^(?:MISSED )?([^:]*?)(?:, line \d+)?(, in \S+)?:", r"\1\2:", _tidy(line))
        if " => " not in name or not following[:1].isspace():
            raise CourseError(
                f"{path}: {line.strip()!r} should be a line that verify --mutants printed, "
                "with the reason for accepting it indented on the next line."
            )
        names.add(name)
    return names


def _tidy(line: str) -> str:
    return " ".join(line.split())


def _sources(lab: Lab, submitted: list[str]) -> dict[str, ParsedFile]:
    """A student's own tests are left out: a mistake in one never changes how the program plays."""
    return {
        name: ParsedFile(data.decode(), name)
        for name, data in lab.marked_up().items()
        if name in submitted and not PurePosixPath(name).name.startswith(("test_", "conftest."))
    }


def _fate(
    comparison: Comparison, sources: dict[str, ParsedFile], mutant: Mutant
) -> tuple[str, str]:
    mutated = {mutant.file: sources[mutant.file].edited([mutant.edit]).encode()}
    files = comparison.model | derive(mutated, markers.model)
    result = comparison.grade(replace(comparison.lab, stops_early=True), files)
    if lost := [outcome.check.id for outcome in result.outcomes if not outcome.passed]:
        return "caught", f"{lost[0]} now catches it"
    if difference := comparison.first_difference(comparison.play(comparison.lab, files), "exact"):
        return "missed", difference
    return "same", "it plays the same as the solution"
