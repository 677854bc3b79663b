"""Deriving the student's skeleton, and the teacher's clean model, from one marked-up solution."""

from __future__ import annotations

import re
from collections.abc import Iterator

from objectdraw.checking.errors import CourseError

_COMMENT = r"(?:#+|--|//)"
_FENCE = re.compile(
    rf'\s*(?:""";?\s*)?{_COMMENT}\s*(BEGIN|END) (SOLUTION|HIDDEN TESTS|MARK SCHEME|PROMPT)'
    r"( NO PROMPT)?\s*#*\s*$",
    re.IGNORECASE,
)
_STARTER = re.compile(rf"(\s*){_COMMENT} ?STARTER:(?: (.*))?$")
_TRAILER = re.compile(r"(.*\S)\s*# ?(SOLUTION|SOLUTION NO PROMPT|SEED)\s*$")
_WHOLE_FILE = re.compile(rf"^{_COMMENT} ?SOLUTION FILE\s*\n", re.MULTILINE)
_ASSIGNMENT = re.compile(r"\s*[\w.,\[\]\"' :|]+ = ")


def has_markers(text: str) -> bool:
    return bool(re.search(r"SOLUTION|(BEGIN|END) (HIDDEN|MARK|PROMPT)|# ?SEED|STARTER", text, re.I))


def skeleton(text: str, name: str) -> str | None:
    """What the student is given in place of this file; None if they are given nothing."""
    if _WHOLE_FILE.search(text):
        return None
    lines: list[str] = []
    for region, body in _regions(text, name):
        if region is None:
            lines += [kept for line in body if (kept := _without_answer(line)) is not None]
        elif region[2].upper() == "PROMPT":
            lines += body
        elif region[2].upper() == "SOLUTION":
            starters = [found for line in body if (found := _STARTER.match(line))]
            lines += [f"{found[1]}{found[2] or ''}".rstrip() for found in starters]
            if not starters and not region[3] and name.endswith(".py"):
                lines.append(f"{_indent(region[0])}pass")
    return _tidy(lines)


def model(text: str, name: str) -> str:
    """The solution with no trace of its markers."""
    lines: list[str] = []
    for region, body in _regions(_WHOLE_FILE.sub("", text, count=1), name):
        if region is None or region[2].upper() != "PROMPT":
            kept = (line for line in body if not _STARTER.match(line))
            lines += [found[1] if (found := _TRAILER.match(line)) else line for line in kept]
    return _tidy(lines)


def answer_parts(text: str, name: str) -> list[range]:
    """The line numbers of each part that a student has to write, with its markers."""
    lines = text.split("\n")
    if _WHOLE_FILE.search(text):
        return [range(1, len(lines) + 1)]
    parts, first = [], 1
    for region, body in _regions(text, name):
        if region is not None and region[2].upper() == "SOLUTION":
            parts.append(range(first - 1, first + len(body) + 1))
        else:
            trailers = enumerate(map(_TRAILER.match, body), first)
            parts += [range(at, at + 1) for at, found in trailers if found and found[2] != "SEED"]
        first += len(body) + 1  # One marker lies between each run of lines and the next.
    return parts


def answer_lines(text: str, name: str) -> set[int]:
    """The numbers of the lines that a student has to write."""
    lines = text.split("\n")
    return {
        at for part in answer_parts(text, name) for at in part if not _FENCE.match(lines[at - 1])
    }


def secret_lines(text: str, name: str) -> set[int]:
    """The numbers of the lines that students are not given as they stand, markers included."""
    everything = set(range(1, text.count("\n") + 2))
    if _WHOLE_FILE.search(text):
        return everything
    kept, first = set[int](), 1
    for region, body in _regions(text, name):
        if region is None or region[2].upper() == "PROMPT":
            kept.update(at for at, line in enumerate(body, first) if not _is_cut(line))
        first += len(body) + 1
    return everything - kept


def _regions(text: str, name: str) -> Iterator[tuple[re.Match[str] | None, list[str]]]:
    """Runs of lines, each with the BEGIN marker that opened it, or None if it is unmarked."""
    opener, opened_at = None, 0
    body: list[str] = []
    for number, line in enumerate(text.split("\n"), start=1):
        fence = _FENCE.match(line)
        if fence is None:
            if re.search(rf"{_COMMENT}\s*(BEGIN|END)[ _-]*SOLUTION", line, re.IGNORECASE):
                raise CourseError(
                    f"{name}, line {number}: write this marker alone on its line, as "
                    "BEGIN SOLUTION or END SOLUTION. As it is, the answer would be handed out."
                )
            if opener is None and _STARTER.match(line):
                raise CourseError(f"{name}, line {number}: STARTER belongs after BEGIN SOLUTION.")
            body.append(line)
            continue
        begins = fence[1].upper() == "BEGIN"
        if begins and opener:
            raise CourseError(
                f"{name}, line {number}: the region begun on line {opened_at} has not ended. "
                f"Regions cannot nest: add END {opener[2]} above."
            )
        if not begins and (opener is None or opener[2].upper() != fence[2].upper()):
            raise CourseError(f"{name}, line {number}: END {fence[2]} has no BEGIN {fence[2]}.")
        yield opener, body
        opener, opened_at, body = fence if begins else None, number, []
    if opener:
        raise CourseError(f"{name}, line {opened_at}: BEGIN {opener[2]} has no END {opener[2]}.")
    yield None, body


def _without_answer(line: str) -> str | None:
    """Otter's one-line markers: `speed = 2  # SOLUTION` becomes `speed = ...`."""
    trailer = _TRAILER.match(line)
    if trailer is None:
        return line
    if trailer[2] != "SOLUTION":
        return None
    target = _ASSIGNMENT.match(line)
    return f"{target[0] if target else _indent(line)}..."


def _is_cut(line: str) -> bool:
    """A heading such as `## SOLUTION` has a marker's form, but no answer before it."""
    trailer = _TRAILER.match(line)
    return bool(trailer and trailer[1].strip("# \t"))


def _indent(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def _tidy(lines: list[str]) -> str:
    """Close up the gaps that cutting has left."""
    text = re.sub(r"\n{4,}", "\n\n\n", "\n".join(lines)).strip("\n")
    return re.sub(r"\n{3}(?=[ \t])", "\n\n", text) + "\n" if text else ""
