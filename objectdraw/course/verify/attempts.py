"""Known attempts at a lab, right and wrong, each stored as a few edits to a base."""

from __future__ import annotations

import fnmatch
import re
from dataclasses import dataclass
from pathlib import Path

from objectdraw.checking.errors import CourseError
from objectdraw.checking.folders import Files, read_folder
from objectdraw.checking.results import Check
from objectdraw.checking.values import fill
from objectdraw.course.authoring.filling import fill_files
from objectdraw.course.authoring.lab import Lab
from objectdraw.course.files import read_text
from objectdraw.course.intake.source_code import read_source


@dataclass
class Attempt:
    name: str  # Such as wrong/any-overlap.
    files: Files
    loses: list[str]  # The checks that it should fail, and no others.
    says: list[str]  # Text that its feedback should hold.

    def should_lose(self, checks: list[Check]) -> set[Check]:
        lost = set()
        for pattern in self.loses:
            if not (matching := {check for check in checks if _matches(pattern, check)}):
                raise CourseError(f"{self.name} loses {pattern}, but no check has that name.")
            lost |= matching
        return lost


def _matches(pattern: str, check: Check) -> bool:
    if pattern == "extra-credit":
        return check.extra_credit
    file, _, test = check.id.partition("::")
    names = (test, test.partition("[")[0], file, file.rpartition("/")[2], check.id)
    return any(name == pattern or fnmatch.fnmatchcase(name, pattern) for name in names)


def attempts_of(lab: Lab) -> list[Attempt]:
    folder = lab.folder / "attempts"
    paths = [path for kind in ("right", "wrong") for path in sorted(folder.glob(f"{kind}/*.txt"))]
    known = {*paths, *(path.with_suffix("") for path in paths)}
    for stray in (folder / name for name in read_folder(folder)):
        if known.isdisjoint([stray, *stray.parents]) and stray.suffix != ".md":
            raise CourseError(
                f"{stray} is part of no attempt, and would not be tried. "
                "An attempt is attempts/right/NAME.txt or attempts/wrong/NAME.txt."
            )
    return [read_attempt(lab, f"{path.parent.name}/{path.stem}") for path in paths]


def read_attempt(lab: Lab, name: str, built_for: tuple[str, ...] = ()) -> Attempt:
    """`built_for` names the attempts that are based on this one, so that a circle is caught."""
    path = lab.folder / "attempts" / f"{name}.txt"
    if name in built_for or not path.is_file():
        raise CourseError(
            f"{built_for[-1] if built_for else 'An attempt'} cannot have {name} as its base. "
            "A base is solution, skeleton, or another attempt such as right/plain."
        )
    text = fill(read_text(path), lab.values, str(path))
    header, *hunks = re.split(r"^@@ ", text, flags=re.MULTILINE)

    def values(key: str) -> list[str]:
        return [value.strip() for value in re.findall(rf"^{key}:(.*)", header, re.MULTILINE)]

    base = (values("base") or ["solution"])[0]
    if base in ("solution", "skeleton"):
        files = lab.model() if base == "solution" else lab.skeleton()
    else:
        files = read_attempt(lab, base, (*built_for, name)).files
    for pattern in " ".join(values("remove")).split():
        if not (removed := fnmatch.filter(files, f"{pattern}*" if pattern[-1] == "/" else pattern)):
            raise CourseError(f"{path} removes {pattern}, but its base has no such file.")
        files = {each: data for each, data in files.items() if each not in removed}
    files |= fill_files(read_folder(path.with_suffix("")), lab.values, (".py",))
    for hunk in hunks:
        _apply(hunk, files, path)
    return Attempt(name, files, " ".join(values("loses")).split(), values("says"))


def _apply(hunk: str, files: Files, path: Path) -> None:
    """A hunk is a file's name, then lines that start with -, + or a space, as in a diff."""
    name, *lines = hunk.rstrip("\n").split("\n")
    name, lines = name.strip(), [line or " " for line in lines]
    for line in lines:
        if line[0] not in "-+ ":
            raise CourseError(f"{path}: start this line with -, + or a space: {line}")
    old = "".join(f"\n{line[1:]}" for line in lines if line[0] != "+")
    new = "".join(f"\n{line[1:]}" for line in lines if line[0] != "-")
    if not old.strip():
        files[name] = f"{new[1:]}\n".encode()
        return
    text = "\n" + read_source(files.get(name, b""))[0]
    if (count := text.count(f"{old}\n")) != 1:
        raise CourseError(
            f"{path}: these lines must occur once in {name}, but occur {count} times:{old}"
        )
    files[name] = text.replace(f"{old}\n", f"{new}\n")[1:].encode()
