"""The folder similar/ of a graded class: which work is alike, and a page for each such pair.

It is written when the class is graded, and only read when a mark changes.
"""

from __future__ import annotations

import json
from pathlib import Path
from typing import NamedTuple

from objectdraw.checking.feedback.pages.findings import Code, code_in
from objectdraw.checking.feedback.pages.rendering import render
from objectdraw.checking.folders import Files
from objectdraw.course.authoring.lab import Lab
from objectdraw.course.classroom.graded import GradedClass
from objectdraw.course.files import write_atomically
from objectdraw.course.report import side_by_side
from objectdraw.course.report.likeness import LEAST_PASSAGES, Match, find_matches, passages_in
from objectdraw.course.stamps import stamp_of

_LIST = Path("similar", "pairs.json")


class SimilarWork(NamedTuple):
    stamp: str  # A hash of all that was compared.
    matches: list[Match]  # The first has the page similar/pair-1.html, and so on.
    is_lab_too_short: bool


def compare(lab: Lab, graded: GradedClass) -> None:
    """Bring the folder up to date."""
    out, names = graded.out, graded.lab.names
    versions = {student: graded.timelines[student].counted for student in names}
    skeleton, model = handed_in(lab, lab.skeleton()), handed_in(lab, lab.model())

    def code_of(student: str) -> Code:
        return handed_in(lab, graded.downloads.files(versions[student]))

    work = [version.work for version in versions.values()]
    stamp = stamp_of({}, names, work, skeleton, model, lab.title, graded.lab.grader)
    if (before := read(out)) and before.stamp == stamp:
        return
    for outdated in (out / _LIST, *out.glob("similar/pair-*.html")):
        outdated.unlink(missing_ok=True)

    matches = find_matches(((each, code_of(each)) for each in names), skeleton, model)
    given = passages_in(skeleton)
    for number, match in enumerate(matches, start=1):
        other = model if match.other is None else code_of(match.other)
        page = render(
            Path(__file__).with_name("pair.html"),
            title=f"{lab.title}: similar work",
            match=match,
            names=names,
            rows=side_by_side.rows(code_of(match.student), other, given),
        )
        write_atomically(out / "similar" / f"pair-{number}.html", page)
    is_too_short = len(passages_in(model) - given) < LEAST_PASSAGES
    write_atomically(out / _LIST, json.dumps(SimilarWork(stamp, matches, is_too_short)))


def handed_in(lab: Lab, files: Files) -> Code:
    """Only what the lab asks for. Another file may be a library that two students downloaded."""
    asked_for = {name.rstrip("/") for name in lab.submit}
    return code_in({name: files[name] for name in files if name.split("/")[0] in asked_for}, ())


def read(out: Path) -> SimilarWork | None:
    """None if the class's work has not been compared."""
    try:
        stamp, matches, is_lab_too_short = json.loads((out / _LIST).read_bytes())
        return SimilarWork(stamp, [Match(*match) for match in matches], is_lab_too_short)
    except (OSError, ValueError, TypeError):
        return None
