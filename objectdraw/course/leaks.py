"""The last guard before a lab is handed out: nothing that students get may hold a secret."""

from __future__ import annotations

import ast
import contextlib
import io
import itertools
import re
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath

from objectdraw.checking.errors import CourseError
from objectdraw.checking.folders import Files, read_folder
from objectdraw.course import markers
from objectdraw.course.files import read_text, under
from objectdraw.course.intake.source_code import read_source
from objectdraw.course.lab import Lab
from objectdraw.course.near_markers import is_like_a_marker, partly_marked

Lines = dict[int, str]  # By their numbers in the lab's own file.

# In characters other than spaces. Less than this can be the same by chance.
_SHORTEST_ANSWER = 30
_SHORTEST_PASSAGE = 100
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
        name: {at: line for at, line in _numbered(texts[name]).items() if at not in secret}
        for name, secret in cut.items()
    }
    whole = _handed_out_whole(lab, files)
    handed |= {name: _numbered(text) for name, text in whole.items()}
    leaks = [
        *_in_names(lab, files),
        *_in_markers(handed, whole),
        *_in_statements(texts, cut),
        *_repeats(texts, cut, handed),
    ]
    if leaks:
        raise CourseError("\n".join(leaks))


def _handed_out_whole(lab: Lab, files: Files) -> dict[str, str]:
    """The text in which markers cut nothing: instructions, settings, pictures and zipped files."""
    whole = under("pictures", read_folder(lab.folder / "pictures"))
    for name, data in (files | whole).items():
        if name.lower().endswith(".zip") and not name.startswith("checks/hidden/"):
            with contextlib.suppress(zipfile.BadZipFile, RuntimeError, NotImplementedError):
                archive = zipfile.ZipFile(io.BytesIO(data))
                whole |= {f"{name}/{inner}": archive.read(inner) for inner in archive.namelist()}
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
    return bool(stem and not is_numbered and _SIGNS_OF_A_COPY.fullmatch(added))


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
        lines = _numbered(texts[name])
        for number in partly_marked(texts[name], secret) if name.endswith(".py") else ():
            if is_like_a_marker(lines[number], name):
                yield (
                    f"{name}, line {number}: this marker cuts one line, and the rest of its "
                    "statement would be handed out. Put # BEGIN SOLUTION and # END SOLUTION "
                    "around the whole statement."
                )


def _repeats(
    texts: Mapping[str, str], cut: Mapping[str, set[int]], handed: Mapping[str, Lines]
) -> Iterator[str]:
    places = {name: _places(lines) for name, lines in handed.items()}
    for source, text in texts.items():
        lines = _numbered(text)
        secret = {number: lines[number] for number in sorted(cut.get(source, lines))}
        if source.startswith("solution/"):
            answer = [
                code for code in _places(secret, comments=False) if code not in places[source]
            ]
            for name, found in places.items():
                # Instructions may well dictate a passage.
                if repeated := _repeated(answer, found, by_passage=name != "handout.md"):
                    yield (
                        f"{name}, line {found[repeated]} repeats the marked code of {source}, and "
                        "would be handed out. Remove it or mark it, or unmark what is no secret."
                    )
        for check in _checks_in(text) if source.startswith("checks/") else ():
            numbers = range(check.body[0].lineno, (check.end_lineno or 0) + 1)
            if check.lineno in secret and (body := [*_places({at: lines[at] for at in numbers})]):
                for name, found in places.items():
                    if all(code in found for code in body):
                        yield (
                            f"{name}, line {found[body[0]]} repeats the hidden check {check.name} "
                            f"of {source}, and would be handed out. Remove one of the two."
                        )


def _repeated(answer: list[str], found: Mapping[str, int], *, by_passage: bool) -> str | None:
    """The first line of the answer that is repeated, if most of it is, or a long passage of it."""
    runs = [[*run] for is_in, run in itertools.groupby(answer, found.__contains__) if is_in]
    if sum(map(_size, runs)) >= max(_size(answer) / 2, _SHORTEST_ANSWER):
        return runs[0][0]
    passages = (run for run in runs if by_passage and _size(run) >= _SHORTEST_PASSAGE)
    return next((run[0] for run in passages), None)


def _size(lines: list[str]) -> int:
    return sum(map(len, lines))


def _places(lines: Lines, *, comments: bool = True) -> dict[str, int]:
    """Where each line of code first occurs, whatever its spacing and quotes. Imports are left out.

    With `comments`, code that has been commented out counts too.
    """
    places: dict[str, int] = {}
    for number, line in lines.items():
        code = line.lstrip("#>/- \t") if comments else line
        code = re.sub(r"""#.*|\\n",?$|[\s"'\\]""", "", code)  # A notebook's lines end in \n".
        if code and not re.match(r"\s*(import|from) ", line):
            places.setdefault(code, number)
    return places


def _checks_in(text: str) -> Iterator[ast.FunctionDef]:
    with contextlib.suppress(SyntaxError, ValueError):  # It is a data file.
        for node in ast.walk(ast.parse(text)):
            if isinstance(node, ast.FunctionDef) and node.name.startswith("test"):
                yield node


def _texts(files: Files) -> dict[str, str]:
    texts = {name: read_source(data)[0] for name, data in files.items()}
    return {name: text for name, text in texts.items() if "\0" not in text}


def _numbered(text: str) -> Lines:
    return dict(enumerate(text.split("\n"), start=1))
