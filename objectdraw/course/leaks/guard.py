"""The last guard before a lab is handed out: nothing that students get may hold a secret."""

from __future__ import annotations

import contextlib
import re
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath

from objectdraw.checking.errors import CourseError
from objectdraw.checking.folders import Files, read_folder
from objectdraw.course.authoring import markers
from objectdraw.course.authoring.lab import Lab
from objectdraw.course.files import read_text, under, unzipped
from objectdraw.course.intake.source_code import read_source
from objectdraw.course.leaks.near_markers import is_like_a_marker, partly_marked
from objectdraw.course.leaks.repeats import Lines, numbered, repeats

# What editors, file managers and people add to the name or the folder of a copy.
_SIGNS_OF_A_COPY = re.compile(
    r"([\W\d_]|\([^()]*\)|[ck]op(y|ie|ia)|of|old|bak|backup|orig(inal)?|save|te?mp|draft|final|v\d"
    r"|solution|answers?|py[co])+",
    re.IGNORECASE,
)
_MEANT_TO_BE_HIDDEN = re.compile(
    r"(^|/)[\W_]*((tests?|checks?)[\W\d_]*)?(hidd?en|secret|private|solutions?)"
    r"[\W\d_]*(tests?|checks?)?(/|\.py$)",
    re.IGNORECASE,
)


def require_no_leaks(lab: Lab) -> None:
    files = under("solution", lab.marked_up()) | under("checks", lab.all_checks())
    texts = _texts(files)
    cut = {
        name: markers.secret_lines(text, name)
        for name, text in texts.items()
        if not name.startswith("checks/hidden/")
    }
    handed = {
        name: {at: line for at, line in numbered(texts[name]).items() if at not in secret}
        for name, secret in cut.items()
    }
    whole = _handed_out_whole(lab, files)
    handed |= {name: numbered(text) for name, text in whole.items()}
    leaks = [
        *_in_names(lab, files),
        *_in_markers(handed, whole),
        *_in_statements(texts, cut),
        *repeats(texts, cut, handed),
    ]
    if leaks:
        raise CourseError("\n".join(leaks))


def _handed_out_whole(lab: Lab, files: Files) -> dict[str, str]:
    """The text in which markers cut nothing: instructions, settings, pictures and zipped files."""
    whole = under("pictures", read_folder(lab.folder / "pictures"))
    for name, data in (files | whole).items():
        if name.lower().endswith(".zip") and not name.startswith("checks/hidden/"):
            with contextlib.suppress(zipfile.BadZipFile, RuntimeError, NotImplementedError):
                whole |= under(name, unzipped(data))
    pages = [lab.folder / "handout.md", lab.folder / "lab.ini"]
    return _texts(whole) | {path.name: read_text(path) for path in pages if path.is_file()}


def _in_names(lab: Lab, files: Files) -> Iterator[str]:
    """A copy may be of an earlier draft, so that only its name gives it away."""
    skeleton = under("solution", lab.skeleton())
    handed = skeleton | under("checks", lab.visible_checks())
    submitted = {f"solution/{name}" for name in lab.submit}
    secret = [name for name in files if name in submitted or handed.get(name) != files[name]]
    for name in sorted(handed.keys() - submitted):
        for original in secret:
            if _is_named_as_a_copy(name, original):
                yield f"{name} looks like a copy of {original}. Move it out of the lab."
        inner = name.partition("/")[2]
        is_given_module = name in skeleton and "/" not in inner and "solution" not in inner.lower()
        if _MEANT_TO_BE_HIDDEN.search(inner) and not is_given_module:
            yield f"{name} would be handed out. Move it to checks/hidden/, or else rename it."


def _is_named_as_a_copy(name: str, original: str) -> bool:
    path, source = PurePosixPath(name.lower()), PurePosixPath(original.lower())
    if source.suffix != ".py" or name == original:
        return False
    if path.name == source.name:
        return bool(_SIGNS_OF_A_COPY.fullmatch(path.parent.name.removeprefix("solution")))
    before, stem, after = path.name.partition(source.stem)
    added = before + re.sub(r"\.py\b", "", after)
    is_numbered = added.strip("_-").isdigit()  # As level2.py is, beside level.py.
    has_a_sign = path.name.startswith(f"{source.name}.") or _SIGNS_OF_A_COPY.fullmatch(added)
    return bool(stem and has_a_sign and not is_numbered)


def _in_markers(handed: Mapping[str, Lines], whole: Mapping[str, str]) -> Iterator[str]:
    for name, lines in handed.items():
        advice = (
            "Markers cut nothing from this file, so take the secret out of it."
            if name in whole
            else "Write it exactly as # BEGIN SOLUTION, # BEGIN HIDDEN TESTS (each with its END), "
            "# SOLUTION after a statement, or # SOLUTION FILE. If it is no marker, reword it."
        )
        for number, line in lines.items():
            if is_like_a_marker(line, name):
                yield f"{name}, line {number} would be handed out: {line.strip()[:80]}\n  {advice}"


def _in_statements(texts: Mapping[str, str], cut: Mapping[str, set[int]]) -> Iterator[str]:
    for name, secret in cut.items():
        lines = numbered(texts[name])
        for number in partly_marked(texts[name], secret) if name.endswith(".py") else ():
            if is_like_a_marker(lines[number], name):
                yield (
                    f"{name}, line {number}: this marker cuts one line, and the rest of its "
                    "statement would be handed out. Put # BEGIN SOLUTION and # END SOLUTION "
                    "around the whole statement."
                )


def _texts(files: Files) -> dict[str, str]:
    texts = {name: read_source(data)[0] for name, data in files.items()}
    return {name: text for name, text in texts.items() if "\0" not in text}
