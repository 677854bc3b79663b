"""Reporting findings, other than those that a lab's author has accepted with a reason."""

from __future__ import annotations

import re
import textwrap
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from objectdraw.checking.errors import CourseError
from objectdraw.checking.values import fill
from objectdraw.course.authoring.lab import Lab
from objectdraw.course.files import read_text

Say = Callable[[str], None]


class Trial(NamedTuple):
    subject: str  # A mistake or a check.
    fate: str  # One of FINDINGS, or else "caught", "same" or "layout".
    detail: str


FINDINGS = ("missed", "default")


def accepted_in(lab: Lab, file: str) -> set[str]:
    """The names of the findings that a file of the lab's accepts."""
    path = lab.folder / file
    text = fill(read_text(path), lab.values, str(path)) if path.is_file() else ""
    lines = [line for line in text.splitlines() if line.strip() and not line.startswith("#")]
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        if not line[0].isspace() and not (re.search(" => |::", line) and following[:1].isspace()):
            raise CourseError(
                f"{path}: {line.strip()!r} should be a line that verify printed, "
                "with the reason for accepting it indented on the next line."
            )
    return {_name_in(line) for line in lines if not line[0].isspace()}


def report(trials: list[Trial], lab: Lab, file: str, say: Say) -> Counter[str]:
    """Say what was found. Gives how many met each fate, or were "accepted" or "stale"."""
    counts, accepted = Counter[str](), accepted_in(lab, file)
    stale = dict.fromkeys(sorted(accepted), "its code has changed")
    for subject, fate, detail in trials:
        if (name := _name_in(subject)) not in accepted:
            if fate in FINDINGS:
                say(f"{fate.upper():8}{subject}\n{textwrap.indent(detail, ' ' * 10)}")
        elif fate in ("caught", "same"):
            stale[name] = detail
        else:
            fate = "accepted"
            del stale[name]
        counts[fate] += 1
    for name, reason in stale.items():
        say(f"STALE   {name}\n          Take this out of {file}: {reason}.")
    if any(counts[fate] for fate in FINDINGS):
        say(
            "For each finding, add or tighten a check. If the handout leaves it open, "
            f"copy its line into {file} in the lab, with the reason indented beneath."
        )
    return counts + Counter(stale=len(stale))


def _name_in(line: str) -> str:
    return re.sub(r"^(?:MISSED |DEFAULT )?([^:,]*)(?:, line \d+)?", r"\1", " ".join(line.split()))
