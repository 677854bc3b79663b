"""What a page shows of a grade: for each failed check its message, its line and its replay."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from objectdraw.checking.feedback.pages.rendering import asset
from objectdraw.checking.folders import Files
from objectdraw.checking.results import Grade, Outcome

SCRIPTS = ("drawing.js", "reel.js", "telling.js", "replay.js")

_MOST_FILES_SHOWN = 40
_LONGEST_FILE_SHOWN = 60_000
_LINES_AROUND = 2

Code = dict[str, list[str]]  # Each file's lines.


class Excerpt(NamedTuple):
    file: str
    line: int
    anchor: str
    lines: dict[int, str]  # That line and those around it, by number.


class Failure(NamedTuple):
    outcome: Outcome
    repeats: Outcome | None  # An earlier one with the same message, so one fix will mend both.
    excerpts: list[Excerpt]
    replay: dict[str, Any] | None


class Findings:
    """A grade and the code that earned it, ready for findings.html or the macros of checks.html."""

    def __init__(self, grade: Grade, code: Code) -> None:
        self.grade, self.code = grade, code
        self.script = asset(*SCRIPTS)
        self.images: dict[str, int] = {}  # Replays share them, so the page holds each once.
        self.failures: list[Failure] = []
        self._file_numbers = {name: number for number, name in enumerate(code)}
        failed = [outcome for outcome in grade.outcomes if not outcome.passed]
        first_with: dict[str, Outcome] = {}
        for outcome in sorted(failed, key=lambda outcome: outcome.check.extra_credit):
            if (first := first_with.setdefault(outcome.message, outcome)) is not outcome:
                self.failures.append(Failure(outcome, first, [], None))
            else:
                excerpts = list(self._excerpts(outcome))
                self.failures.append(Failure(outcome, None, excerpts, self._replay(outcome)))

    def points(self, outcomes: Sequence[Outcome]) -> str:
        earned = "?" if self.grade.faults else f"{sum(each.score for each in outcomes):g}"
        return f"{earned} of {sum(each.check.points for each in outcomes):g}"

    def anchor(self, outcome: Outcome) -> str:
        return f"check-{self.grade.outcomes.index(outcome)}"

    def line_anchor(self, file: str, line: int) -> str:
        return f"line-{self._file_numbers[file]}-{line}"

    def _excerpts(self, outcome: Outcome) -> Iterator[Excerpt]:
        """The student's lines around the last place that a failure names in each file."""
        for name, lines in self.code.items():
            short = name.rpartition("/")[2]  # A trace names a file without its folder.
            has_namesake = sum(f"/{other}".endswith(f"/{short}") for other in self.code) > 1
            numbers = [
                line
                for file, line, code in outcome.trace
                if file == short and 0 < line <= len(lines) and not outcome.is_our_fault
                if not has_namesake or lines[line - 1].strip() == code
            ]
            if numbers:
                line = numbers[-1]
                first, last = max(line - _LINES_AROUND, 1), line + _LINES_AROUND
                near = dict(enumerate(lines[first - 1 : last], start=first))
                yield Excerpt(name, line, self.line_anchor(name, line), near)

    def _replay(self, outcome: Outcome) -> dict[str, Any] | None:
        if not outcome.replay:
            return None
        model = outcome.replay.get("model")
        return self._numbered(outcome.replay) | {"model": model and self._numbered(model)}

    def _numbered(self, clip: dict[str, Any]) -> dict[str, Any]:
        """The clip, with a number in place of each image."""
        numbers = [self.images.setdefault(png, len(self.images)) for png in clip["images"]]
        return clip | {"images": numbers}


def code_in(files: Files, submit: Sequence[str]) -> Code:
    """The Python files, those to hand in first."""
    names = [name for name in files if name.endswith(".py")]
    names.sort(key=lambda name: (not name.startswith(tuple(submit)), name))
    code = {}
    for name in names[:_MOST_FILES_SHOWN]:
        text = files[name][:_LONGEST_FILE_SHOWN].decode("utf-8-sig", errors="replace")
        code[name] = re.split(r"\r\n?|\n", text.rstrip())  # Only what ends a line for Python.
        if len(files[name]) > _LONGEST_FILE_SHOWN:
            code[name].append("# (The rest of this file is not shown.)")
    return code
