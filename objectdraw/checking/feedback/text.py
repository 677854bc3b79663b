"""A grade in words: the parts in order, what passed, and what to fix."""

from __future__ import annotations

import textwrap
from collections.abc import Collection, Iterator

from objectdraw.checking.results import Grade, Outcome, printable

MORE_TO_COME = (
    "More checks will be run when your work is graded, so compare it with the handout too."
)

_GREEN, _RED, _BOLD = "32", "31", "1"
_WIDTH = 100


def while_working(title: str, grade: Grade, *, is_all: bool = True, color: bool = False) -> str:
    """For a student at work. One thing to fix is explained, since later ones often follow.

    `is_all` says that grading will run these checks and no others.
    """
    lines = [_paint(title, _BOLD, color), ""]
    urgent = [*grade.faults, *grade.problems]
    lines += [*map(printable, urgent), ""] if urgent else []
    failed = [outcome for outcome in grade.outcomes if not outcome.passed]
    failed.sort(key=lambda outcome: outcome.check.extra_credit)
    if grade.passed:
        praise = "Every required check passes" + (". Well done!" if is_all else " so far.")
        lines.append(_paint(praise, _GREEN, color) + ("" if is_all else f" {MORE_TO_COME}"))
    if failed:
        heading = "For extra credit" if grade.passed else "The first thing to fix"
        lines.append(_paint(f"{heading}: {failed[0].check.title}", _BOLD, color))
        lines.append(_paragraphs(failed[0].message, "  "))
    lines += [*_listing(grade, color, explain=False), ""]
    lines += [printable(note) for note in grade.notes() if note not in urgent]
    if not grade.faults:
        lines.append(f"Score on these checks: {total(grade)}.")
    if failed and not grade.passed:  # In a short terminal, the start has scrolled away.
        lines.append("What to fix first is explained at the top.")
    return "\n".join(lines)


def after_grading(
    title: str, grade: Grade, *, marks: dict[str, float] | None = None, color: bool = False
) -> str:
    """For work that has been handed in. Every failure is explained."""
    marks = marks or {}
    lines = [findings(title, grade, marked=marks, color=color)]
    if not grade.faults:
        lines.append(f"{'From the checks' if marks else 'Score'}: {total(grade)}.")
        lines += [f"{item}: {mark:g} of {grade.by_hand[item]:g}." for item, mark in marks.items()]
        lines += [f"Score: {grade.score + sum(marks.values()):g}."] if marks else []
    return "\n".join(lines)


def findings(title: str, grade: Grade, *, marked: Collection[str], color: bool = False) -> str:
    """What the checks found, with no total. `marked` are the items that have a mark by hand."""
    lines = [_paint(title, _BOLD, color), *_listing(grade, color, explain=True), ""]
    return "\n".join([*lines, *map(printable, grade.notes(marked=marked))])


def _listing(grade: Grade, color: bool, *, explain: bool) -> Iterator[str]:
    explained = set()
    has_work_to_do = False
    for part, outcomes in grade.parts().items():
        counted = [each for each in outcomes if not each.check.extra_credit] or outcomes
        earned = sum(outcome.score for outcome in counted)
        possible = sum(outcome.check.points for outcome in counted)
        yield ""
        points = "" if grade.faults else f"  ({earned:g} of {possible:g})"
        yield _paint(f"{part or 'Checks'}{points}", _BOLD, color)
        if has_work_to_do and not explain and not any(each.share for each in outcomes):
            yield "  Nothing here passes yet."
            continue
        has_work_to_do |= earned < possible
        for outcome in outcomes:
            yield f"  {_mark(outcome, color)}  {outcome.check.title}"
            if explain and not outcome.passed:
                is_new = outcome.message not in explained
                explained.add(outcome.message)
                yield _paragraphs(outcome.message if is_new else "As above.", " " * 10)


def _paragraphs(message: str, indent: str) -> str:
    """Wrap the sentences of a message. Its indented lines are code or diagrams, and stay whole."""
    lines = [
        line
        if line.startswith(" ")
        else textwrap.fill(
            line, _WIDTH - len(indent), break_long_words=False, break_on_hyphens=False
        )
        for line in printable(message).splitlines()
    ]
    return textwrap.indent("\n".join(lines), indent)


def _mark(outcome: Outcome, color: bool) -> str:
    if outcome.passed:
        return _paint("ok   ", _GREEN, color)
    return "extra" if outcome.check.extra_credit else _paint("FIX  ", _RED, color)


def total(grade: Grade) -> str:
    required = sum(outcome.score for outcome in grade.required)
    extra = round(grade.score - required, 2)
    bonus = f", and {extra:g} for extra credit" if extra else ""
    return f"{required:g} of {grade.max_score:g}{bonus}"


def _paint(text: str, style: str, color: bool) -> str:
    return f"\033[{style}m{text}\033[0m" if color else text
