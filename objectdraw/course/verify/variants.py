"""Variants of a lab's solution. Each can be graded and played as a submission is."""

from __future__ import annotations

import ast
import hashlib
import itertools
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath

from objectdraw.checking.folders import Files
from objectdraw.course.authoring import markers
from objectdraw.course.authoring.edits import Edit, ParsedFile
from objectdraw.course.authoring.lab import Lab, derive

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


@dataclass(frozen=True)
class Variant:
    name: str  # No two of a lab's variants share one.
    lab: Lab  # It may have other values, or a prelude.
    files: Files


@dataclass(frozen=True)
class Mistake:
    """One edit to the lines that a student has to write: a mutant, or an omission."""

    source: ParsedFile  # With its markers.
    edit: Edit
    kind: str
    line: int
    change: str  # The function that it is in, and the line before and after.

    @property
    def name(self) -> str:
        """What it is known by. This outlasts edits elsewhere in the file."""
        return f"{self.source.name}{self.change}"

    def __str__(self) -> str:
        return f"{self.source.name}, line {self.line}{self.change}"

    def variant(self, lab: Lab) -> Variant:
        edited = {self.source.name: self.source.edited([self.edit]).encode()}
        return Variant(self.name, lab, lab.model() | derive(edited, markers.model))


def solution_of(lab: Lab) -> Variant:
    return Variant("the solution", lab, lab.model())


def submitted_code(lab: Lab) -> list[str]:
    given = lab.given()
    return [name for name in lab.model() if name.endswith(".py") and name not in given]


def marked_sources(lab: Lab) -> list[ParsedFile]:
    """A student's own tests are left out: a mistake in one never changes how the program plays."""
    files = lab.marked_up()
    return [
        ParsedFile(files[name].decode(), name)
        for name in submitted_code(lab)
        if not PurePosixPath(name).name.startswith(("test_", "conftest."))
    ]


def named(source: ParsedFile, found: Iterable[tuple[Edit, str, int, str]]) -> Iterator[Mistake]:
    """Take each edit, kind, line and description, and give it a name that is its alone."""
    definitions = [node for node in ast.walk(source.tree) if isinstance(node, DEFINITIONS)]
    seen = Counter[str]()
    for edit, kind, line, description in found:
        around = [
            each.name for each in definitions if each.lineno <= line <= (each.end_lineno or 0)
        ]
        scope = f", in {'.'.join(around)}" if around else ""
        change = f"{scope}: {' '.join(description.split())}"
        seen[change] += 1
        number = f" ({seen[change]})" if seen[change] > 1 else ""
        yield Mistake(source, edit, kind, line, change + number)


def sample(mistakes: list[Mistake], size: int) -> list[Mistake]:
    """Some of each kind in turn. Their names seed the choice, so an edit changes little of it."""
    kinds = defaultdict(list)
    for mistake in sorted(mistakes, key=lambda each: hashlib.sha256(each.name.encode()).digest()):
        kinds[mistake.kind].append(mistake)
    rounds = itertools.zip_longest(*(kinds[kind] for kind in sorted(kinds)))
    return [mistake for each in rounds for mistake in each if mistake][:size]
